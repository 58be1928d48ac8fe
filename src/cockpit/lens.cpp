#include "cockpit/lens.hpp"

#include <algorithm>
#include <cmath>

namespace dockit::cockpit {
namespace {

constexpr double nearest = 2;               // Units. Anything nearer to the eye is cut off.
constexpr double original_shape = 4.0 / 3;  // The original's view is 256 by 192, at a focal length of 256.
constexpr double overscan = 4;              // Pixels past the window's edge, so that the ends of strokes are not seen.

}  // namespace

Lens::Lens(DrawList& list, const Pose& eye, Rect window)
    : list_(list), eye_(eye), window_(window), focal_length_(focal_length(window)) {
    const double across = (window.width / 2 + overscan) / focal_length_;
    const double down = (window.height / 2 + overscan) / focal_length_;
    bounds_ = {
        {{{0, 0, 1}, nearest}, {{1, 0, across}, 0}, {{-1, 0, across}, 0}, {{0, 1, down}, 0}, {{0, -1, down}, 0}}};
}

double Lens::focal_length(Rect window) { return std::max(1.0, std::min(window.width, window.height * original_shape)); }

std::optional<Point> Lens::project(const Vec& point) const {
    const Vec local = eye_.local(point);
    const auto hides = [&](const Plane& plane) { return plane.height(local) < 0; };
    if (std::any_of(bounds_.begin(), bounds_.end(), hides)) return std::nullopt;
    return flatten(local);
}

double Lens::pixels(double length, const Vec& point) const {
    return length * focal_length_ / std::max(nearest, distance(point, eye_.position));
}

void Lens::fill(std::span<const Vec> corners, Colour colour) const {
    std::vector<Vec> kept;
    std::vector<Vec> polygon;
    for (const Vec& corner : corners) kept.push_back(eye_.local(corner));
    for (const Plane& plane : bounds_) {
        polygon.swap(kept);
        kept.clear();
        for (std::size_t i = 0; i < polygon.size(); ++i) {
            const Vec& next = polygon[(i + 1) % polygon.size()];
            const double from = plane.height(polygon[i]);
            const double to = plane.height(next);
            if (from >= 0) kept.push_back(polygon[i]);
            if ((from >= 0) != (to >= 0)) kept.push_back(mix(polygon[i], next, from / (from - to)));
        }
    }
    if (kept.empty()) return;
    std::vector<Point> flat(kept.size());
    std::transform(kept.begin(), kept.end(), flat.begin(), [&](const Vec& corner) { return flatten(corner); });
    list_.fill(flat, colour);
}

std::vector<Point> Lens::visible_parts(std::span<const Vec> points) const {
    std::vector<Point> parts;
    parts.reserve(points.size());
    bool joined = false;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec a = eye_.local(points[i - 1]);
        const Vec b = eye_.local(points[i]);
        double enters = 0;
        double leaves = 1;
        for (const Plane& plane : bounds_) {
            const double from = plane.height(a);
            const double to = plane.height(b);
            if (from < 0) enters = std::max(enters, to < 0 ? 1 : from / (from - to));
            if (to < 0) leaves = std::min(leaves, from < 0 ? 0 : from / (from - to));
        }
        if (enters < leaves) {
            if (!joined && !parts.empty()) parts.push_back(canvas::pen_up);
            if (!joined) parts.push_back(flatten(mix(a, b, enters)));
            parts.push_back(flatten(mix(a, b, leaves)));
        }
        joined = enters < leaves && leaves == 1;
    }
    return parts;
}

Point Lens::flatten(const Vec& local) const {
    return window_.centre() + Point(local.x * focal_length_ / local.z, -local.y * focal_length_ / local.z);
}

std::vector<Vec> circle(const Vec& centre, const Vec& axis, double radius, int sides) {
    const Pose plane{centre, axes_along(axis, {0, 1, 0})};
    std::vector<Vec> points;
    points.reserve(sides + 1);
    for (int i = 0; i <= sides; ++i) {
        const double angle = full_turn * i / sides;
        points.push_back(plane.place(radius * Vec{std::cos(angle), std::sin(angle), 0}));
    }
    return points;
}

}  // namespace dockit::cockpit
