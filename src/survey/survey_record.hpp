/// \file
/// What one survey found, as pictures and reports take it.
#pragma once

#include "dockit/survey.hpp"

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

}  // namespace dockit
