// Everything on the page is a number or one of dockit's own words, so nothing needs escaping.

#include "plots/plots.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "canvas/paint.hpp"
#include "text/labels.hpp"
#include "text/survey_summary.hpp"

namespace dockit::plots {
namespace {

using text::Line;
using text::Section;

constexpr std::string_view style_sheet = R"(
body { margin: 0 auto; padding: 1rem; max-width: 86rem; width: fit-content; font: 16px/1.5 system-ui, sans-serif;
       color: #1b1f24; background: #fff; }
h1 { margin-bottom: 0; }
h2 { margin: 2.5rem 0 0; }
p, figcaption { max-width: 44rem; }
figure { margin: 2.5rem 0; }
figcaption, .detail { color: #5b6470; }
svg { max-width: 100%; height: auto; }
.wide { overflow-x: auto; max-width: calc(100vw - 2rem); }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 0.1rem 0 0.1rem 1.4rem; text-align: right; white-space: pre; font-weight: normal; }
th:first-child { padding-left: 0; text-align: left; }
th[scope=col] { padding-top: 1.2rem; border-bottom: 1px solid #5b6470; font-weight: 600; }
h3 { margin: 1rem 0 0.25rem; font-size: 1rem; }
pre { margin: 0; padding: 0.5rem 0.75rem; background: #f3f5f7; white-space: pre-wrap; }
)";

std::string table_html(std::span<const Section> table) {
    std::string html = "<div class=\"wide\"><table>\n";
    for (const Section& section : table) {
        html += fmt::format("<tbody><tr><th scope=\"col\">{}</th></tr>\n",
                            fmt::join(section.front(), "</th><th scope=\"col\">"));
        for (const Line& line : std::span(section).subspan(1)) {
            html += fmt::format("<tr><th scope=\"row\">{}</th><td>{}</td></tr>\n", line.front(),
                                fmt::join(line.begin() + 1, line.end(), "</td><td>"));
        }
        html += "</tbody>\n";
    }
    return html + "</table></div>\n";
}

std::string figure_html(const canvas::DrawList& picture, std::string_view name, std::string_view caption) {
    const std::string svg = canvas::svg(picture);
    return fmt::format(
        "<figure><div role=\"img\" aria-label=\"{0}\">{1}</div>\n<figcaption><b>{0}.</b> {2}</figcaption></figure>\n",
        name, std::string_view(svg).substr(svg.find("<svg")), caption);
}

std::string figures_html(std::span<const SurveyRecord> surveys, std::span<const ApproachMap> maps) {
    const bool partial = any_partial(surveys);
    return figure_html(crash_maps(maps, partial), "Crash map",
                       "The share of the flights from each starting angle and distance that hit the station or the "
                       "planet. A flight that runs out of ticks is not a crash.") +
           figure_html(time_maps(maps, partial), "Time map",
                       "The median time of the flights from each starting angle and distance that docked.") +
           figure_html(docking_times(surveys), "Distribution of docking times",
                       "The share of all flights that docked after each length of time, on a logarithmic scale.") +
           figure_html(failure_causes(surveys), "Causes", "Each flight that did not dock has one cause.");
}

std::string replays_html(std::span<const SurveyRecord> surveys, text::ReplayCommand replay) {
    std::string html;
    for (const text::Replays& group : text::replays(surveys, Tally::examples_kept, replay)) {
        html += fmt::format("<h3>{}</h3>\n<pre>{}</pre>\n", group.heading, fmt::join(group.commands, "\n"));
    }
    return html.empty() ? html : "<h2>Replay a failure</h2>\n" + html;
}

}  // namespace

std::string report_page(std::span<const SurveyRecord> surveys, std::span<const ApproachMap> maps,
                        text::ReplayCommand replay) {
    std::string page = fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>dockit: {0}</title>
<style>{1}</style>
</head>
<body>
<h1>{0}</h1>
<p class="detail">{2}</p>
)",
                                   text::survey_title(surveys), style_sheet,
                                   text::survey_label(surveys.front().plan, any_partial(surveys)));
    for (const std::string& remark : text::remarks(surveys)) page += fmt::format("<p>{}</p>\n", remark);
    const std::vector<Section> table = text::summary_table(surveys);
    page += table_html(std::span(table).first(1)) + figures_html(surveys, maps) + replays_html(surveys, replay);
    return page + "<h2>In detail</h2>\n" + table_html(std::span(table).subspan(1)) + "</body>\n</html>\n";
}

}  // namespace dockit::plots
