#include <fmt/format.h>

#include "dockit/story.hpp"
#include "selection.hpp"
#include "subcommands.hpp"
#include "text/table.hpp"
#include "text/tuning.hpp"

namespace dockit::cli {
namespace {

std::vector<Difference> differences_between(const Flight& first, const Flight& other) {
    const Outcome expected = first.result().outcome, found = other.result().outcome;
    if (expected == found) return differences(first.state(), other.state());
    return {{"outcome", std::string(name(expected)), std::string(name(found))}};
}

/// When two flights first differ, and in what.
std::pair<std::string, std::string> parting(const Scenario& first_scenario, const Scenario& other_scenario) {
    Flight first(first_scenario);
    Flight other(other_scenario);
    for (int tick = -1;; ++tick) {
        if (const auto wrong = differences_between(first, other); !wrong.empty()) {
            return {tick < 0 ? "the start" : fmt::format("tick {}", tick),
                    fmt::format("{}: {}, not {}", wrong[0].field, wrong[0].found, wrong[0].expected)};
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

/// Its own game, then the rest.
std::vector<const Rules*> all_games_from(const Rules* own) {
    std::vector list = {own};
    for (const Rules& rules : games()) {
        if (&rules != own) list.push_back(&rules);
    }
    return list;
}

}  // namespace

int run_compare(Command& command) {
    command.examples({{"dockit compare side", "Every game, with the scenario's own first"},
                      {"dockit compare mine.json --game c64,apple,nes", "Three games, against the Commodore 64"}});
    std::vector<const Rules*> asked;
    command.option("--game", "GAME,...", "The games to fly: all by default", game_list(asked), Count::any);
    Selection selection(command, Count::at_most_one, /*one_game=*/false);
    command.parse();

    const Scenario own = selection.only();
    const bool start_varies = selection.built_in() != nullptr && selection.built_in()->has_start_by_game;
    std::optional<Scenario> first;
    Table table{{"game", "outcome", "ticks", "time", "scrapes", "", "in"}};
    for (const Rules* game : asked.empty() ? all_games_from(own.game) : asked) {
        try {
            const Scenario scenario = start_varies ? recast(own, {.game = game}) : selection.in_game(*game);
            auto& row = table.emplace_back(outcome_row(scenario));
            if (first) {
                const auto [when, what] = parting(*first, scenario);
                row.insert(row.end(), {when, what});
            } else {
                first = scenario;
                table.front()[5] = fmt::format("parts from {}", game->name);
            }
        } catch (const InputError& error) {
            table.push_back({std::string(game->name), "not flown", "", "", "", "",
                             InputError({.field = error.where().field}, error.cause()).what()});
        }
    }
    if (!own.tuning.empty()) fmt::print("Every game is tuned: {}\n", text::listed(own.tuning));
    fmt::print("{}", in_columns(table, "<<>>><<"));
    return exit_ok;
}

}  // namespace dockit::cli
