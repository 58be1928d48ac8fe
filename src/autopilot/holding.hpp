// When the ship may not dock, and where it waits.
#pragma once

#include "autopilot/approach.hpp"

namespace ace {

/// Whether an obstacle lies between the ship and the dock, in the part of the cone that every final needs.
inline bool is_corridor_blocked(const Ship& ship, const Approach& approach, const Place& place, bool waiting) {
    const bool in_front = approach.in_cone(place, 2);
    return std::any_of(ship.obstacles.begin(), ship.obstacles.end(), [&](const ace_obstacle& obstacle) {
        const Vec offset = ship.frame.point(obstacle.position) - approach.mouth;
        const double along = std::clamp(dot(offset, approach.axis), 0.0, approach.restart_range);
        const Vec gap = offset - along * approach.axis;
        const double margin = (waiting ? 1.5 : 1.25) * (obstacle.radius + ship.limits.hull_radius);
        const bool behind_ship = in_front && dot(offset, approach.axis) > place.along;
        return !behind_ship && dot(gap, gap) < square(margin + approach.cone_slope * along);
    });
}

inline ace_status reason_to_wait(const Ship& ship, const Approach& approach, const Place& place, bool waiting) {
    if (approach.room <= 0) return ACE_STATUS_SHIP_TOO_BIG;
    if (std::abs(approach.port.spin) > ship.limits.roll.rate) return ACE_STATUS_SPIN_TOO_FAST;
    if (approach.slowest > ship.limits.top_speed) return ACE_STATUS_PORT_TOO_FAST;
    if (approach.port.clearance == ACE_CLEARANCE_REFUSED) return ACE_STATUS_PORT_HOSTILE;
    if (approach.port.clearance == ACE_CLEARANCE_WAIT) return ACE_STATUS_QUEUED;
    return is_corridor_blocked(ship, approach, place, waiting) ? ACE_STATUS_CORRIDOR_BLOCKED : ACE_STATUS_OK;
}

/// The way to the nearest point at which a ship may wait: in a shell round the port, and well to one side of the axis.
inline Vec way_to_wait(const Ship& ship, const Approach& approach, const Place& place) {
    const double inner = 2 * approach.restart_range + 2 * approach.hull.radius;
    const double outer = 3 * inner + ship.limits.top_speed * ship.quarter_turn_time();
    const Vec from_mouth = unit(place.along * approach.axis + place.across * place.outward);
    const double radial = std::clamp(place.range, inner, outer) - place.range;
    const double sideways = place.along > 0 ? std::max(inner - place.across, 0.0) : 0;
    return radial * from_mouth + sideways * place.outward;
}

/// Keeps pace with the port. A ship that cannot fly so slowly roams the shell instead.
inline Course course_to_wait(const Ship& ship, const Approach& approach, const Place& place) {
    const Vec way = way_to_wait(ship, approach, place);
    const double distance = length(way);
    const double closing = std::min(ship.speed_to_slow_within(distance / 2, 0), distance / ship.aiming_time);
    const Vec velocity = approach.hull.velocity + closing * unit(way);
    const double speed = length(velocity);
    return {ACE_PHASE_HOLD, speed > 0 ? unit(velocity) : ahead, speed, never};
}

}  // namespace ace
