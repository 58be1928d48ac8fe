#include "dockit/format.hpp"
#include "format/writer.hpp"
#include "text/labels.hpp"
#include "text/survey_summary.hpp"
#include "text/workshop.hpp"

namespace dockit::text {
namespace {

using format::Writer;

void write_plan(Writer& out, const SurveyRecord& survey) {
    const Plan& plan = survey.plan;
    out.key("format_version").value(format_version);
    out.key("game").word(plan.game->name);
    out.key("pilot").word(plan.pilot_name());
    out.key("population").word(name(plan.population));
    out.key("seed").value(plan.seed);
    out.key("max_ticks").value(plan.max_ticks);
    out.key("approach_cone").value(plan.approach_cone);
    out.key("tuning").value(plan.tuning);
    out.key("ranges").object([&] {
        for (const auto& [field, range] : named_ranges(plan)) {
            if (range) out.key(field).value(*range);
        }
    });
    out.key("coasts_to_zone").value(coasts_to_zone(plan));
    out.key("first_flight").value(survey.asked.first);
    out.key("flights_asked").value(survey.asked.count);
    out.key("partial").value(survey.partial());
}

void write_counts(Writer& out, const Tally& tally) {
    const auto count = [&](std::string_view field, std::uint64_t flights) { out.key(field).value(flights); };
    const auto interval = [&](std::string_view field, std::uint64_t flights) {
        out.key(field).value(interval95(flights, tally.flights));
    };
    const auto each_outcome = [&](auto write) {
        for (const Outcome outcome : endings) write(name(outcome), tally.count(outcome));
    };
    const auto each_kind_of_docking = [&](auto write) {
        write("scraped", tally.scraped);
        write("through_slot", tally.through_slot);
    };
    const auto each_cause = [&](auto write) {
        for (std::size_t cause = 1; cause < names<Cause>.size(); ++cause)
            write(names<Cause>[cause], tally.causes[cause]);
    };

    count("flights", tally.flights);
    count("ticks", tally.ticks);
    out.key("outcomes").object([&] { each_outcome(count); });
    count("failed", tally.failed());
    each_kind_of_docking(count);
    out.key("median_ticks").value(tally.percentile(50));
    out.key("median_interval").value(tally.median_interval());
    out.key("p95_ticks").value(tally.percentile(95));
    out.key("percentiles").object([&] {
        for (const int rank : percentiles) out.key(std::to_string(rank)).value(tally.percentile(rank));
    });
    out.key("causes").object([&] { each_cause(count); });
    out.key("intervals").object([&] {
        each_outcome(interval);
        interval("failed", tally.failed());
        each_kind_of_docking(interval);
    });
    out.key("cause_intervals").object([&] { each_cause(interval); });
}

void write_examples(Writer& out, const SurveyRecord& survey, ReplayCommand replay) {
    for (const Cause cause : causes_in({&survey, 1})) {
        out.key(name(cause)).objects(survey.tally.examples[static_cast<std::size_t>(cause)], [&](std::uint64_t flight) {
            out.key("flight").value(flight);
            out.key("command").string(replay(survey.plan, flight));
        });
    }
}

void write_pokes(Writer& out, const Plan& plan) {
    out.key("pokes").objects(pokes(*plan.game, changes_of(plan)), [&](Poke poke) {
        out.key("address").value(poke.address);
        out.key("byte").value(poke.byte);
    });
}

void write_survey(Writer& out, const SurveyRecord& survey, ReplayCommand replay, bool with_pokes) {
    write_plan(out, survey);
    if (with_pokes) write_pokes(out, survey.plan);
    write_counts(out, survey.tally);
    out.key("phase_ticks").object([&] {
        for (const FlightPhase phase : phases_in({&survey, 1}))
            out.key(phase.name()).value(survey.tally.phase_ticks[phase.index()]);
    });
    out.key("examples").object([&] { write_examples(out, survey, replay); });
}

void write_search(Writer& out, const SearchReport& report) {
    out.key("objective").object([&] {
        out.key("failure_cost").value(report.search.objective.failure_cost);
        out.key("scrape_cost").value(report.search.objective.scrape_cost);
        out.key("hull_cost").value(report.search.objective.hull_cost);
        out.key("change_cost").value(Search::cost_of_change);
        out.key("untouched").value(report.search.objective.cost(report.untouched.tally));
        out.key("tuned").value(report.search.objective.cost(report.tuned.tally));
    });
    out.key("search").object([&] {
        out.key("seed").value(report.search.plan.seed);
        out.key("changes").value(report.search.changes);
        out.key("effort").value(report.search.effort);
        out.key("tunings").value(report.found.tunings);
        out.key("flights").value(report.found.flights);
    });
    out.key("partial").value(report.found.stopped || report.tuned.partial());
}

}  // namespace

std::string survey_json(const SurveyRecord& survey, ReplayCommand replay, bool with_pokes) {
    return format::json_object([&](Writer& out) { write_survey(out, survey, replay, with_pokes); });
}

std::string search_json(const SearchReport& report, ReplayCommand replay) {
    return format::json_object([&](Writer& out) {
        out.key("format_version").value(format_version);
        out.key("game").word(report.search.plan.game->name);
        out.key("tuning").value(report.found.best);
        if (report.search.pokes_only) write_pokes(out, report.tuned.plan);
        write_search(out, report);
        out.key("untouched").object([&] { write_survey(out, report.untouched, replay, false); });
        out.key("tuned").object([&] { write_survey(out, report.tuned, replay, false); });
    });
}

}  // namespace dockit::text
