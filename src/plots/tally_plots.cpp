#include "plots/plots.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "plots/figure.hpp"
#include "text/labels.hpp"

namespace dockit::plots {
namespace {

using canvas::light;

constexpr int time_bins = 80;

/// From the quickest docking of any survey to the slowest, with a little room at each end.
Range ticks_range(std::span<const SurveyRecord> surveys) {
    std::optional<Range> range;
    for (const SurveyRecord& survey : surveys) {
        for (const auto& [ticks, count] : survey.tally.docking_ticks) take_in(range, std::max(ticks, 1));
    }
    return range ? Range{std::max(1.0, range->low / 1.2), range->high * 1.2 + 1} : Range{100, 10'000};
}

/// The percentage of all flights that docked in each bin of the axis.
std::vector<double> time_histogram(const Tally& tally, const Axis& axis) {
    std::vector<double> bins(time_bins);
    for (const auto& [ticks, count] : tally.docking_ticks) {
        bins.at(static_cast<std::size_t>(axis.share(ticks) * time_bins)) += 100 * text::share_of(count, tally.flights);
    }
    return bins;
}

void draw_times(Figure& figure, Rect panel, const SurveyRecord& survey, const Axis& axis) {
    const std::vector<double> bins = time_histogram(survey.tally, axis);
    const Chart chart = histogram_chart(panel, axis, "Flights", bins);
    figure.grid(chart);
    figure.histogram(chart, bins, light.sky);
    std::string remark = "none docked";
    const auto median = survey.tally.percentile(50);
    const auto slow = survey.tally.percentile(95);
    if (median && slow) {
        figure.list.polyline(chart.upright(*median), {light.ink, 2});
        figure.list.dashed(chart.upright(*slow), {light.ink, 1.2}, 4);
        remark = fmt::format("median {}, 95% within {}", text::grouped(*median), text::grouped(*slow));
    }
    figure.axes(chart, text::pilot_label(survey.plan), remark);
}

Colour colour_of(Cause cause) {
    return cause == Cause::stall ? light.sky : cause == Cause::planet ? light.blue : light.orange;
}

double longest_bar(std::span<const SurveyRecord> surveys, std::span<const Cause> causes) {
    double longest = 0;
    for (const SurveyRecord& survey : surveys) {
        if (survey.tally.flights == 0) continue;
        for (const Cause cause : causes) {
            longest = std::max(longest, 100 * interval95(survey.tally.count(cause), survey.tally.flights).high);
        }
    }
    return longest > 0 ? longest : 1;
}

void draw_bar(Figure& figure, const Chart& chart, double row, const Tally& tally, Cause cause) {
    const double share = text::share_of(tally.count(cause), tally.flights);
    Point end = chart.at(0, row);
    write(figure.list, end - Point(8, 0), text::cause_label(cause),
          {label_size, light.ink, Align::right, Anchor::middle});
    if (share > 0) {
        const Range interval = interval95(tally.count(cause), tally.flights);
        figure.list.fill(chart.between({0, 100 * share}, {row - 0.32, row + 0.32}), colour_of(cause));
        end = chart.at(100 * interval.high, row);
        figure.list.line(chart.at(100 * interval.low, row), end, {light.ink, 2});
    }
    figure.note(end + Point(6, 0), share > 0 ? text::percent(share) : "none");
}

void draw_causes(Figure& figure, Rect panel, const SurveyRecord& survey, std::span<const Cause> causes,
                 double longest) {
    constexpr double room_for_names = 66;
    constexpr double room_for_shares = 64;
    const Rect area = chart_area({panel.x + room_for_names, panel.y, panel.width - room_for_names, panel.height});
    const double rows = std::max(1.0, static_cast<double>(causes.size()));
    const Chart chart{
        area,
        {"Share of all flights", {0, longest * area.width / (area.width - room_for_shares)}, Scale::linear, "%"},
        {.label = "", .range = {-0.2, rows + 0.2}, .marked = Marked::never}};
    figure.grid(chart);
    for (std::size_t i = 0; i < causes.size(); ++i) {
        draw_bar(figure, chart, rows - 0.5 - static_cast<double>(i), survey.tally, causes[i]);
    }
    if (causes.empty()) figure.note(area.centre(), "No flight failed", Align::centre);
    figure.axes(chart, text::pilot_label(survey.plan), text::grouped(survey.tally.flights) + " flights");
}

}  // namespace

DrawList docking_times(std::span<const SurveyRecord> surveys) {
    const Panels panels(surveys.size(), 260);
    Figure figure(panels.width, panels.bottom,
                  {{Symbol::patch, light.sky, "flights that docked"},
                   {Symbol::line, light.ink, "their median"},
                   {Symbol::dashes, light.ink, "their 95th percentile"}});
    figure.heading("Time to dock", text::survey_label(surveys.front().plan, any_partial(surveys)));
    const Axis axis{fmt::format("Ticks, at {} a second", ticks_per_second), ticks_range(surveys), Scale::logarithmic};
    for (std::size_t i = 0; i < surveys.size(); ++i) draw_times(figure, panels[i], surveys[i], axis);
    return std::move(figure.list);
}

DrawList failure_causes(std::span<const SurveyRecord> surveys) {
    const std::vector<Cause> causes = causes_in(surveys);
    const Panels panels(surveys.size(), 90 + 26 * std::max(2, static_cast<int>(causes.size())));
    Figure figure(panels.width, panels.bottom,
                  {{Symbol::patch, colour_of(Cause::back_of_station), "crashed"},
                   {Symbol::patch, colour_of(Cause::planet), "hit the planet"},
                   {Symbol::patch, colour_of(Cause::stall), "timed out"},
                   {Symbol::line, light.ink, "95% interval"}});
    figure.heading("Why flights fail", text::survey_label(surveys.front().plan, any_partial(surveys)));
    const double longest = longest_bar(surveys, causes);
    for (std::size_t i = 0; i < surveys.size(); ++i) draw_causes(figure, panels[i], surveys[i], causes, longest);
    return std::move(figure.list);
}

}  // namespace dockit::plots
