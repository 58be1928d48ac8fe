/// \file
/// What a survey or a search found, as pictures and reports take it.
#pragma once

#include "dockit/workshop.hpp"

namespace dockit {

struct SurveyRecord {
    Plan plan;
    FlightRange asked;
    Tally tally;

    /// It was stopped before it had flown all that was asked.
    [[nodiscard]] bool partial() const { return tally.flights < asked.count; }
};

inline bool any_partial(std::span<const SurveyRecord> surveys) {
    return std::any_of(surveys.begin(), surveys.end(), [](const SurveyRecord& survey) { return survey.partial(); });
}

/// The causes of at least one failure in these surveys, in their usual order.
std::vector<Cause> causes_in(std::span<const SurveyRecord> surveys);

/// What a search found, and how that and the game's own computer fly starts that it never saw.
struct SearchReport {
    Search search;
    SearchProgress found;
    SurveyRecord untouched, tuned;
};

/// Surveys both on the plan's first `flights`.
SearchReport report_on(const Search& search, const SearchProgress& found, std::uint64_t flights,
                       const SurveyOptions& options);

}  // namespace dockit
