// A port that turns or accelerates, as the straight-moving port that would be in the same place when the ship arrives.
// The ship then flies a straight final, which it can do with no yaw and with its wings level.
#pragma once

#include "autopilot/approach.hpp"

namespace ace {

/// The port that moves steadily, and whose mouth matches this one's in place, direction and velocity after `time`.
inline ace_port straightened(ace_port port, double time) {
    const Vec axis = unit(port.axis);
    const Vec swing = across(port.axis_rate, axis);
    const double rate = length(swing);
    // A guess that looks more than a half turn ahead is no better for it.
    time = std::min(time, pi / (rate + tiny));
    const auto turned = [&, toward = unit(swing)](Vec v, double share = 1) {
        Vec from = axis;
        Vec to = toward;
        for (int part = 0; part < 4; ++part) rotate(from, to, rate * share * time / 4);
        return v + dot(v, axis) * (from - axis) + dot(v, toward) * (to - toward);
    };

    const double to_mouth = (port.keep_out_radius + port.dock_distance) / 2;
    // The acceleration turns with the port, as a carrier's or an orbiting station's does. These are Simpson's rule.
    const Vec first = port.acceleration;
    const Vec middle = turned(first, 0.5);
    const Vec centre = port.position + time * (port.velocity + time / 6 * (first + 2 * middle));
    port.velocity = port.velocity + time / 6 * (first + 4 * middle + turned(first)) + to_mouth * turned(swing);
    port.position = centre - time * port.velocity;
    port.axis = turned(axis);
    port.axis_rate = turned(swing);
    port.up = turned(port.up);
    port.right = turned(port.right);
    return port;
}

/// The time of arrival depends on the approach, and the approach on the time, so each is worked out from the other.
[[gnu::noinline]] inline ace_port port_on_arrival(const Ship& ship, const ace_port& port, int attempts) {
    // A ship that slips gets there this long after the point that the law flies.
    const double trailing = ship.limits.slip - ship.run_on;
    ace_port expected = straightened(port, 0);
    for (int round = 0; round < 8; ++round) {
        const Approach approach(ship, expected, attempts);
        const Place place = approach.locate({});
        const double crawl = std::min(approach.slowest, ship.limits.top_speed);
        const double closing = std::max(
            crawl * -dot(approach.heading_for(-approach.axis, crawl), approach.axis) - approach.chase, crawl / 10);
        const double on_final =
            approach.in_slot(place) ? std::max(place.along, 0.0) : std::min(place.range, approach.nearest_gate);
        const double before = std::max(place.range - approach.nearest_gate, 0.0);
        expected = straightened(
            port, trailing + on_final / closing + 2 * before / (closing + std::max(ship.now.speed, closing)));
        // That point was placed by the port's own velocity, and not by this one.
        expected.position = expected.position + trailing * (expected.velocity - port.velocity);
    }
    return expected;
}

}  // namespace ace
