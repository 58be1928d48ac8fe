/// \file
/// What every plot is made of: a heading, charts with labelled axes, and a legend.
#pragma once

#include <string>
#include <vector>

#include "canvas/lettering.hpp"
#include "canvas/palette.hpp"
#include "plots/axis.hpp"
#include "scene/colours.hpp"
#include "text/labels.hpp"

namespace dockit::plots {

using canvas::Align;
using canvas::Anchor;
using canvas::Colour;
using canvas::DrawList;
using canvas::Point;
using canvas::Rect;

// In pixels.
inline constexpr int margin = 16;
inline constexpr int heading_height = 68;
inline constexpr int legend_row_height = 22;
inline constexpr double label_size = 13;
inline constexpr double note_size = 12;

/// A rectangle of the picture, with a quantity along each side.
struct Chart {
    Rect area;
    Axis across;
    Axis up;

    [[nodiscard]] Point at(double x, double y) const {
        return {area.x + across.share(x) * area.width, area.bottom() - up.share(y) * area.height};
    }
    /// The rectangle between two values on each axis.
    [[nodiscard]] Rect between(Range x, Range y) const;
    /// The ends of a line from the bottom to the top, at a value across.
    [[nodiscard]] std::array<Point, 2> upright(double x) const { return {at(x, up.range.low), at(x, up.range.high)}; }
    /// Widens one range about its middle, so that a unit is as long across as it is up.
    void equalise();
    /// The pixels in one unit across.
    [[nodiscard]] double zoom() const { return area.width / (across.range.high - across.range.low); }
};

/// What is left of a panel for a chart, after room for its title, marks and labels.
Rect chart_area(Rect panel);

/// A chart tall enough for bins of percentages, which divide `across` evenly.
Chart histogram_chart(Rect panel, const Axis& across, std::string label, std::span<const double> bins);

/// Equal panels in rows, below the heading.
struct Panels {
    /// A panel that is alone is made larger.
    Panels(std::size_t count, int panel_height);
    [[nodiscard]] Rect operator[](std::size_t index) const;

    int columns;
    Rect first;
    int width;   ///< Of the picture.
    int bottom;  ///< Of the last row.
};

enum class Symbol : std::uint8_t { line, dashes, patch, dot, ring, cross, diamond, arrow };

struct LegendEntry {
    Symbol symbol;
    Colour colour;
    std::string text;
};

class Figure {
public:
    Figure(int width, int height, const canvas::Palette& colours = canvas::light)
        : list(width, height, colours.background), palette(colours) {}
    /// With a legend added below that height.
    Figure(int width, int height, const std::vector<LegendEntry>& legend);

    void heading(std::string_view title, std::string_view detail);
    /// Small text. Returns its width.
    double note(Point at, std::string_view text, Align align = Align::left);
    /// A note on a patch of the background, moved sideways as far as it must be to stay within the chart.
    void tag(const Chart& chart, Point at, std::string_view text, Align align = Align::left);
    void symbol(Point at, Symbol symbol, Colour colour);

    /// Faint lines at the marks, to go under the data.
    void grid(const Chart& chart);
    /// The frame, marks and labels, with a title above and a remark opposite it.
    void axes(const Chart& chart, std::string_view title, std::string_view remark = {});
    void histogram(const Chart& chart, std::span<const double> bins, Colour colour);

    DrawList list;
    const canvas::Palette& palette;
};

/// A scenario's name, cut to a length that fits in a heading, or else such as "a flight begun 3,000 from the station".
std::string scenario_label(const Scenario& scenario);

}  // namespace dockit::plots
