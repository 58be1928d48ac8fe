// A sphere to stay out of, with the margins that this ship needs round it.
#pragma once

#include "autopilot/ship.hpp"

namespace ace {

// In cushions: the margin that the ship brakes for, and the wider one that it steers round.
constexpr double guard_cushions = 0.15;
constexpr double berth_cushions = 0.736;

/// The port or an obstacle, in the ship's frame.
struct Hazard {
    Hazard(const Ship& ship, const ace_obstacle& sphere)
        : centre(ship.frame.point(sphere.position)),
          velocity(ship.frame.direction(sphere.velocity)),
          speed(length(velocity)),
          radius(sphere.radius + ship.limits.hull_radius) {
        const double aiming_distance = ship.limits.top_speed * ship.aiming_time;
        cushion = radius * aiming_distance / (radius + aiming_distance) + speed * ship.reaction_time;
    }

    double guard_radius() const { return radius + guard_cushions * cushion; }
    double berth_radius() const { return radius + berth_cushions * cushion; }

    /// How far short of the guard sphere a ship heading straight for it at `own_speed` must begin to turn away.
    double swerving_distance(const Ship& ship, double own_speed) const {
        const double guard = guard_radius();
        const double turn = std::sqrt(guard * (guard + 2 * ship.turn_radius(own_speed))) - guard;
        return turn + own_speed * ship.reaction_time;
    }

    Vec centre, velocity;
    double speed;
    double radius;  ///< The ship's centre touches it here.
    double
        cushion;  ///< The scale of its margins: its radius if it is small, the ship's aiming distance if it is large.
};

constexpr double never = 1e100;

/// When a ship with this velocity, relative to the sphere, enters it: negative if it is inside and going deeper.
inline double time_to_enter(Vec centre, double radius, Vec velocity) {
    const double closing = dot(centre, velocity);
    const double speed_squared = dot(velocity, velocity);
    const double overlap = square(closing) - speed_squared * (dot(centre, centre) - square(radius));
    return closing > 0 && overlap > 0 ? (closing - std::sqrt(overlap)) / speed_squared : never;
}

}  // namespace ace
