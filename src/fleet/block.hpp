/// \file
/// A block of lanes: as many flights as one instruction set steps at once.
#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "dockit/batch.hpp"
#include "dockit/flight.hpp"

namespace dockit {

/// A set of a block's lanes. Bit n is lane n.
using LaneSet = std::uint64_t;
inline LaneSet only(std::size_t lane) { return LaneSet{1} << lane; }

/// What a lane has counted since it was started.
struct LaneLog {
    int scrapes = 0;
    bool strayed = false;                                       ///< From the corridor of Result::through_slot.
    std::array<int, FlightPhase::classic_count> phase_ticks{};  ///< Of completed ticks.
};

/// What a block keeps right. Less is faster.
enum class Detail : std::uint8_t {
    states,    ///< Everything.
    outcomes,  ///< Everything but `get_before`.
    /// As `outcomes`, but not the planet's axes either. A flight must start with a station, and is only right
    /// until that is dropped.
    outcomes_in_zone,
};

class Block {
public:
    static constexpr std::size_t max_width = 64;
    static constexpr int longest_run = 1024;  ///< Of ticks, so that a fleet can be stopped soon.

    struct Run {
        int ticks;
        LaneSet ended;  ///< By the last of those ticks.
        LaneSet zoned;  ///< Those that were awaiting a station and have one.
        LaneSet lost;   ///< Under Detail::outcomes_in_zone, those whose station was dropped.
    };

    virtual ~Block() = default;

    [[nodiscard]] virtual std::size_t width() const = 0;
    /// Puts a state, less its ships, in a lane and clears the lane's log.
    virtual void start(std::size_t lane, const State& state) = 0;
    virtual void hold(std::size_t lane, Keys keys) = 0;
    /// Lets go of an idle lane's keys and takes it clear of its station, so that it asks for no rare work.
    virtual void park(std::size_t lane) = 0;

    /// Flies up to `ticks` ticks, stopping after one that ends or loses a `flying` lane, or zones an `awaiting` one.
    /// The other lanes fly on unwatched, which is cheaper than freezing them.
    virtual Run run(int ticks, LaneSet flying, LaneSet awaiting) = 0;

    // These speak of the last tick flown.
    [[nodiscard]] virtual LaneStep report(std::size_t lane) const = 0;
    virtual void get_before(std::size_t lane, State& state) const = 0;
    /// If the tick ended the lane's flight, this is what the game throws away.
    virtual void get_after(std::size_t lane, State& state) const = 0;
    [[nodiscard]] virtual LaneLog log(std::size_t lane) const = 0;
};

/// A block on the instruction set of this name, or on the best if it is empty. `rules` must outlive it.
std::unique_ptr<Block> make_block(const Rules& rules, Detail detail, std::string_view target);

namespace one {
Block* new_block(const Rules& rules, Detail detail);
}  // namespace one

}  // namespace dockit
