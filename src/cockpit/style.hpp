/// \file
/// The cockpit's colours, pens and sizes of text, and the names that it takes from canvas and scene.
#pragma once

#include <algorithm>

#include "canvas/lettering.hpp"
#include "scene/colours.hpp"
#include "scene/scene.hpp"

namespace dockit::cockpit {

using canvas::Align;
using canvas::Anchor;
using canvas::Colour;
using canvas::DrawList;
using canvas::full_turn;
using canvas::Pen;
using canvas::Point;
using canvas::Rect;
using geometry::Vec;
using scene::Axes;
using scene::axes_along;
using scene::greatest;
using scene::least;
using scene::Moment;
using scene::Pose;
using scene::Scene;

inline constexpr const canvas::Palette& colours = canvas::dark;
inline constexpr Colour panel_colour = canvas::rgb(0x0b0e13);
inline constexpr Colour dim_colour = canvas::rgb(0x6b7581);   ///< Of what is there but does not apply now.
inline constexpr Colour ship_colour = canvas::rgb(0xcdb98c);  ///< Of the other ships. No phase has it.
inline constexpr Pen hull_pen{colours.ink, 1.5};
inline constexpr Pen rule_pen{colours.faint, 1};

inline constexpr double small_text = 11;
inline constexpr double body_text = 13;

/// Writes one line whose middle is at the height of `at`, and returns its width.
inline double label(DrawList& list, Point at, std::string_view text, double size, Colour colour,
                    Align align = Align::left) {
    return write(list, at, text, {.size = size, .colour = colour, .align = align, .anchor = Anchor::middle});
}

/// The same in bold, centred on `at`.
inline void bold_label(DrawList& list, Point at, std::string_view text, double size, Colour colour) {
    write(list, at, text, {size, colour, Align::centre, Anchor::middle, /*bold=*/true});
}

/// `size`, or as much less as makes `text` fit in `width`.
inline double size_to_fit(std::string_view text, double size, double width) {
    return size * std::clamp(width / std::max(1.0, canvas::text_width(text, size)), 0.1, 1.0);
}

/// The height of `text` when it is wrapped to `width`.
inline double paragraph_height(std::string_view text, double size, double width) {
    return static_cast<double>(canvas::wrapped(text, size, width).size()) * size * canvas::line_spacing;
}

/// Wraps `text` into `area`, half way up it, and smaller than `size` if that is the only way to fit it.
inline void paragraph(DrawList& list, Rect area, std::string_view text, double size, Colour colour,
                      Align align = Align::left) {
    constexpr double least_size = 8;
    while (size > least_size && paragraph_height(text, size, area.width) > area.height + 1) --size;
    const double pitch = size * canvas::line_spacing;
    Point at{area.x + canvas::share_before(align) * area.width,
             area.centre().y - (paragraph_height(text, size, area.width) - pitch) / 2};
    for (const std::string_view line : canvas::wrapped(text, size, area.width)) {
        label(list, at, canvas::shortened(line, size, area.width + 1), size, colour, align);
        at = at + Point(0, pitch);
    }
}

constexpr Rect inset(Rect rect, double across, double down) {
    return {rect.x + across, rect.y + down, rect.width - 2 * across, rect.height - 2 * down};
}

// Each of these takes a strip off one side of `rect`, and returns the strip.
constexpr Rect cut_top(Rect& rect, double height) {
    rect.y += height;
    rect.height -= height;
    return {rect.x, rect.y - height, rect.width, height};
}
constexpr Rect cut_bottom(Rect& rect, double height) {
    rect.height -= height;
    return {rect.x, rect.bottom(), rect.width, height};
}
constexpr Rect cut_left(Rect& rect, double width) {
    rect.x += width;
    rect.width -= width;
    return {rect.x - width, rect.y, width, rect.height};
}
constexpr Rect cut_right(Rect& rect, double width) {
    rect.width -= width;
    return {rect.right(), rect.y, width, rect.height};
}

constexpr Point left_middle(Rect rect) { return {rect.x, rect.centre().y}; }
constexpr Point right_middle(Rect rect) { return {rect.right(), rect.centre().y}; }

}  // namespace dockit::cockpit
