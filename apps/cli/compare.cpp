#include <fmt/core.h>

#include <memory>

#include "dockit/story.hpp"
#include "selection.hpp"
#include "subcommands.hpp"
#include "text/table.hpp"

namespace dockit::cli {
namespace {

struct CompareFlags {
    Selection selection;
    std::vector<const Rules*> games;
};

std::optional<Difference> difference_between(const Flight& first, const Flight& other) {
    if (first.result().outcome != other.result().outcome) {
        return Difference{"outcome", std::string(name(first.result().outcome)),
                          std::string(name(other.result().outcome))};
    }
    return first.state() == other.state() ? std::nullopt : first_difference(first.state(), other.state());
}

/// When two flights first differ, and in what.
std::pair<std::string, std::string> parting(const Scenario& first_scenario, const Scenario& other_scenario) {
    Flight first(first_scenario);
    Flight other(other_scenario);
    for (int tick = -1;; ++tick) {
        if (const auto difference = difference_between(first, other)) {
            return {tick < 0 ? "the start" : fmt::format("tick {}", tick),
                    fmt::format("{}: {}, not {}", difference->field, difference->found, difference->expected)};
        }
        if (first.over()) return {"never", ""};
        first.advance();
        other.advance();
    }
}

std::vector<std::string> outcome_row(const Scenario& scenario) {
    const Result result = fly(scenario);
    return {std::string(scenario.game->name), std::string(name(result.outcome)), std::to_string(result.ticks),
            game_time(result.ticks), std::to_string(result.scrapes)};
}

std::vector<const Rules*> games_other_than(const Rules* first) {
    std::vector<const Rules*> others;
    for (const Rules& rules : games()) {
        if (&rules != first) others.push_back(&rules);
    }
    return others;
}

int run_compare(const CompareFlags& options) {
    const auto scenario_for = options.selection.scenario_by_game();
    const bool chosen = !options.games.empty();
    const Scenario first = scenario_for(chosen ? options.games.front() : nullptr);
    const auto others =
        chosen ? std::vector(options.games.begin() + 1, options.games.end()) : games_other_than(first.game);

    Table table{{"game", "outcome", "ticks", "time", "scrapes", fmt::format("parts from {}", first.game->name), "in"},
                outcome_row(first)};
    std::string refusals;
    for (const Rules* game : others) {
        try {
            Scenario other = scenario_for(game);
            // A built-in scenario may have another start for some game. Only one that must coast to the zone keeps it.
            if (other.start.player.autopilot == first.start.player.autopilot) other.start = first.start;
            const auto [when, what] = parting(first, other);
            auto& row = table.emplace_back(outcome_row(other));
            row.insert(row.end(), {when, what});
        } catch (const std::invalid_argument& error) {
            table.push_back({std::string(game->name), "not flown"});
            refusals += fmt::format("{} cannot hold this start: {}\n", game->name, error.what());
        }
    }
    fmt::print("{}{}", in_columns(table, "<<>>><<"), refusals);
    return exit_ok;
}

}  // namespace

void add_compare(Command& dockit) {
    Command command =
        dockit.subcommand("compare", "Fly one start under every game, and show where each parts from the first",
                          {{"dockit compare side", "Every game, with the scenario's own first"},
                           {"dockit compare mine.json --game c64,apple,nes", "Three games, against the Commodore 64"}});
    auto options = std::make_shared<CompareFlags>();
    command.option("--game", "GAME,...", "The games to fly: all by default", game_list(options->games), Count::any);
    options->selection.add_to(command);
    command.action([options] { return run_compare(*options); });
}

}  // namespace dockit::cli
