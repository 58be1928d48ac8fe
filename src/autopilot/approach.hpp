// The geometry of the way in to a port, sized for one ship, in that ship's frame.
//
//      dock  mouth      break-off   nearest gate
//   (----+-----+-----)------+------------+------------------> axis
//                 keep-out
#pragma once

#include "autopilot/hazard.hpp"

namespace ace {

constexpr double default_facing_tolerance = 26 * pi / 180;

/// In keep-out radii. A wider slot is flown as if it were this wide, or the ship would still be turning inside it.
constexpr double most_room = 0.15;
/// The share of the room in the slot that may be spent on coming in at an angle. The rest is for errors of aim.
constexpr double cone_room_share = 0.6;
// The shares of the facing tolerance that may be spent on that angle, and on heading into a moving port's drift.
constexpr double cone_facing_share = 0.45;
constexpr double drift_facing_share = 0.36;

// The break-off point lies outside the guard sphere by this many cushions, and this many times the swerving distance.
constexpr double break_off_cushions = 0.08;
constexpr double break_off_swerves = 1.25;
// The shortest final, from the nearest gate to there, is this many cushions and this many aiming times long.
constexpr double shortest_final_cushions = 0.1;
constexpr double shortest_final_time = 2.6;

/// A point's place about the port's axis, measured from the mouth.
struct Place {
    double along, across, range;
    Vec outward;  ///< The unit vector from the axis toward the point.
};

struct Approach {
    Approach(const Ship& ship, const ace_port& port)
        : port(port),
          hull(ship, {port.position, port.velocity, port.keep_out_radius}),
          axis(ship.frame.direction(unit(port.axis))),
          room(std::min(std::min(port.slot_width, port.slot_height) / 2 - ship.limits.hull_radius,
                        most_room * hull.radius)),
          half_passage((hull.radius - port.dock_distance) / 2),
          mouth(hull.centre + (port.dock_distance + half_passage) * axis) {
        const double facing = port.facing_tolerance > 0 ? port.facing_tolerance : default_facing_tolerance;
        cone_slope =
            std::min(cone_room_share * std::max(room, 0.0) / (half_passage + tiny), cone_facing_share * facing);
        slowest = std::max(ship.limits.least_speed, hull.moves ? hull.speed / (drift_facing_share * facing) : 0);

        const double speed = std::min(slowest, ship.limits.top_speed);
        break_off = half_passage + (guard_cushions + break_off_cushions) * hull.cushion +
                    break_off_swerves * hull.swerving_distance(ship, speed) + hull.speed * ship.quarter_turn_time();
        nearest_gate =
            break_off + shortest_final_cushions * hull.cushion + shortest_final_time * ship.aiming_time * speed;
        // A half turn leaves the ship two radii off the axis, and it needs as much again to get back.
        restart_range = 1.5 * nearest_gate + 4 * ship.turn_radius(speed) + ship.aiming_distance / 2;
    }

    /// For a point on the axis, `outward` is the way that the ship is pointing.
    Place locate(Vec point) const {
        const Vec offset = point - mouth;
        const double along = dot(offset, axis);
        const double range_squared = dot(offset, offset);
        return {along, root(range_squared - square(along)), std::sqrt(range_squared),
                unit_across(offset + room * ahead, axis)};
    }

    /// Whether a place is in the cone, if that were `widening` times as wide. The cone's tip is a little blunt.
    bool in_cone(const Place& place, double widening = 1) const {
        return place.along > -half_passage && place.across < widening * (cone_slope * std::abs(place.along) + room / 8);
    }

    /// The distance along the axis that is `share` of the way from the break-off point to the nearest gate.
    double toward_gate(double share) const { return break_off + share * (nearest_gate - break_off); }

    const ace_port& port;
    Hazard hull;           ///< The keep-out sphere.
    Vec axis;              ///< Out through the slot.
    double room;           ///< How far from the axis the ship may be in the slot.
    double half_passage;   ///< Half the way from the keep-out sphere to the dock.
    Vec mouth;             ///< The middle of that passage, which the final aims at.
    double cone_slope;     ///< Of the cone in which the final is flown. Its tip is at the mouth.
    double slowest;        ///< The least speed at which the ship can both face the slot and keep up with the port.
    double break_off;      ///< From the mouth to where a ship that is not aimed must go around.
    double nearest_gate;   ///< From the mouth to the start of the shortest final.
    double restart_range;  ///< From the mouth to where a fresh approach has room to begin.
};

}  // namespace ace
