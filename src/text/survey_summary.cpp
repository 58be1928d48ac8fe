#include "text/survey_summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>

#include "dockit/story.hpp"
#include "text/labels.hpp"

namespace dockit::text {
namespace {

template <class Field>
bool agree(std::span<const SurveyRecord> surveys, Field field) {
    const auto as_first = [&](const SurveyRecord& survey) {
        return std::invoke(field, survey.plan) == std::invoke(field, surveys.front().plan);
    };
    return std::all_of(surveys.begin(), surveys.end(), as_first);
}

/// Lays out the lines of the table for one survey or for several.
class Columns {
public:
    using Count = std::function<std::uint64_t(const Tally&)>;

    explicit Columns(std::span<const SurveyRecord> surveys) : surveys_(surveys) {}

    [[nodiscard]] bool alone() const { return surveys_.size() == 1; }

    /// A survey that stands alone shows all three of its `cells`. One among others shows only that at `chief`.
    [[nodiscard]] Line line(std::string_view label, const std::function<Line(const Tally&)>& cells, int chief) const {
        Line line = alone() ? cells(surveys_.front().tally) : Line();
        if (!alone()) {
            for (const SurveyRecord& survey : surveys_) line.push_back(cells(survey.tally)[chief]);
        }
        line.emplace(line.begin(), label);
        return line;
    }

    /// With these headings for a survey that stands alone, and otherwise with what tells the surveys apart.
    [[nodiscard]] Line heading(std::string_view title, const Line& headings) const {
        Line line{std::string(title)};
        if (alone()) {
            line.insert(line.end(), headings.begin(), headings.end());
        } else {
            for (const SurveyRecord& survey : surveys_) line.push_back(name_of(survey.plan));
        }
        return line;
    }

    [[nodiscard]] Line total(std::string_view label, const Count& count) const {
        const auto cells = [&](const Tally& tally) { return Line{grouped(count(tally)), "", ""}; };
        return line(label, cells, 0);
    }

    [[nodiscard]] Line share_of_flights(std::string_view label, const Count& count) const {
        const auto cells = [&](const Tally& tally) { return with_interval(count(tally), tally.flights); };
        return line(label, cells, 1);
    }

    [[nodiscard]] Line interval(std::string_view label, const Count& count) const {
        const auto cells = [&](const Tally& tally) { return with_interval(count(tally), tally.flights); };
        return line(label, cells, 2);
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
        return line(label, cells, 0);
    }

    [[nodiscard]] Line phase(FlightPhase phase) const {
        const auto cells = [&](const Tally& tally) {
            const std::uint64_t ticks = tally.phase_ticks[phase.index()];
            return Line{grouped(ticks), ticks > 0 ? percent(share_of(ticks, tally.ticks)) : "-", ""};
        };
        return line(phase.name(), cells, 1);
    }

private:
    static Line with_interval(std::uint64_t count, std::uint64_t flights) {
        return {grouped(count), flights == 0 ? "-" : percent(share_of(count, flights)), share_interval(count, flights)};
    }

    [[nodiscard]] std::string name_of(const Plan& plan) const {
        if (agree(surveys_, &Plan::pilot_name)) return std::string(plan.game->name);
        return agree(surveys_, &Plan::game) ? std::string(plan.pilot_name()) : pilot_label(plan);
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

Section intervals(const Columns& columns) {
    Section section{columns.heading("95% interval", {})};
    for (const Outcome outcome : endings) {
        section.push_back(columns.interval(name(outcome), [&](const Tally& t) { return t.count(outcome); }));
    }
    return section;
}

Section causes(const Columns& columns, std::span<const Cause> met) {
    Section section{columns.heading("Cause of failure", share_headings)};
    for (const Cause cause : met) {
        section.push_back(columns.share_of_flights(cause_label(cause), [&](const Tally& t) { return t.count(cause); }));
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
    return fmt::format("Survey of {}, {}", game,
                       agree(surveys, &Plan::pilot_name) ? first.pilot_name() : "several pilots");
}

std::vector<Section> summary_table(std::span<const SurveyRecord> surveys) {
    const Columns columns(surveys);
    std::vector<Section> table{outcomes(columns)};
    if (!columns.alone()) table.push_back(intervals(columns));
    if (const auto met = causes_in(surveys); !met.empty()) table.push_back(causes(columns, met));
    table.push_back(times(columns));
    table.push_back(phases(columns, phases_in(surveys)));
    return table;
}

std::vector<std::string> remarks(std::span<const SurveyRecord> surveys) {
    std::vector<std::string> sentences;
    std::vector<std::string_view> coasting;
    for (const SurveyRecord& survey : surveys) {
        if (coasts_to_zone(survey.plan)) coasting.push_back(survey.plan.game->name);
        if (!survey.plan.tuning.empty() && survey.plan.game->computer == Computer::docks_at_once) {
            sentences.push_back(fmt::format("The tuning changes nothing on {}, whose docking computer docks at once.",
                                            survey.plan.game->name));
        }
        if (!survey.plan.tuning.empty() && survey.plan.pilot != Pilot::classic) {
            sentences.push_back(fmt::format("The tuning changes nothing for {}: it is the docking computer's.",
                                            pilot_label(survey.plan)));
        }
        if (!survey.partial()) continue;
        sentences.push_back(fmt::format("Partial result for {}: interrupted after {} of {} flights.",
                                        pilot_label(survey.plan), grouped(survey.tally.flights),
                                        grouped(survey.asked.count)));
    }
    if (coasting.empty()) return sentences;
    sentences.push_back(
        fmt::format("On {} the docking computer cannot fly these starts, so C is pressed in the safe zone.",
                    fmt::join(coasting, ", ")));
    if (!starts_by_station(surveys.front().plan)) {
        sentences.emplace_back("There the ship first coasts to the zone, straight toward the planet at top speed.");
    }
    return sentences;
}

std::vector<Replays> replays(std::span<const SurveyRecord> surveys, std::size_t most, ReplayCommand replay) {
    std::vector<Replays> all;
    for (const SurveyRecord& survey : surveys) {
        for (const Cause cause : causes_in({&survey, 1})) {
            Replays& group = all.emplace_back();
            group.heading = cause_label(cause);
            if (surveys.size() > 1) group.heading += fmt::format(" ({})", pilot_label(survey.plan));
            for (const std::uint64_t flight : survey.tally.examples[static_cast<std::size_t>(cause)]) {
                if (group.commands.size() < most) group.commands.push_back(replay(survey.plan, flight));
            }
        }
    }
    return all;
}

}  // namespace dockit::text
