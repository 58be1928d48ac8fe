#include "survey/survey_record.hpp"

namespace dockit {

std::vector<Cause> causes_in(std::span<const SurveyRecord> surveys) {
    std::vector<Cause> causes;
    for (std::size_t index = 0; index < names<Cause>.size(); ++index) {
        const auto cause = static_cast<Cause>(index);
        const auto met = [&](const SurveyRecord& survey) { return survey.tally.count(cause) > 0; };
        if (cause != Cause::none && std::any_of(surveys.begin(), surveys.end(), met)) causes.push_back(cause);
    }
    return causes;
}

}  // namespace dockit
