/// \file
/// Measuring draw lists.
#pragma once

#include <algorithm>
#include <bit>

#include "canvas/draw_list.hpp"

namespace dockit::test {

/// The smallest rectangle round some points, of which at least one must not be a `pen_up`.
inline canvas::Rect bounds(std::span<const canvas::Point> points) {
    canvas::Point low(1e30, 1e30), high(-1e30, -1e30);
    for (const canvas::Point point : points) {
        if (lifts_pen(point)) continue;
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

/// A lifted pen is the one NaN that belongs in a picture, and its bits tell it from one that arithmetic made.
inline bool is_finite(canvas::Point point) {
    return (std::isfinite(point.x) && std::isfinite(point.y)) ||
           std::bit_cast<std::uint64_t>(point) == std::bit_cast<std::uint64_t>(canvas::pen_up);
}

/// Whether everything that is not clipped lies within the picture. A point that is not a number lies nowhere.
inline bool stays_on_page(const canvas::DrawList& list) {
    const canvas::Rect page{0, 0, 1.0 * list.width(), 1.0 * list.height()};
    bool clipped = false;
    for (const canvas::Shape& shape : list.shapes()) {
        if (shape.kind == canvas::Shape::Kind::clip) clipped = shape.count > 0;
        for (const canvas::Point point : list.points(shape)) {
            if (!is_finite(point) || !(clipped || lifts_pen(point) || page.contains(point))) return false;
        }
    }
    return true;
}

inline bool uses(const canvas::DrawList& list, canvas::Colour colour) {
    return std::ranges::any_of(list.shapes(), [&](const canvas::Shape& shape) { return shape.colour == colour; });
}

}  // namespace dockit::test
