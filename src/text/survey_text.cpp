#include <fmt/format.h>
#include <fmt/ranges.h>

#include "text/labels.hpp"
#include "text/survey_summary.hpp"
#include "text/table.hpp"

namespace dockit::text {
namespace {

std::string laid_out(const std::vector<Section>& sections) {
    Table table;
    for (const Section& section : sections) {
        table.emplace_back();
        table.push_back(section.front());
        for (const Line& line : std::span(section).subspan(1)) table.emplace_back(line).front().insert(0, 2, ' ');
    }
    return in_columns(table, '<' + std::string(table.back().size() - 1, '>'));
}

}  // namespace

std::string survey_text(std::span<const SurveyRecord> surveys, ReplayCommand replay) {
    std::string text = survey_title(surveys) + ": " + survey_label(surveys.front().plan, any_partial(surveys)) + '\n';
    for (const std::string& remark : remarks(surveys)) text += remark + '\n';
    text += laid_out(summary_table(surveys));

    const std::vector<Replays> groups = replays(surveys, surveys.size() == 1 ? Tally::examples_kept : 1, replay);
    if (!groups.empty()) text += "\nReplay a failure\n";
    for (const Replays& group : groups)
        text += fmt::format("  {}\n    {}\n", group.heading, fmt::join(group.commands, "\n    "));
    return text;
}

}  // namespace dockit::text
