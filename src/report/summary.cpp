#include "report/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "dockit/story.hpp"
#include "plots/labels.hpp"

namespace dockit::report {
namespace {

using plots::grouped;
using plots::percent;
using plots::share_of;

template <class Field>
bool agree(std::span<const SurveyRecord> surveys, Field Plan::*field) {
    const auto as_first = [&](const SurveyRecord& survey) { return survey.plan.*field == surveys.front().plan.*field; };
    return std::all_of(surveys.begin(), surveys.end(), as_first);
}

/// Lays out the lines of the table for one survey or for several.
class Columns {
public:
    using Count = std::function<std::uint64_t(const Tally&)>;

    explicit Columns(std::span<const SurveyRecord> surveys) : surveys_(surveys) {}

    /// `cells` gives the three figures of a survey that stands alone, and `cell` the one of a survey among others.
    [[nodiscard]] Line line(std::string_view label, const std::function<Line(const Tally&)>& cells,
                            const std::function<std::string(const SurveyRecord&)>& cell) const {
        Line line = surveys_.size() == 1 ? cells(surveys_.front().tally) : Line();
        if (surveys_.size() > 1) std::transform(surveys_.begin(), surveys_.end(), std::back_inserter(line), cell);
        line.emplace(line.begin(), label);
        return line;
    }

    [[nodiscard]] Line heading(std::string_view title, const Line& headings) const {
        const auto name_of = [&](const SurveyRecord& survey) {
            if (agree(surveys_, &Plan::pilot)) return std::string(survey.plan.game->name);
            return agree(surveys_, &Plan::game) ? std::string(name(survey.plan.pilot))
                                                : plots::pilot_label(survey.plan);
        };
        return line(
            title, [&](const Tally&) { return headings; }, name_of);
    }

    [[nodiscard]] Line total(std::string_view label, const Count& count) const {
        return line(
            label,
            [&](const Tally& tally) {
                return Line{grouped(count(tally)), "", ""};
            },
            [&](const SurveyRecord& survey) { return grouped(count(survey.tally)); });
    }

    [[nodiscard]] Line share_of_flights(std::string_view label, const Count& count) const {
        return line(
            label, [&](const Tally& tally) { return with_interval(count(tally), tally.flights); },
            [&](const SurveyRecord& survey) { return with_margin(count(survey.tally), survey.tally.flights); });
    }

    [[nodiscard]] Line percentile(int rank) const {
        const auto label = rank == 0     ? "quickest"
                           : rank == 50  ? "median"
                           : rank == 100 ? "slowest"
                                         : fmt::format("{}th percentile", rank);
        const auto cells = [&](const Tally& tally) {
            const auto ticks = tally.percentile(rank);
            return ticks ? Line{grouped(*ticks), game_time(*ticks), ""} : Line{"-", "-", ""};
        };
        return line(label, cells, [&](const SurveyRecord& survey) { return cells(survey.tally)[0]; });
    }

    [[nodiscard]] Line phase(FlightPhase phase) const {
        const auto cells = [&](const Tally& tally) {
            const std::uint64_t ticks = tally.phase_ticks[phase.index()];
            return Line{grouped(ticks), ticks > 0 ? percent(share_of(ticks, tally.ticks)) : "-", ""};
        };
        return line(phase.name(), cells, [&](const SurveyRecord& survey) { return cells(survey.tally)[1]; });
    }

private:
    /// Enough decimals for the share or, if it is none or all, for the far end of its interval.
    static int decimals_for(double share, Range interval) {
        return plots::percent_decimals(share == 0 ? interval.high : share == 1 ? interval.low : share);
    }

    static Line with_interval(std::uint64_t count, std::uint64_t flights) {
        if (flights == 0) return {"0", "-", "-"};
        const double share = share_of(count, flights);
        const Range interval = interval95(count, flights);
        const int decimals = decimals_for(share, interval);
        return {grouped(count), percent(share),
                fmt::format("{0:.{2}f} to {1:.{2}f}%", 100 * interval.low, 100 * interval.high, decimals)};
    }

    static std::string with_margin(std::uint64_t count, std::uint64_t flights) {
        if (flights == 0) return "-";
        const double share = share_of(count, flights);
        const Range interval = interval95(count, flights);
        const double margin = std::max(interval.high - share, share - interval.low);
        const std::string_view sign = count == 0 ? "+" : count == flights ? "−" : "±";
        return fmt::format("{} {}{:.{}f}", percent(share), sign, 100 * margin, decimals_for(share, interval));
    }

