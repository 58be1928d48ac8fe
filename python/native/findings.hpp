/// \file
/// What a survey found, in the form that executors send back and that plots are drawn from.
#pragma once

#include "recordings.hpp"
#include "survey/approach_map.hpp"
#include "survey/survey_record.hpp"

namespace dockit::python {

struct Findings {
    Tally tally;
    std::vector<Row> rows;  ///< Empty unless they were asked for.
    Recordings recordings;  ///< Empty unless the pilot was a policy.

    /// Without rows, memory must not grow, so only the examples' keys are kept.
    void trim_recordings() { recordings.trim(tally, rows.empty() ? 0 : Recordings::room); }
};

/// A view of one finished survey.
struct Surveyed {
    Plan plan;
    std::uint64_t first_flight;
    const Findings* findings;

    [[nodiscard]] SurveyRecord record() const {
        return {plan, {first_flight, findings->tally.flights}, findings->tally};
    }

    [[nodiscard]] const std::vector<Row>& rows() const {
        if (findings->rows.empty()) throw std::invalid_argument("this needs each flight: survey with per_flight=True");
        return findings->rows;
    }

    [[nodiscard]] ApproachMap map() const {
        ApproachMap map(plan);
        map.add(rows());
        return map;
    }
};

}  // namespace dockit::python
