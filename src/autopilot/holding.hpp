// Guidance for a ship that may not dock: where it waits.
#pragma once

#include "autopilot/situation.hpp"

namespace ace {

/// Ships wait between these ranges from the mouth: outside any other's go-around, with room to roam.
struct Shell {
    Shell(const Ship& ship, const Approach& approach)
        : inner(2 * (approach.restart_range + approach.sphere.radius)),
          outer(3 * inner + ship.limits.top_speed * ship.quarter_turn_time()) {}

    double inner, outer;
};

inline Vec way_to_shell(const Ship& ship, const Approach& approach, const Place& place) {
    const Shell shell(ship, approach);
    return way_to_wait(approach, place, shell.inner, shell.outer);
}

/// A ship that cannot stop keeps away from the others, so that any two have room to circle with a circle between.
inline Vec way_apart(const Ship& ship, std::span<const Hazard> others) {
    const double circles = 6 * ship.turn_radius(ship.limits.least_speed);
    Vec way{};
    for (const Hazard& other : others) {
        way = way - std::max(other.berth + circles - other.from_ship.gap, 0.0) * unit(other.from_ship.core);
    }
    return way;
}

/// Keeps pace with the port. A ship that cannot fly so slowly roams: straight on, until it has reason to turn.
inline Course course_to_wait(const Situation& now, const Approach& approach) {
    const Ship& ship = now.ship;
    const bool roams = ship.limits.least_speed > approach.speed;
    const Vec way =
        way_to_shell(ship, approach, now.place) + (roams ? way_apart(ship, now.hazards.obstacles()) : Vec{});
    const double distance = length(way);
    const double closing = std::min(ship.speed_to_slow_within(distance / 2, 0), distance / ship.aiming_time);
    const Vec velocity =
        roams && distance == 0
            ? ship.limits.least_speed * ahead
            : approach.sphere.velocity + std::max(closing, roams ? ship.limits.least_speed : 0) * unit(way);
    const double speed = length(velocity);
    return {speed > 0 ? unit(velocity) : ahead, speed, std::max(distance, speed * ship.traffic_time())};
}

}  // namespace ace
