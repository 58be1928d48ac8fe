/// \file
/// Flying a scenario: tick by tick, or straight to its result.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "dockit/ace_pilot.hpp"
#include "dockit/scenario.hpp"
#include "dockit/step.hpp"

namespace dockit {

/// A phase of either pilot: the classic computer's, numbered as in Phase, then ace's.
class FlightPhase {
public:
    static constexpr std::size_t classic_count = names<Phase>.size();
    /// ace's phases from ACE_PHASE_BRAKE on are never flown in Elite.
    static constexpr std::size_t count = classic_count + ACE_PHASE_BRAKE;

    constexpr FlightPhase(Phase phase = Phase::manual) : index_(static_cast<std::size_t>(phase)) {}
    constexpr FlightPhase(ace_phase phase) : index_(classic_count + phase) {}
    static constexpr FlightPhase from_index(std::size_t index) {
        FlightPhase phase;
        phase.index_ = index;
        return phase;
    }

    [[nodiscard]] constexpr std::size_t index() const { return index_; }
    [[nodiscard]] std::string_view name() const;
    /// In a player's words, such as "heading for the docking point".
    [[nodiscard]] std::string_view description() const;
    constexpr bool operator==(const FlightPhase&) const = default;

private:
    std::size_t index_;
};

/// Why a flight did not dock.
enum class Cause : std::uint8_t {
    none,
    back_of_station,  ///< The slot was not faced, and the ship hit over 135° off its axis.
    side_of_station,  ///< From 45° to 135°.
    slot_not_faced,   ///< Under 45°.
    slot_not_level,
    bearing,  ///< Only the docking test's bearing failed.
    hostile_station,
    scraped_to_death,
    rammed_ship,
    planet,
    stall,  ///< It ran out of ticks.
};
template <>
inline constexpr auto names<Cause> = std::to_array<std::string_view>({"none", "back_of_station", "side_of_station",
                                                                      "slot_not_faced", "slot_not_level", "bearing",
                                                                      "hostile_station", "scraped_to_death",
                                                                      "rammed_ship", "planet", "stall"});

inline constexpr int corridor_radius = 20;  ///< See Result::through_slot.

struct Result {
    Outcome outcome = Outcome::flying;
    int ticks = 0;    ///< Completed ticks, so not the one that ended the flight.
    int scrapes = 0;  ///< Slow contacts with the station, the ending tick's included.
    State last;       ///< After the last completed tick.
    Cause cause = Cause::none;
    /// It flew in and docked with no scrape and, whenever within 226 of the station's centre, was in front of the slot
    /// and within 20 of its axis.
    bool through_slot = false;
    std::array<int, FlightPhase::count> phase_ticks{};  ///< Completed ticks, by FlightPhase::index.
    bool operator==(const Result&) const = default;
};

struct Tick {
    int number = 0;  ///< From 0.
    Pilot pilot = Pilot::classic;
    FlightPhase phase;
    Keys keys;  ///< Those that the player or ace held. The classic computer's are in `step`.
    Step step;  ///< If its outcome is not `flying`, the tick ended the flight and was thrown away.
};

class KeyScript;

/// A flight under way. A copy is cheap and flies on by itself, so it serves as a checkpoint.
class Flight {
public:
    explicit Flight(const Scenario& scenario);

    /// Flies one tick, with `held` added to the scenario's keys. The flight must not be over.
    Tick advance(Keys held = {});
    /// Changes the pilot from the next tick on, as an entry of Scenario::handovers would.
    void hand_over(Pilot pilot);

    [[nodiscard]] bool over() const { return result_.outcome != Outcome::flying; }
    /// So far: its outcome is `flying` until the flight is over.
    [[nodiscard]] const Result& result() const { return result_; }
    [[nodiscard]] const State& state() const { return result_.last; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] Pilot pilot() const { return pilot_; }
    [[nodiscard]] const AcePilot& ace() const { return ace_; }
    /// Whether the ship has left the corridor of Result::through_slot.
    [[nodiscard]] bool strayed() const { return strayed_; }
    /// The station as it stood when the ship first passed into its hull, outside the slot.
    [[nodiscard]] const std::optional<Station>& hull_entered() const { return hull_entered_; }
    /// The latest tick on which one of the planet's coordinates overflowed, which puts the planet much nearer.
    [[nodiscard]] std::optional<int> planet_wrapped_on() const { return planet_wrapped_on_; }

private:
    Keys takeover_keys();

    Rules rules_;
    int max_ticks_;
    int recorded_ticks_;
    std::shared_ptr<const KeyScript> script_;
    Result result_;
    Pilot pilot_;
    std::optional<Pilot> next_pilot_;
    AcePilot ace_;
    bool reached_zone_ = false;
    bool strayed_ = false;
    std::optional<Station> hull_entered_;
    std::optional<int> planet_wrapped_on_;
};

Result fly(const Scenario& scenario);

/// The instruction sets that this machine can fly lanes on, best first. The last is "scalar", one lane wide.
std::vector<std::string_view> simd_targets();

/// Flies many scenarios on this thread, on SIMD lanes where the classic pilot flies alone throughout. The results are
/// in order, and equal fly's. An empty `target` is the best; an unknown one throws std::invalid_argument.
/// `should_stop` is asked often. Once it says true, the flights that are unfinished are left `flying`.
std::vector<Result> fly(std::span<const Scenario> scenarios, std::string_view target = {},
                        const std::function<bool()>& should_stop = {});

}  // namespace dockit
