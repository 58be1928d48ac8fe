/// \file
/// Drawing in three dimensions: perspective, and cutting off what lies outside the picture.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "cockpit/style.hpp"

namespace dockit::cockpit {

class Lens {
public:
    /// It takes in at least the original's 53° by 41°, whatever the window's shape.
    Lens(DrawList& list, const Pose& eye, Rect window);

    static double focal_length(Rect window);

    /// Where a point appears, if it does.
    [[nodiscard]] std::optional<Point> project(const Vec& point) const;
    /// How many pixels `length` covers at the distance of `point`.
    [[nodiscard]] double pixels(double length, const Vec& point) const;

    void line(const Vec& from, const Vec& to, Pen pen) const { path(std::array{from, to}, pen); }
    void path(std::span<const Vec> points, Pen pen) const { list_.polyline(visible_parts(points), pen); }
    void dashes(std::span<const Vec> points, Pen pen) const { list_.dashed(visible_parts(points), pen, 5); }
    /// Fills a convex polygon.
    void fill(std::span<const Vec> corners, Colour colour) const;

    [[nodiscard]] const Pose& eye() const { return eye_; }
    [[nodiscard]] Rect window() const { return window_; }
    [[nodiscard]] DrawList& list() const { return list_; }

private:
    /// A point p, in the eye's frame, is on the visible side if normal · p ≥ offset.
    struct Plane {
        Vec normal;
        double offset;

        [[nodiscard]] double height(const Vec& point) const { return dot(normal, point) - offset; }
    };

    [[nodiscard]] std::vector<Point> visible_parts(std::span<const Vec> points) const;
    [[nodiscard]] Point flatten(const Vec& local) const;

    DrawList& list_;
    Pose eye_;
    Rect window_;
    double focal_length_;
    std::array<Plane, 5> bounds_;
};

/// From 0 at `low` to 1 at `high`, with no corner at either end.
inline double smooth_step(double low, double high, double value) {
    const double share = std::clamp((value - low) / (high - low), 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

/// A closed ring of `sides` straight pieces about `axis`.
std::vector<Vec> circle(const Vec& centre, const Vec& axis, double radius, int sides);

}  // namespace dockit::cockpit
