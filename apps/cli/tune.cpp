#include <fmt/format.h>

#include "progress_bar.hpp"
#include "replay.hpp"
#include "selection.hpp"
#include "subcommands.hpp"
#include "survey_speed.hpp"
#include "text/labels.hpp"
#include "text/tuning.hpp"
#include "text/workshop.hpp"

namespace dockit::cli {
namespace {

/// A terminal gets a bar, and a log gets a line for each tenth.
SearchProgress search_in_view(const Search& search, const SurveyOptions& how) {
    const ProgressBar bar;
    int tenths_told = 0;
    return tune(search, how, [&](const SearchProgress& now) {
        const std::string best = "best so far: " + (now.best.empty() ? "no change" : text::listed(now.best));
        const auto tenths = static_cast<int>(10 * now.share);
        if (bar.visible()) {
            bar.show(now.share, now.flights, best);
        } else if (std::exchange(tenths_told, tenths) < tenths) {
            fmt::print(stderr, "{:3}%  {}\n", 10 * tenths, best);
        }
    });
}

void add_objective_options(Command& command, Objective& objective) {
    command.group("The objective: the fewest ticks for the average flight, with these penalties");
    command.option("--failure-cost", "TICKS",
                   fmt::format("For a crash or a timeout: {} by default. Raise it for safety, lower it for speed",
                               objective.failure_cost),
                   number(objective.failure_cost, 0, Objective::most_cost));
    command.option("--scrape-cost", "TICKS",
                   fmt::format("For docking after a scrape: {} by default", objective.scrape_cost),
                   number(objective.scrape_cost, 0, Objective::most_cost));
    command.option("--hull-cost", "TICKS",
                   "For docking other than cleanly through the slot: 0 by default, as the game allows it",
                   number(objective.hull_cost, 0, Objective::most_cost));
}

}  // namespace

int run_tune(Command& command) {
    command.examples(
        {{"dockit tune --changes 1", "The best single change"},
         {"dockit tune --changes 3 --pokes", "The best three that fit in the disc version, with their bytes"},
         {"dockit tune --set avoid_station=1", "All the constants, with our rule to go round the station"},
         {"dockit tune --changes 0 --set docking_point=24",
          "No search: only compare this with the untouched computer"}});
    Search search;
    Overrides overrides;
    std::uint64_t flights = Search::default_report_flights;
    SurveyOptions how;
    bool json = false;

    command.group("The search");
    command.option("--changes", "N", "Change at most this many constants, besides those of --set: any by default",
                   whole(search.changes, 0, constants().size()));
    command.flag("--pokes", search.pokes_only,
                 "Keep to what fits in the disc version's own space, and print the bytes");
    command.option("--effort", "TIMES",
                   fmt::format("Search for this many times as long, from {} to {}: 1 by default", Search::least_effort,
                               Search::most_effort),
                   number(search.effort, Search::least_effort, Search::most_effort));
    add_objective_options(command, search.objective);

    command.group("What to fly");
    add_game_option(command, overrides);
    add_population_options(command, search.plan);
    add_limit_options(command, overrides, Search::default_max_ticks);

    command.group("Results");
    command.option("--flights", "N", fmt::format("How many new starts to report on: {} by default", flights),
                   whole(flights, 1, most_flights));
    command.flag("--json", json, "Print a line of JSON, with the result under \"tuning\"");
    add_speed_options(command, how);
    command.parse();

    overrides.apply(search.plan);
    validate(search);
    if (!json) fmt::print("{}", text::search_aim(search));
    std::fflush(stdout);

    how.should_stop = catch_interrupt();
    const SearchProgress found = search_in_view(search, how);

    // After one Ctrl-C the best so far is still measured. A second stops that too.
    how.should_stop = catch_interrupt();
    const SearchReport report = report_on(search, found, flights, how);
    if (json) {
        fmt::print("{}\n", text::search_json(report, replay_command));
    } else {
        fmt::print("{}\nSee the rest of its results\n  {}\n", text::search_text(report),
                   survey_command(report.tuned.plan, flights));
    }
    return found.stopped || report.tuned.partial() ? exit_interrupted : exit_ok;
}

}  // namespace dockit::cli
