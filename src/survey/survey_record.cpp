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

SearchReport report_on(const Search& search, const SearchProgress& found, std::uint64_t flights,
                       const SurveyOptions& options) {
    const auto measured = [&](const Tuning& tuning) {
        const Plan plan = with_only(search.plan, tuning);
        return SurveyRecord{plan, {0, flights}, survey(plan, {0, flights}, options)};
    };
    return {search, found, measured({}), measured(found.best)};
}

}  // namespace dockit
