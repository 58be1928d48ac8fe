#include "plots/plots.hpp"

#include <fmt/format.h>

#include "plots/bands.hpp"
#include "text/workshop.hpp"

namespace dockit::plots {
namespace {

using text::workshop_measures;

constexpr int sweep_panel_height = 340;

/// Each value has a strip of the axis to itself, which reaches half way to its neighbours.
Range strip_of(const Variation& variation, std::size_t index) {
    const auto& values = variation.values;
    const auto half_gap = [&](std::size_t after) {
        if (values.size() == 1) return variation.constant->step / 2.0;
        after = std::clamp<std::size_t>(after, 1, values.size() - 1);
        return (values[after] - values[after - 1]) / 2.0;
    };
    return {values[index] - half_gap(index), values[index] + half_gap(index + 1)};
}

Axis axis_of(const Variation& variation) {
    return {.label = fmt::format("{} ({})", variation.constant->name, variation.constant->unit),
            .range = {strip_of(variation, 0).low, strip_of(variation, variation.values.size() - 1).high},
            .marked = Marked::whole};
}

/// The game's own value, if the sweep covers it.
std::optional<double> own_value(const Variation& variation, const Rules& game) {
    const int own = game.*variation.constant->field;
    if (own < variation.values.front() || own > variation.values.back()) return std::nullopt;
    return own;
}

/// The least and the most that was measured, of the values above 0.
Range extent(const text::Measure& measure, std::span<const SurveyRecord> surveys) {
    std::optional<Range> range;
    for (const SurveyRecord& survey : surveys) {
        if (const double value = measure.value(survey.tally).value_or(0); value > 0) take_in(range, value);
    }
    return range.value_or(Range{1, 1});
}

std::string lowest(const text::Measure& measure, std::span<const Variation> variations,
                   std::span<const SurveyRecord> surveys) {
    const SurveyRecord* best = nullptr;
    for (const SurveyRecord& survey : surveys) {
        const auto value = measure.value(survey.tally);
        if (value && (best == nullptr || value < measure.value(best->tally))) best = &survey;
    }
    if (best == nullptr) return {};
    const auto value = [&](std::size_t i) { return best->plan.tuning.get(variations[i].constant->name).value_or(0); };
    const std::string where =
        variations.size() == 1 ? fmt::format("{}", value(0)) : fmt::format("{} across, {} up", value(1), value(0));
    return fmt::format("lowest {} at {}", measure.figure(best->tally), where);
}

Chart draw_curve(Figure& figure, Rect panel, const text::Measure& measure, const Variation& variation,
                 std::span<const SurveyRecord> surveys) {
    const bool is_share = measure.count != nullptr;
    const double unit = is_share ? 100 : 1;
    const auto [least, most] = extent(measure, surveys);
    const double top = is_share ? std::min(1.0, 1.25 * most) : 1.25 * most;
    // On an even scale, one bad value would flatten all the good ones.
    const bool wide = most > 20 * least;
    const Range shown = {wide ? least / 2 : 0, top};
    Chart chart = {chart_area(panel),
                   axis_of(variation),
                   {is_share ? "Share of flights" : "Ticks",
                    {unit * shown.low, unit * shown.high},
                    wide ? Scale::logarithmic : Scale::linear,
                    is_share ? "%" : ""}};
    figure.grid(chart);
    if (const auto own = own_value(variation, *surveys.front().plan.game))
        figure.list.dashed(chart.upright(*own), {figure.palette.ink, 1.2}, 4);

    std::vector<Point> curve;
    for (std::size_t i = 0; i < surveys.size(); ++i) {
        const auto at = [&](double y) {
            return chart.at(variation.values[i], unit * std::clamp(y, shown.low, shown.high));
        };
        const auto value = measure.value(surveys[i].tally);
        const auto interval = measure.range(surveys[i].tally);
        curve.push_back(value ? at(*value) : canvas::pen_up);
        if (!value || !interval) continue;
        figure.list.line(at(interval->low), at(interval->high), {figure.palette.sky, 3});
        figure.list.disc(at(*value), 2.5, figure.palette.blue);
    }
    figure.list.polyline(curve, {figure.palette.blue, 1.5});
    return chart;
}

Chart draw_cells(Figure& figure, Rect panel, const text::Measure& measure, std::span<const Variation> variations,
                 std::span<const SurveyRecord> surveys) {
    const Variation& up = variations[0];
    const Variation& across = variations[1];
    Chart chart = {chart_area(panel), axis_of(across), axis_of(up)};
    const Range range = extent(measure, surveys);
    const Bands bands = measure.count != nullptr ? share_bands(range) : time_bands(range);
    for (std::size_t i = 0; i < surveys.size(); ++i) {
        const auto value = measure.value(surveys[i].tally);
        if (!value) continue;
        const Rect cell =
            chart.between(strip_of(across, i % across.values.size()), strip_of(up, i / across.values.size()));
        // On whole pixels, so that no seam shows.
        const double left = std::round(cell.x);
        const double top = std::round(cell.y);
        figure.list.fill(Rect{left, top, std::round(cell.right()) - left, std::round(cell.bottom()) - top},
                         bands.colour(bands.of(*value)));
    }
    const Rules& game = *surveys.front().plan.game;
    const auto x = own_value(across, game);
    const auto y = own_value(up, game);
    if (x && y) figure.symbol(chart.at(*x, *y), Symbol::ring, figure.palette.ink);
    draw_colour_bar(figure, bands, measure.count != nullptr ? "no flights" : "none docked",
                    {panel.x, panel.bottom(), panel.width, colour_bar_height});
    return chart;
}

}  // namespace

DrawList sweep_plot(std::span<const Variation> variations, std::span<const SurveyRecord> surveys) {
    using canvas::light;
    const bool curves = variations.size() == 1;
    const Panels panels(workshop_measures.size(), sweep_panel_height);
    Figure figure = curves ? Figure(panels.width, panels.bottom,
                                    {{Symbol::dot, light.blue, "measured"},
                                     {Symbol::line, light.sky, "95% interval"},
                                     {Symbol::dashes, light.ink, "the game's own value"}})
                           : Figure(panels.width, panels.bottom + colour_bar_height,
                                    {{Symbol::ring, light.ink, "the game's own values"}});
    figure.heading(text::sweep_title(variations, surveys.front().plan), text::sweep_label(variations, surveys));
    for (std::size_t i = 0; i < workshop_measures.size(); ++i) {
        const text::Measure& measure = workshop_measures[i];
        Chart chart = curves ? draw_curve(figure, panels[i], measure, variations[0], surveys)
                             : draw_cells(figure, panels[i], measure, variations, surveys);
        figure.axes(chart, measure.name, lowest(measure, variations, surveys));
    }
    return std::move(figure.list);
}

}  // namespace dockit::plots
