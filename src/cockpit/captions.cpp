#include "cockpit/captions.hpp"

#include <algorithm>

namespace dockit::cockpit {
namespace {

constexpr double caption_height = 15;
constexpr double least_gap = 9;  // Pixels from a thing's centre to its caption.

bool overlap(Rect a, Rect b) { return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom(); }

}  // namespace

bool Captions::add(const Vec& point, double radius, std::string_view text, Colour colour) {
    const auto at = lens_.project(point);
    if (!at) return false;
    const double gap = std::max(least_gap, lens_.pixels(radius, point) + 3);
    const double width = canvas::text_width(text, small_text);
    // Above or below, it slides sideways to stay in the window.
    const Rect window = lens_.window();
    const double left = std::max(window.x + 2, std::min(at->x - width / 2, window.right() - 2 - width)) - at->x;
    const std::array<Point, 4> corners{{{left, -gap - caption_height},
                                        {left, gap},
                                        {gap + 3, -caption_height / 2},
                                        {-gap - 3 - width, -caption_height / 2}}};
    for (const Point corner : corners) {
        const Rect box{at->x + corner.x, at->y + corner.y, width, caption_height};
        if (!has_room(box)) continue;
        reserve(inset(box, -3, 0));
        reserve(inset({at->x, at->y, 0, 0}, -gap * 0.7, -gap * 0.7));  // The thing itself.
        captions_.push_back({box, std::string(text), colour});
        return true;
    }
    return false;
}

void Captions::draw() const {
    for (const Caption& caption : captions_) {
        lens_.list().fill(inset(caption.box, -2, 1), colours.background.faded(0.9 * caption.colour.alpha / 255));
        label(lens_.list(), left_middle(caption.box), caption.text, small_text, caption.colour);
    }
}

bool Captions::has_room(Rect box) const {
    const Rect window = lens_.window();
    return window.contains({box.x, box.y}) && window.contains({box.right(), box.bottom()}) &&
           std::none_of(taken_.begin(), taken_.end(), [&](Rect other) { return overlap(box, other); });
}

}  // namespace dockit::cockpit
