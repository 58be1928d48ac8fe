#include <fmt/format.h>

#include "text/labels.hpp"
#include "text/table.hpp"
#include "text/tuning.hpp"
#include "text/workshop.hpp"

namespace dockit::text {
namespace {

std::string changes_table(const Rules& game, const Tuning& tuning) {
    if (tuning.empty()) return "No constant is changed.\n";
    Table table{{"Constant", "was", "now", "which means"}};
    for (const Setting setting : tuning) {
        const int was = game.*setting.constant->field;
        table.push_back(
            {"  " + std::string(setting.constant->name), std::to_string(was), std::to_string(setting.value),
             fmt::format("{}, in place of {}", in_words(setting), in_words(Setting{setting.constant, was}))});
    }
    return in_columns(table, "<>><");
}

std::string comparison(const SearchReport& report) {
    const Tally& before = report.untouched.tally;
    const Tally& after = report.tuned.tally;
    Table table{{fmt::format("On {} new starts", grouped(report.tuned.asked.count)), "untouched", "95% interval",
                 "tuned", "95% interval"}};
    const auto& [failed, scraped, median] = workshop_measures;
    for (const Measure& measure : {failed, scraped, through_slot_measure, median}) {
        table.push_back({"  " + std::string(measure.name), measure.figure(before), measure.interval(before),
                         measure.figure(after), measure.interval(after)});
    }
    const Objective& objective = report.search.objective;
    table.push_back({"  Objective, in ticks", grouped(objective.cost(before)), "", grouped(objective.cost(after))});
    return in_columns(table, "<>>>>");
}

}  // namespace

std::string search_aim(const Search& search) {
    const std::string what =
        search.changes ? "at most " + counted(*search.changes, "constant") : "any of the constants";
    return fmt::format(
        "Tuning {}: {}\n"
        "It may change {}{}{}.\n"
        "Objective: the fewest ticks for the average flight, where a failure costs {} more, a scrape {} more,\n"
        "and each change {} more. A failure is a crash, hitting the planet or a timeout.\n{}",
        search.plan.game->name, survey_label(search.plan, false), what,
        changes_of(search.plan).empty() ? "" : ", besides those given",
        search.pokes_only ? ", to values that fit in the program's own space" : "",
        grouped(search.objective.failure_cost), grouped(search.objective.scrape_cost), Search::cost_of_change,
        search.objective.hull_cost > 0 ? fmt::format("A docking that is not cleanly through the slot costs {} more.\n",
                                                     grouped(search.objective.hull_cost))
                                       : "");
}

std::string search_text(const SearchReport& report) {
    const SearchProgress& found = report.found;
    const Rules& game = *report.search.plan.game;
    std::string text;
    if (found.stopped) text += "PARTIAL: the search was interrupted, and this is the best that it had.\n";
    if (report.tuned.partial()) text += "PARTIAL: the comparison was interrupted.\n";
    if (found.flights > 0)
        text += fmt::format("It tried {} tunings, in {} flights.\n", grouped(found.tunings), grouped(found.flights));
    text += '\n' + changes_table(game, found.best) + '\n' + comparison(report);
    if (report.search.pokes_only) text += '\n' + pokes_text(game, found.best);
    return text;
}

}  // namespace dockit::text
