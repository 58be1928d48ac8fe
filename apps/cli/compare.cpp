#include <fmt/format.h>

#include <memory>

#include "dockit/story.hpp"
#include "selection.hpp"
#include "subcommands.hpp"
#include "text/table.hpp"
#include "text/tuning.hpp"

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

/// Its own game, then the rest.
std::vector<const Rules*> all_games_from(const Rules* own) {
    std::vector list = {own};
    for (const Rules& rules : games()) {
        if (&rules != own) list.push_back(&rules);
    }
    return list;
}

int run_compare(const CompareFlags& options) {
    const auto scenario_for = options.selection.scenario_by_game();
    const Scenario own = scenario_for(nullptr);
    std::optional<Scenario> first;
    Table table{{"game", "outcome", "ticks", "time", "scrapes", "", "in"}};
    for (const Rules* game : options.games.empty() ? all_games_from(own.game) : options.games) {
        try {
            Scenario scenario = scenario_for(game);
            // A built-in scenario may have a start of its own for some game, and here there is only one.
            if (scenario.start.planet != own.start.planet) scenario = recast(own, {.game = game});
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