    std::span<const SurveyRecord> surveys_;
};

const Line share_headings{"flights", "share", "95% interval"};

Section outcomes(const Columns& columns) {
    Section section{columns.heading("Outcome", share_headings)};
    for (const Outcome outcome : endings) {
        section.push_back(columns.share_of_flights(name(outcome), [&](const Tally& t) { return t.count(outcome); }));
        if (outcome != Outcome::docked) continue;
        section.push_back(columns.share_of_flights("  through_slot", &Tally::through_slot));
        section.push_back(columns.share_of_flights("  scraped", &Tally::scraped));
    }
    section.push_back(columns.total("all flights", &Tally::flights));
    return section;
}

Section causes(const Columns& columns, std::span<const Cause> met) {
    Section section{columns.heading("Cause of failure", share_headings)};
    for (const Cause cause : met) {
        section.push_back(
            columns.share_of_flights(plots::cause_label(cause), [&](const Tally& t) { return t.count(cause); }));
    }
    return section;
}

Section times(const Columns& columns) {
    Section section{columns.heading("Ticks to dock", {"ticks", "game time", ""})};
    for (const int rank : percentiles) section.push_back(columns.percentile(rank));
    return section;
}

Section phases(const Columns& columns, std::span<const FlightPhase> met) {
    Section section{columns.heading("Time in each phase", {"ticks", "share", ""})};
    for (const FlightPhase phase : met) section.push_back(columns.phase(phase));
    section.push_back(columns.total("all ticks", &Tally::ticks));
    return section;
}

}  // namespace

std::vector<FlightPhase> phases_in(std::span<const SurveyRecord> surveys) {
    std::vector<FlightPhase> met;
    for (std::size_t index = 0; index < FlightPhase::count; ++index) {
        const auto used = [&](const SurveyRecord& survey) { return survey.tally.phase_ticks[index] > 0; };
        if (std::any_of(surveys.begin(), surveys.end(), used)) met.push_back(FlightPhase::from_index(index));
    }
    return met;
}

std::string survey_title(std::span<const SurveyRecord> surveys) {
    const Plan& first = surveys.front().plan;
    const std::string_view game = agree(surveys, &Plan::game) ? first.game->name : "several games";
    return fmt::format("Survey of {}, {}", game, agree(surveys, &Plan::pilot) ? name(first.pilot) : "several pilots");
}

std::vector<Section> summary_table(std::span<const SurveyRecord> surveys) {
    const Columns columns(surveys);
    std::vector<Section> table{outcomes(columns)};
    if (const auto met = plots::causes_in(surveys); !met.empty()) table.push_back(causes(columns, met));
    table.push_back(times(columns));
    table.push_back(phases(columns, phases_in(surveys)));
    return table;
}

std::vector<std::string> remarks(std::span<const SurveyRecord> surveys) {
    std::vector<std::string> sentences;
    std::vector<std::string_view> coasting;
    for (const SurveyRecord& survey : surveys) {
        if (coasts_to_zone(survey.plan)) coasting.push_back(survey.plan.game->name);
        if (!survey.partial()) continue;
        sentences.push_back(fmt::format("Partial result for {}: interrupted after {} of {} flights.",
                                        plots::pilot_label(survey.plan), grouped(survey.tally.flights),
                                        grouped(survey.asked.count)));
    }
    if (!coasting.empty()) {
        sentences.push_back(
            fmt::format("On {} the docking computer cannot fly these starts. As in the built-in scenarios, "
                        "a ship with no station coasts toward the planet at top speed, and C is pressed once it is "
                        "in the safe zone.",
                        fmt::join(coasting, ", ")));
    }
    if (surveys.size() > 1)
        sentences.emplace_back("Each share of flights is followed by the reach of its 95% interval.");
    return sentences;
}

std::vector<Replays> replays(std::span<const SurveyRecord> surveys, std::size_t most) {
    std::vector<Replays> all;
    for (const SurveyRecord& survey : surveys) {
        for (const Cause cause : plots::causes_in({&survey, 1})) {
            Replays& group = all.emplace_back();
            group.heading = plots::cause_label(cause);
            if (surveys.size() > 1) group.heading += fmt::format(" ({})", plots::pilot_label(survey.plan));
            for (const std::uint64_t flight : survey.tally.examples[static_cast<std::size_t>(cause)]) {
                if (group.commands.size() < most) group.commands.push_back(replay_command(survey.plan, flight));
            }
        }
    }
    return all;
}

std::string replay_command(const Plan& plan, std::uint64_t flight) {
    std::string line =
        fmt::format("dockit fly --population {} --seed {} --flight {}", name(plan.population), plan.seed, flight);
    const Plan usual;
    if (plan.game != usual.game) line += fmt::format(" --game {}", plan.game->name);
    if (plan.pilot != usual.pilot) line += fmt::format(" --pilot {}", name(plan.pilot));
    if (plan.max_ticks != usual.max_ticks) line += fmt::format(" --max-ticks {}", plan.max_ticks);
    if (plan.approach_cone) line += fmt::format(" --approach-cone {}", *plan.approach_cone);
    for (const auto& [option, range] : plots::named_ranges(plan)) {
        if (range) line += fmt::format(" --{} {}..{}", option, range->low, range->high);
    }
    return line;
}

}  // namespace dockit::report
