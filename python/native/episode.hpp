/// \file
/// Docking as a task to learn: what a learner sees, and what it is paid. docs/training.md states both.
#pragma once

#include <array>

#include "dockit/flight.hpp"

namespace dockit::python {

/// Every number is from −1 to 1. Vectors are in the player's frame.
struct Observation {
    using Triple = std::array<float, 3>;

    struct Sighting {
        Triple direction{};
        float remoteness = 1;  ///< It grows with distance, from 0 toward 1.
    };

    Sighting station;
    Triple slot_axis{};
    Triple slot_length{};
    Sighting planet;
    float speed = 0, roll = 0, pitch = 0;
    float in_zone = 0;
    float fore_shield = 0, energy = 0;
    float in_front = -1;  ///< The cosine of the ship's angle off the slot's axis.
    /// The sine and cosine of twice the slot's tilt, since a slot looks the same after half a turn.
    std::array<float, 2> tilt{};
    /// Values that must be brought close to 0, enlarged there: the x and y of the station's direction and of the slot's
    /// axis, the way from the ship to that axis, and the stick's roll and pitch.
    std::array<float, 9> magnified{};
};

inline constexpr std::size_t observation_size = sizeof(Observation) / sizeof(float);

Observation observe(const State& state);

/// A measure of the way left to the slot, from 0 to 2.5. Its fall is paid as progress.
float still_to_go(const Observation& seen);

/// What counts as a success.
enum class Success : std::uint8_t {
    slot,  ///< Docking through the slot.
    game,  ///< Whatever the game counts as docking, which includes passing through the hull.
};

/// What is known of a flight once it is over.
struct Ending {
    Outcome outcome = Outcome::flying;
    Cause cause = Cause::none;
    bool through_slot = false;

    static Ending of(const Result& result) { return {result.outcome, result.cause, result.through_slot}; }
    [[nodiscard]] bool over() const { return outcome != Outcome::flying; }
    [[nodiscard]] bool is(Success success) const {
        return success == Success::slot ? through_slot : outcome == Outcome::docked;
    }
};

/// For a run of steps, given the fall in `still_to_go` over them and how the last of them left the flight.
float reward(float progress, int steps, int scrapes, const Ending& ending, Success success);

}  // namespace dockit::python

template <>
inline constexpr auto dockit::names<dockit::python::Success> = std::to_array<std::string_view>({"slot", "game"});
