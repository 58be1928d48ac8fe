#include <nlohmann/json.hpp>

#include "dockit/format.hpp"
#include "plots/labels.hpp"
#include "report/summary.hpp"

namespace dockit::report {
namespace {

using Json = nlohmann::ordered_json;

template <class Value>
Json or_null(const std::optional<Value>& value) {
    return value ? Json(*value) : Json();
}

Json plan_json(const SurveyRecord& survey) {
    const Plan& plan = survey.plan;
    Json ranges = Json::object();
    for (const auto& [option, range] : plots::named_ranges(plan)) {
        if (range) ranges[option] = {range->low, range->high};
    }
    return {{"format_version", format_version},
            {"game", plan.game->name},
            {"pilot", name(plan.pilot)},
            {"population", name(plan.population)},
            {"seed", plan.seed},
            {"max_ticks", plan.max_ticks},
            {"approach_cone", or_null(plan.approach_cone)},
            {"ranges", ranges},
            {"coasts_to_zone", coasts_to_zone(plan)},
            {"first_flight", survey.asked.first},
            {"flights_asked", survey.asked.count},
            {"partial", survey.partial()}};
}

/// For each count, the ends of the interval for its share of the flights.
Json intervals_json(const Json& counts, std::uint64_t flights) {
    Json intervals = Json::object();
    for (const auto& item : counts.items()) {
        const Range interval = interval95(item.value().get<std::uint64_t>(), flights);
        intervals[item.key()] = {interval.low, interval.high};
    }
    return intervals;
}

void add_counts(Json& json, const Tally& tally) {
    json["flights"] = tally.flights;
    json["ticks"] = tally.ticks;
    for (const Outcome outcome : endings) json["outcomes"][name(outcome)] = tally.count(outcome);
    const Json dockings{{"scraped", tally.scraped}, {"through_slot", tally.through_slot}};
    json.update(dockings);
    json["median_ticks"] = or_null(tally.percentile(50));
    json["p95_ticks"] = or_null(tally.percentile(95));
    for (const int rank : percentiles) json["percentiles"][std::to_string(rank)] = or_null(tally.percentile(rank));
    for (std::size_t cause = 1; cause < names<Cause>.size(); ++cause)
        json["causes"][names<Cause>[cause]] = tally.causes[cause];

    Json counts = json["outcomes"];
    counts.update(dockings);
    json["intervals"] = intervals_json(counts, tally.flights);
    json["cause_intervals"] = intervals_json(json["causes"], tally.flights);
}

Json examples_json(const SurveyRecord& survey) {
    Json examples = Json::object();
    for (const Cause cause : plots::causes_in({&survey, 1})) {
        for (const std::uint64_t flight : survey.tally.examples[static_cast<std::size_t>(cause)]) {
            examples[name(cause)].push_back({{"flight", flight}, {"command", replay_command(survey.plan, flight)}});
        }
    }
    return examples;
}

}  // namespace

std::string json(const SurveyRecord& survey) {
    Json json = plan_json(survey);
    add_counts(json, survey.tally);
    json["phase_ticks"] = Json::object();
    for (const FlightPhase phase : phases_in({&survey, 1}))
        json["phase_ticks"][phase.name()] = survey.tally.phase_ticks[phase.index()];
    json["examples"] = examples_json(survey);
    return json.dump();
}

}  // namespace dockit::report
