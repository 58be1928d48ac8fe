/// \file
/// The options that say what to fly, shared by the subcommands.
#pragma once

#include <string>
#include <vector>

#include "values.hpp"

namespace dockit::cli {

void add_game_option(Command& command, Overrides& overrides);

/// --approach-cone and --set.
void add_tuning_options(Command& command, Overrides& overrides);

/// Those, and --max-ticks.
void add_limit_options(Command& command, Overrides& overrides, int usual_max_ticks = default_max_ticks);

/// --population, --seed, and the ranges --distance, --angle, --speed and --depth.
void add_population_options(Command& command, Plan& plan);

/// Scenarios chosen by name or path, by the flags of a place, or as one flight of a population.
class Selection {
public:
    /// Declares the SCENARIO argument and the options that choose a start. With `one_game`, --game is among them.
    explicit Selection(Command& command, Count scenarios = Count::at_most_one, bool one_game = true);

    /// Whether nothing was chosen, which selects the first built-in scenario.
    [[nodiscard]] bool is_default() const { return choice_ == Choice() && sources_.empty(); }
    /// Null unless the first scenario selected is a built-in one.
    [[nodiscard]] const BuiltIn* built_in() const;
    /// The paths among the scenarios.
    [[nodiscard]] std::vector<std::string> files() const;

    /// Reads the one scenario selected. It is an error if there are more.
    Scenario only();
    /// Reads the next scenario, if there is one.
    std::optional<Scenario> next();
    /// The scenario that was read last, made for another game.
    [[nodiscard]] Scenario in_game(const Rules& game) const;

private:
    void add_start_options(Command& command);
    void open_next();

    std::vector<std::string> sources_;
    Overrides overrides_;
    Choice choice_;
    std::optional<ScenarioReader> reader_;
    std::size_t opened_ = 0;  ///< Of the sources.
};

}  // namespace dockit::cli
