#include "plots/figure.hpp"

#include <algorithm>

#include "text/labels.hpp"

namespace dockit::plots {
namespace {

// In pixels.
constexpr double room_left = 76;
constexpr double room_right = 22;
constexpr double room_above = 28;
constexpr double room_below = 50;
constexpr double mark_length = 4;
constexpr double symbol_room = 26;

std::vector<Mark> marks_across(const Chart& chart) {
    const double longest = std::max(canvas::text_width(text::grouped(chart.across.range.low), note_size),
                                    canvas::text_width(text::grouped(chart.across.range.high), note_size));
    return chart.across.marks(chart.area.width / (longest + 26));
}

std::vector<Mark> marks_up(const Chart& chart) { return chart.up.marks(std::min(8.0, chart.area.height / 26)); }

/// The middle of a pixel, where a thin line is sharp.
double sharp(double position) { return std::floor(position) + 0.5; }

double x_of(const Chart& chart, const Mark& mark) { return sharp(chart.at(mark.value, chart.up.range.low).x); }
double y_of(const Chart& chart, const Mark& mark) { return sharp(chart.at(chart.across.range.low, mark.value).y); }

/// Where each entry begins, from the legend's top.
std::vector<Point> legend_places(const std::vector<LegendEntry>& entries, int width) {
    constexpr double gap = 20;
    std::vector<Point> places;
    Point next(margin, legend_row_height / 2.0);
    for (const LegendEntry& entry : entries) {
        const double length = symbol_room + canvas::text_width(entry.text, note_size);
        if (!places.empty() && next.x + length > width - margin) next = Point(margin, next.y + legend_row_height);
        places.push_back(next);
        next = next + Point(length + gap, 0);
    }
    return places;
}

void widen(Range& range, double width) {
    const double middle = (range.low + range.high) / 2;
    range = {middle - width / 2, middle + width / 2};
}

}  // namespace

Rect Chart::between(Range x, Range y) const {
    const Point top_left = at(x.low, y.high);
    const Point size = at(x.high, y.low) - top_left;
    return {top_left.x, top_left.y, size.x, size.y};
}

void Chart::equalise() {
    const double units_per_pixel = std::max(1 / zoom(), (up.range.high - up.range.low) / area.height);
    widen(across.range, units_per_pixel * area.width);
    widen(up.range, units_per_pixel * area.height);
}

Rect chart_area(Rect panel) {
    return {panel.x + room_left, panel.y + room_above, std::max(1.0, panel.width - room_left - room_right),
            std::max(1.0, panel.height - room_above - room_below)};
}

Chart histogram_chart(Rect panel, const Axis& across, std::string label, std::span<const double> bins) {
    const double tallest = std::max(1.0, *std::max_element(bins.begin(), bins.end()));
    return {chart_area(panel), across, {std::move(label), {0, std::min(100.0, 1.1 * tallest)}, Scale::linear, "%"}};
}

Panels::Panels(std::size_t count, int panel_height)
    : columns(count == 4 ? 2 : std::clamp(static_cast<int>(count), 1, 3)),
      first{margin / 2.0, heading_height, count == 1 ? 702.0 : 450.0,
            std::round(panel_height * (count == 1 ? 1.2 : 1))},
      width(columns * static_cast<int>(first.width) + margin),
      bottom(static_cast<int>((*this)[count - 1].bottom())) {}

Rect Panels::operator[](std::size_t index) const {
    const auto [row, column] = std::div(static_cast<int>(index), columns);
    return {first.x + column * first.width, first.y + row * first.height, first.width, first.height};
}

Figure::Figure(int width, int height, const std::vector<LegendEntry>& legend)
    : Figure(width, height + static_cast<int>(legend_places(legend, width).back().y) + legend_row_height) {
    const std::vector<Point> places = legend_places(legend, width);
    for (std::size_t i = 0; i < legend.size(); ++i) {
        const Point place = places[i] + Point(0, height);
        symbol(place + Point(10, 0), legend[i].symbol, legend[i].colour);
        note(place + Point(symbol_room, 0), legend[i].text);
    }
}

void Figure::heading(std::string_view title, std::string_view detail) {
    constexpr double title_size = 19;
    const double room = list.width() - 2 * margin;
    write(list, {margin, 30}, canvas::shortened(title, title_size, room),
          {.size = title_size, .colour = palette.ink, .bold = true});
    // A long line shrinks a little, and then takes up to three lines, which is enough for any tuning.
    const double size = std::clamp(label_size * room / (canvas::text_width(detail, label_size) + 1), 10.0, label_size);
    std::vector<std::string_view> lines = canvas::wrapped(detail, size, room);
    lines.resize(std::min<std::size_t>(lines.size(), 3));
    double y = lines.size() > 1 ? 47 : 52;
    for (const std::string_view line : lines) {
        write(list, {margin, y}, canvas::shortened(line, size, room), {.size = size, .colour = palette.muted});
        y += size + 3;
    }
}

double Figure::note(Point at, std::string_view text, Align align) {
    return write(list, at, text, {note_size, palette.ink, align, Anchor::middle});
}

void Figure::tag(const Chart& chart, Point at, std::string_view text, Align align) {
    constexpr double padding = 3;
    const double width = canvas::text_width(text, note_size);
    const double wanted = at.x - canvas::share_before(align) * width;
    const double left = std::max(chart.area.x + padding, std::min(wanted, chart.area.right() - padding - width));
    list.fill(Rect{left - 1, at.y - 7.0, width + 2, 15}, palette.background.faded(0.75));
    note({left, at.y}, text);
}

void Figure::symbol(Point at, Symbol symbol, Colour colour) {
    const Point half(9, 0);
    switch (symbol) {
        case Symbol::line:
            return list.line(at - half, at + half, {colour, 3});
        case Symbol::dashes:
            return list.dashed(std::array{at - half, at + half}, {colour, 1.2}, 3.6);
        case Symbol::patch:
            return list.fill(Rect{at.x - half.x, at.y - 6.0, 2.0 * half.x, 12}, colour);
        case Symbol::dot:
            return list.disc(at, 4, colour);
        case Symbol::ring:
            list.disc(at, 4, palette.background);
            return list.circle(at, 4, {colour, 1.6});
        case Symbol::diamond:
            return list.outline(std::array{at + Point(-5, 0), at + Point(0, -5), at + Point(5, 0), at + Point(0, 5)},
                                {colour, 1.4});
        case Symbol::arrow:
            return list.fill({at + Point(7, 0), at + Point(-6, -6), at + Point(-3, 0), at + Point(-6, 6)}, colour);
        case Symbol::cross:
            list.disc(at, 7, palette.background.faded(0.8));
            return list.polyline(
                {at + Point(-4, -4), at + Point(4, 4), canvas::pen_up, at + Point(-4, 4), at + Point(4, -4)},
                {colour, 2});
    }
}

void Figure::grid(const Chart& chart) {
    const Rect& area = chart.area;
    for (const Mark& mark : marks_across(chart)) {
        list.line({x_of(chart, mark), area.y}, {x_of(chart, mark), area.bottom()}, {palette.faint});
    }
    for (const Mark& mark : marks_up(chart)) {
        list.line({area.x, y_of(chart, mark)}, {area.right(), y_of(chart, mark)}, {palette.faint});
    }
}

void Figure::axes(const Chart& chart, std::string_view title, std::string_view remark) {
    const Rect& area = chart.area;
    const canvas::Pen pen{palette.muted};
    list.outline(Rect{sharp(area.x), sharp(area.y), area.width, area.height}, pen);
    for (const Mark& mark : marks_across(chart)) {
        const Point foot(x_of(chart, mark), area.bottom() + mark_length);
        list.line(foot, foot - Point(0, mark_length - 1), pen);
        write(list, foot + Point(0, 5), mark.text, {note_size, palette.muted, Align::centre, Anchor::top});
    }
    for (const Mark& mark : marks_up(chart)) {
        const Point tip(area.x - mark_length, y_of(chart, mark));
        list.line(tip, tip + Point(mark_length, 0), pen);
        write(list, tip - Point(3, 0), mark.text, {note_size, palette.muted, Align::right, Anchor::middle});
    }
    write(list, {area.centre().x, area.bottom() + 37}, chart.across.label, {label_size, palette.ink, Align::centre});
    write(list, {area.x - room_left + 12, area.centre().y}, chart.up.label,
          {.size = label_size, .colour = palette.ink, .align = Align::centre, .upward = true});
    const double used = write(list, {area.x, area.y - 9}, title, {.size = 14, .colour = palette.ink, .bold = true});
    write(list, {area.right(), area.y - 9}, canvas::shortened(remark, note_size, std::max(0.0, area.width - used - 8)),
          {note_size, palette.ink, Align::right});
}

void Figure::histogram(const Chart& chart, std::span<const double> bins, Colour colour) {
    const double width = chart.area.width / static_cast<double>(bins.size());
    double left = chart.area.x;
    std::vector<Point> steps{{left, chart.area.bottom()}};
    for (const double bin : bins) {
        const double top = chart.at(chart.across.range.low, bin).y;
        steps.insert(steps.end(), {{left, top}, {left + width, top}});
        left += width;
    }
    steps.emplace_back(left, chart.area.bottom());
    list.fill(steps, colour);
}

std::string scenario_label(const Scenario& scenario) {
    constexpr double most_ems = 26;
    if (scenario.name.empty()) return "a flight begun " + text::in_words(text::whereabouts(scenario.start));
    return canvas::shortened(scenario.name, 1, most_ems);
}

}  // namespace dockit::plots
