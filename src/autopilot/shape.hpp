// An obstacle's shape, and the one question that is asked of it: how near does a straight line come?
#pragma once

#include <array>

#include "autopilot/geometry.hpp"

namespace ace {

/// Where a line comes nearest to a shape.
struct Nearest {
    double gap;    ///< From the line to the surface. It is negative if the line goes inside.
    double share;  ///< How far along the line that is, from 0 to 1.
    Vec core;      ///< The centre of the ball, of the shape's radius, that makes the surface there.
};

/// Every point within `radius` of a core. The core is a point for a sphere, a line for a capsule, or a box.
struct Shape {
    Shape() = default;
    /// The obstacle in a ship's frame, grown by the ship's `hull`, so that the ship can be taken as a point.
    Shape(const Frame& frame, const ace_obstacle& obstacle, double hull)
        : centre(frame.point(obstacle.position)),
          velocity(frame.direction(obstacle.velocity)),
          radius(obstacle.radius + hull),
          edge_count(0),
          edges() {
        for (const Vec& edge : obstacle.half_edges) {
            if (dot(edge, edge) > 0) edges[edge_count++] = {frame.direction(unit(edge)), length(edge)};
        }
    }

    Nearest nearest(Vec from, Vec to) const {
        const Vec leg = to - from;
        const double share = edge_count == 0 ? std::clamp(dot(centre - from, leg) / (dot(leg, leg) + tiny), 0.0, 1.0)
                                             : share_nearest_core(from, leg);
        const Vec point = from + share * leg;
        const Vec core = core_nearest(point);
        return {length(point - core) - radius, share, core};
    }
    Nearest nearest(Vec point) const {
        const Vec core = core_nearest(point);
        return {length(point - core) - radius, 0, core};
    }

    struct Edge {
        Vec direction;
        double half_length;
    };

    Vec centre, velocity;
    double radius;
    int edge_count;
    std::array<Edge, 3> edges;

private:
    Vec core_nearest(Vec point) const {
        Vec core = centre;
        for (int i = 0; i < edge_count; ++i) {
            const auto& [direction, half_length] = edges[i];
            core = core + clamp_size(dot(point - centre, direction), half_length) * direction;
        }
        return core;
    }

    /// Along the line, the slope of the squared distance never falls, and is straight between the places where the
    /// line passes a face's plane. So those places bracket its zero.
    [[gnu::noinline]] double share_nearest_core(Vec from, Vec leg) const {
        const auto slope_at = [&](double share) {
            const Vec point = from + share * leg;
            return dot(point - core_nearest(point), leg);
        };
        double low = 0;
        double high = 1;
        if (slope_at(low) >= 0) return low;
        if (slope_at(high) < 0) return high;
        for (int i = 0; i < edge_count; ++i) {
            const auto& [direction, half_length] = edges[i];
            const double run = dot(leg, direction);
            if (run == 0) continue;
            for (const double face : {-half_length, half_length}) {
                const double share = (face + dot(centre - from, direction)) / run;
                if (share > low && share < high) (slope_at(share) < 0 ? low : high) = share;
            }
        }
        const double falling = -slope_at(low);
        return low + (high - low) * falling / (falling + slope_at(high));
    }
};

/// The direction from the origin that grazes a ball, on the side of the unit vector `side`, which is square to
/// `centre`. From inside the ball it leads outward, at 45 degrees when `climb` deep.
inline Vec tangent(Vec centre, double radius, Vec side, double climb) {
    const double distance = length(centre) + tiny;
    const double sine = std::min(radius / distance, 1.0);
    const double cosine = root(1 - square(sine)) - std::max(radius - distance, 0.0) / (climb + tiny);
    return unit(sine * side + cosine / distance * centre);
}

}  // namespace ace
