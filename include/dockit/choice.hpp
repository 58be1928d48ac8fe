/// \file
/// From what a user asked for to a valid scenario. The command, Python, C and the page all choose through this.
/// Whatever is wrong throws InputError, whose cause puts the names of other fields in `backticks`.
#pragma once

#include "dockit/input.hpp"
#include "dockit/population.hpp"

namespace dockit {

/// Settings that replace a scenario's own. They apply before its place is resolved and before it is validated.
struct Overrides {
    const Rules* game = nullptr;
    std::optional<Pilot> pilot = {};
    std::optional<int> max_ticks = {};
    std::optional<double> approach_cone = {};
    Tuning tuning = {};  ///< It adds to the target's. A cone given here, in either way, replaces the target's.

    /// To a Scenario or a Plan.
    template <class Target>
    void apply(Target& target) const {
        if (game != nullptr) target.game = game;
        if (pilot) target.pilot = *pilot;
        if (max_ticks) target.max_ticks = *max_ticks;
        if (approach_cone || tuning.get("min_approach")) {
            target.approach_cone = approach_cone;
            target.tuning.erase("min_approach");
        }
        target.tuning.merge(tuning);
    }
};

/// The scenario under other settings. Where the game or the pilot changes, the start is given to the pilot as a
/// built-in scenario's is. Key presses recorded from ace are dropped if the rules change, or ace is asked for anew.
Scenario recast(Scenario scenario, const Overrides& overrides);

/// A built-in scenario, a place, or one flight of a population. With nothing given it is the first built-in.
struct Choice {
    std::optional<std::string> built_in = {};

    // For a place, as in Place. With a population they are the Plan's ranges, and `off_axis` is its `angle`.
    std::optional<Range> distance = {}, off_axis = {}, speed = {};
    // Only for a place.
    std::optional<double> around = {}, slot_roll = {}, altitude = {}, heading = {}, planet_nose = {};
    // Only for a population.
    std::optional<Population> population = {};
    std::optional<std::uint64_t> seed = {}, flight = {};
    std::optional<Range> depth = {};

    /// Throws if a place or a population is asked for, since the start comes from a name or a file.
    void refuse_other_starts() const;
    /// The place that the fields give, with the defaults for the rest.
    [[nodiscard]] Place place() const;
    /// The valid plan that the fields give, with the defaults for the rest.
    [[nodiscard]] Plan plan(const Overrides& overrides = {}) const;
    [[nodiscard]] Scenario scenario(const Overrides& overrides = {}) const;
    bool operator==(const Choice&) const = default;
};

Scenario built_in_scenario(std::string_view name, const Overrides& overrides = {});
Scenario scenario_at(const Place& place, const Overrides& overrides = {});

std::span<const std::string_view> built_in_names();

/// Place::heading or `planet_nose` for a word: "station", "planet", "ship" or "toward", "across", or "away".
double choose_heading(std::string_view text);

}  // namespace dockit
