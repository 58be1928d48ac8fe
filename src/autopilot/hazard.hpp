// A sphere to stay out of, with the margins that this ship needs round it.
#pragma once

#include "autopilot/ship.hpp"

namespace ace {

// In cushions: the margin that the ship brakes for, and the wider one that it steers round.
constexpr double guard_cushions = 0.18;
constexpr double berth_cushions = 0.5;

/// The port or an obstacle, in the ship's frame.
struct Hazard {
    Hazard(const Ship& ship, const ace_obstacle& sphere)
        : centre(ship.frame.point(sphere.position)),
          moves(dot(sphere.velocity, sphere.velocity) > 0),
          velocity(moves ? ship.frame.direction(sphere.velocity) : Vec{}),
          speed(moves ? length(sphere.velocity) : 0),
          radius(sphere.radius + ship.limits.hull_radius),
          cushion(radius * ship.aiming_distance / (radius + ship.aiming_distance) + speed * ship.reaction_time) {}

    double guard_radius() const { return radius + guard_cushions * cushion; }
    double berth_radius() const { return radius + berth_cushions * cushion; }

    /// How far short of the guard sphere a ship heading straight for it at `own_speed` must begin to turn away.
    double swerving_distance(const Ship& ship, double own_speed) const {
        const double guard = guard_radius();
        return root(guard * (guard + 2 * ship.turn_radius(own_speed))) - guard + own_speed * ship.reaction_time;
    }

    /// When a ship with this velocity, relative to the hazard, comes within `reach` of its centre: a negative time if
    /// it is already there and going deeper, or `never`.
    double time_to_enter(double reach, Vec relative) const {
        const double closing = dot(centre, relative);
        const double speed_squared = dot(relative, relative);
        const double overlap = square(closing) - speed_squared * (dot(centre, centre) - square(reach));
        return closing > 0 && overlap > 0 ? (closing - std::sqrt(overlap)) / speed_squared : never;
    }

    Vec centre;
    bool moves;
    Vec velocity;
    double speed;
    double radius;   ///< The ship's centre touches it here.
    double cushion;  ///< The scale of its margins: its radius if that is small, or else the ship's aiming distance.
};

}  // namespace ace
