// When the ship may not dock, and where it waits.
#pragma once

#include "autopilot/approach.hpp"

namespace ace {

// An obstacle blocks the corridor from within this many of its radii, and until it is that many away.
constexpr double blocking_radii = 1.25;
constexpr double clear_again_radii = 1.5;

/// Whether an obstacle lies between the ship and the dock, in the part of the cone that every final needs.
inline bool is_corridor_blocked(const Ship& ship, const Approach& approach, const Place& place, bool waiting) {
    const double corridor_length = 2 * approach.nearest_gate + approach.hull.radius;
    const bool in_front = approach.in_cone(place, 2);
    return std::any_of(ship.obstacles.begin(), ship.obstacles.end(), [&](const ace_obstacle& obstacle) {
        const Vec offset = ship.frame.point(obstacle.position) - approach.mouth;
        const double along = std::clamp(dot(offset, approach.axis), 0.0, corridor_length);
        const Vec gap = offset - along * approach.axis;
        const double margin =
            (waiting ? clear_again_radii : blocking_radii) * (obstacle.radius + ship.limits.hull_radius);
        const bool behind_ship = in_front && dot(offset, approach.axis) > place.along;
        return !behind_ship && dot(gap, gap) < square(margin + approach.cone_slope * along);
    });
}

/// Why this ship could never dock at this port, or ACE_STATUS_OK.
inline ace_status check_fit(const Ship& ship, const Approach& approach) {
    if (approach.room <= 0) return ACE_STATUS_SHIP_TOO_BIG;
    if (std::abs(approach.port.spin) > ship.limits.roll.rate) return ACE_STATUS_SPIN_TOO_FAST;
    return approach.slowest > ship.limits.top_speed ? ACE_STATUS_PORT_TOO_FAST : ACE_STATUS_OK;
}

inline ace_status reason_to_wait(const Ship& ship, const Approach& approach, const Place& place, ace_phase previous) {
    if (const ace_status misfit = check_fit(ship, approach); misfit != ACE_STATUS_OK) return misfit;
    if (approach.port.clearance == ACE_CLEARANCE_REFUSED) return ACE_STATUS_PORT_HOSTILE;
    if (approach.port.clearance == ACE_CLEARANCE_WAIT) return ACE_STATUS_QUEUED;
    return is_corridor_blocked(ship, approach, place, previous == ACE_PHASE_HOLD) ? ACE_STATUS_CORRIDOR_BLOCKED
                                                                                  : ACE_STATUS_OK;
}

/// Ships wait between these ranges from the mouth: outside any other's go-around, with room to roam.
struct Shell {
    Shell(const Ship& ship, const Approach& approach)
        : inner(2 * (approach.restart_range + approach.hull.radius)),
          outer(3 * inner + ship.limits.top_speed * ship.quarter_turn_time()) {}

    double inner, outer;
};

/// The way to the nearest point at which a ship may wait: in the shell, and well to one side of the axis.
inline Vec way_to_wait(const Ship& ship, const Approach& approach, const Place& place) {
    const auto [inner, outer] = Shell(ship, approach);
    const Vec from_mouth = unit(place.along * approach.axis + place.across * place.outward);
    const double radial = std::clamp(place.range, inner, outer) - place.range;
    const double sideways = place.along > 0 ? std::max(inner - place.across, 0.0) : 0;
    return radial * from_mouth + sideways * place.outward;
}

/// A ship that cannot stop keeps this many turning radii from the others, so that any two have room to circle.
constexpr double roaming_gap = 6;

inline Vec way_apart(const Ship& ship) {
    Vec way{};
    for (const ace_obstacle& obstacle : ship.obstacles) {
        const Hazard other(ship, obstacle);
        const double gap = other.berth_radius() + roaming_gap * ship.turn_radius(ship.limits.least_speed);
        way = way - std::max(gap - length(other.centre), 0.0) * unit(other.centre);
    }
    return way;
}

/// Keeps pace with the port. A ship that cannot fly so slowly roams: straight on, until it has reason to turn.
inline Course course_to_wait(const Ship& ship, const Approach& approach, const Place& place) {
    const bool roams = ship.limits.least_speed > approach.hull.speed;
    const Vec way = way_to_wait(ship, approach, place) + (roams ? way_apart(ship) : Vec{});
    const double distance = length(way);
    if (roams && distance == 0) return {ACE_PHASE_HOLD, ahead, ship.limits.least_speed, never};

    const double closing = std::min(ship.speed_to_slow_within(distance / 2, 0), distance / ship.aiming_time);
    const Vec velocity = approach.hull.velocity + std::max(closing, roams ? ship.limits.least_speed : 0) * unit(way);
    const double speed = length(velocity);
    return {ACE_PHASE_HOLD, speed > 0 ? unit(velocity) : ahead, speed, never};
}

}  // namespace ace
