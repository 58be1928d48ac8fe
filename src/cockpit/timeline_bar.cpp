#include "cockpit/parts.hpp"

#include <algorithm>
#include <cmath>

namespace dockit::cockpit {
namespace {

constexpr double strip_height = 10;
constexpr double strip_column = 2;

}  // namespace

void draw_timeline_bar(DrawList& list, Rect area, const Timeline& timeline) {
    const Rect strip = inset(area, 0, (area.height - strip_height) / 2);
    const std::span<const Crumb> crumbs = timeline.crumbs();
    list.fill(strip, colours.faint);

    const std::size_t columns = std::min(crumbs.size(), static_cast<std::size_t>(strip.width / strip_column));
    const auto phase_at = [&](std::size_t column) {
        return crumbs[std::uint64_t{column} * crumbs.size() / columns].phase();
    };
    const auto x_at = [&](std::size_t column) {
        return std::round(strip.x + strip.width * static_cast<double>(column) / static_cast<double>(columns));
    };
    for (std::size_t first = 0, end = 1; first < columns; ++end) {
        if (end < columns && phase_at(end) == phase_at(first)) continue;
        list.fill({x_at(first), strip.y, x_at(end) - x_at(first), strip.height},
                  scene::colour_of(phase_at(first), colours));
        first = end;
    }

    const double now = strip.x + strip.width * timeline.now().position / std::max(1, timeline.furthest().position);
    list.fill({now, strip.y, strip.right() - now + 1, strip.height}, colours.background.faded(0.55));
    list.line({now, strip.y - 5}, {now, strip.bottom() + 5}, {colours.background, 8});
    list.line({now, strip.y - 5}, {now, strip.bottom() + 5}, {colours.ink, 4});
}

int position_at(double x, Rect area, const Timeline& timeline) {
    return static_cast<int>(
        std::lround(std::clamp((x - area.x) / area.width, 0.0, 1.0) * timeline.furthest().position));
}

}  // namespace dockit::cockpit
