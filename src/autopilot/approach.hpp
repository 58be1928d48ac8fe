// The geometry of the way in to a port, sized for one ship, in that ship's frame.
#pragma once

#include "autopilot/hazard.hpp"

namespace ace {

constexpr double default_facing_tolerance = 26 * pi / 180;
constexpr double default_level_tolerance = 34 * pi / 180;

/// The share of the room in the slot that is spent on coming in at an angle. The rest is for errors of aim.
constexpr double cone_room_share = 0.55;
// The shares of the facing tolerance that are spent on that angle, and on heading into a moving port's drift.
constexpr double cone_facing_share = 0.4;
constexpr double drift_facing_share = 0.5;
/// A ship that is not yet aimed waits this many cushions short of where it could last turn away.
constexpr double break_off_cushions = 0.1;
/// The shortest final lasts this many aiming times.
constexpr double shortest_final_time = 3.0;

/// A point's place about the port's axis, measured from the mouth.
struct Place {
    double along, across, range;
    Vec outward;  ///< The unit vector from the axis toward the point.
};

struct Approach {
    Approach(const Ship& ship, const ace_port& port);

    /// `lean` picks the outward direction for a point that is on the axis.
    Place locate(Vec point, Vec lean) const {
        const Vec offset = point - mouth;
        const double along = dot(offset, axis);
        const double range_squared = dot(offset, offset);
        return {along, root(range_squared - square(along)), std::sqrt(range_squared),
                unit_across(offset + room * lean, axis)};
    }

    /// Whether a straight line from here to the mouth stays inside the slot, if the cone were `widening` times as wide.
    bool in_cone(const Place& place, double widening) const {
        return place.along > -half_passage && place.across < widening * (cone_slope * std::abs(place.along) + room / 8);
    }

    const ace_port& port;
    Hazard hull;          ///< The keep-out sphere.
    Vec axis;             ///< Out through the slot.
    double room;          ///< How far from the axis the ship may be in the slot.
    double half_passage;  ///< Half the way from the keep-out sphere to the dock.
    Vec mouth;            ///< The middle of that passage, which the final aims at.
    double cone_slope;    ///< Of the cone about the axis, with its tip at the mouth, in which the final is flown.
    double slowest;       ///< The least speed at which the ship can face the slot and keep up with the port.
    double break_off;     ///< From the mouth to where a ship that is not aimed must wait or go round.
    double nearest_gate;  ///< From the mouth to the start of the shortest final.
    double furthest_gate;
    double final_range;
    double restart_range;  ///< From the mouth to where a fresh approach has room to begin.
};

constexpr double longest_final_time = 0.75;
constexpr double final_gates = 1.0;
constexpr double restart_gates = 1.5;
constexpr double restart_turns = 4.0;
constexpr double restart_radii = 0.5;

inline Approach::Approach(const Ship& ship, const ace_port& port)
    : port(port),
      hull(ship, {port.position, port.velocity, port.keep_out_radius}),
      axis(unit(ship.frame.direction(port.axis))),
      room(std::min(port.slot_width, port.slot_height) / 2 - ship.limits.hull_radius),
      half_passage((hull.radius - port.dock_distance) / 2),
      mouth(hull.centre + (port.dock_distance + half_passage) * axis) {
    const double facing = port.facing_tolerance > 0 ? port.facing_tolerance : default_facing_tolerance;
    cone_slope = std::min(cone_room_share * std::max(room, 0.0) / (half_passage + tiny), cone_facing_share * facing);
    slowest = std::max(ship.limits.least_speed, hull.speed / (drift_facing_share * facing));
    const double speed = std::min(slowest, ship.limits.top_speed);
    break_off = half_passage + 1.5 * guard_cushions * hull.cushion + 0.25 * hull.swerving_distance(ship, speed) +
                hull.swerving_distance(ship, speed) + hull.speed * ship.quarter_turn_time();
    nearest_gate = break_off + break_off_cushions * hull.cushion + shortest_final_time * ship.aiming_time * speed;
    furthest_gate = longest_final_time * ship.aiming_time * ship.limits.top_speed;
    final_range = final_gates * (nearest_gate + furthest_gate);
    restart_range =
        restart_gates * nearest_gate + restart_turns * ship.turn_radius(speed) + restart_radii * hull.radius;
}

}  // namespace ace
