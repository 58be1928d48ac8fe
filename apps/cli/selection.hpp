/// \file
/// The options that say what to fly, shared by the subcommands.
#pragma once

#include <string>
#include <vector>

#include "values.hpp"

namespace dockit::cli {

/// --approach-cone and --set.
void add_tuning_options(Command& command, Overrides& overrides);

/// Those, and --max-ticks.
void add_limit_options(Command& command, Overrides& overrides, int usual_max_ticks = default_max_ticks);

/// --population, --seed, and the ranges --distance, --angle, --speed and --depth.
void add_population_options(Command& command, Plan& plan);

/// A function that gives the scenario, and then nothing.
std::function<std::optional<Scenario>()> once(Scenario scenario);

/// Scenarios chosen by name or path, by the flags of a place, or as one flight of a population.
class Selection {
public:
    /// Declares the SCENARIO argument and every option but --game.
    void add_to(Command& command, Count scenarios = Count::at_most_one);
    /// Declares --game, for the subcommands that fly one game.
    void add_game_option(Command& command);

    /// Whether nothing was chosen, which selects the first built-in scenario.
    [[nodiscard]] bool is_default() const { return choice_ == Choice() && sources_.empty(); }
    /// The one scenario selected. It is an error if a file holds more.
    [[nodiscard]] Scenario scenario() const;
    /// Reads that scenario once, and gives a function that makes it for any game, or for its own if null.
    [[nodiscard]] std::function<Scenario(const Rules*)> scenario_by_game() const;
    /// A function that gives the next scenario on each call, reading files as it goes, and then nothing.
    [[nodiscard]] std::function<std::optional<Scenario>()> scenarios() const;

    /// Throws if writing to `path` would replace one of the files selected.
    void refuse_to_overwrite(const std::string& path) const;

private:
    void add_start_options(Command& command);
    [[nodiscard]] ScenarioReader open(std::size_t source) const;

    std::vector<std::string> sources_;
    Overrides overrides_;
    Choice choice_;
};

}  // namespace dockit::cli
