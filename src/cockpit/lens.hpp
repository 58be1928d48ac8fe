/// \file
/// Drawing in three dimensions: perspective, and cutting off what lies outside the picture.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "cockpit/style.hpp"
#include "scene/geometry.hpp"

namespace dockit::cockpit {

using namespace scene;

class Lens {
public:
    /// It takes in at least the original's 53° by 41°, whatever the window's shape.
    Lens(DrawList& list, const Pose& eye, Rect window);

    static double focal_length(Rect window);

    /// Where a point appears, if it does.
    [[nodiscard]] std::optional<Point> project(const Vec3& point) const;
    /// How many pixels `length` covers at the distance of `point`.
    [[nodiscard]] double pixels(double length, const Vec3& point) const;

    void line(const Vec3& from, const Vec3& to, Pen pen) const { path(std::array{from, to}, pen); }
    void path(std::span<const Vec3> points, Pen pen) const { list_.polyline(visible_parts(points), pen); }
    void dashes(std::span<const Vec3> points, Pen pen) const { list_.dashed(visible_parts(points), pen, 5); }
    /// Fills a convex polygon.
    void fill(std::span<const Vec3> corners, Colour colour) const;

    [[nodiscard]] const Pose& eye() const { return eye_; }
    [[nodiscard]] Rect window() const { return window_; }
    [[nodiscard]] DrawList& list() const { return list_; }

private:
    /// A point p, in the eye's frame, is on the visible side if normal · p ≥ offset.
    struct Plane {
        Vec3 normal;
        double offset;

        [[nodiscard]] double height(const Vec3& point) const { return glm::dot(normal, point) - offset; }
    };

    [[nodiscard]] std::vector<Point> visible_parts(std::span<const Vec3> points) const;
    [[nodiscard]] Point flatten(const Vec3& local) const;

    DrawList& list_;
    Pose eye_;
    Rect window_;
    double focal_length_;
    std::array<Plane, 5> bounds_;
};

/// A closed ring of `sides` straight pieces about `axis`.
std::vector<Vec3> circle(const Vec3& centre, const Vec3& axis, double radius, int sides);

}  // namespace dockit::cockpit
