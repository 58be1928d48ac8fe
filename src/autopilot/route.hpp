// Guidance from anywhere to the cone in front of the slot: cruise, turn in, or go around.
// Headings here are tracks as seen from the port.
#pragma once

#include "autopilot/approach.hpp"

namespace ace {

/// The track along the tangent to a circle that meets the axis at a gate. Both shrink with the range, so that the ship
/// spirals in. With a fixed gate, a ship that overshoots finds its circle collapsed, and loops for ever.
inline Vec tangent_to_turn(const Ship& ship, const Approach& approach, const Place& place) {
    const double tightest = ship.turn_radius(approach.slowest);
    const double further = tuned.gate_per_range * std::max(place.range - approach.nearest_gate, 0.0);
    const double beyond_gate =
        place.along - std::min(approach.nearest_gate + further, approach.furthest_gate) - tightest;
    const double gate_squared = square(beyond_gate) + square(place.across);
    const double planned = std::min(tuned.radius_per_range * place.range, approach.furthest_gate);
    const double through_ship = gate_squared / (2 * place.across + tiny);
    const double radius = std::min(std::max(planned, tightest), through_ship);

    const double beside_centre = place.across - radius;
    const double tangent = root(gate_squared - 2 * place.across * radius);
    const double per_length = 1 / (square(beyond_gate) + square(beside_centre) + tiny);
    return (beside_centre * radius - beyond_gate * tangent) * per_length * approach.axis -
           (beside_centre * tangent + beyond_gate * radius) * per_length * place.outward;
}

/// The track that leads the mouth by the most that the ship, at its present speed, can turn off by the time it is in
/// the cone. Turning through an angle moves a ship sideways by half its radius times the angle's square.
inline Vec greatest_lead(const Ship& ship, const Approach& approach, const Place& place, Vec inward) {
    const double nearness = std::min(square(tuned.short_turn_range * ship.aiming_distance / (place.range + tiny)), 1.0);
    const double end_slope = tuned.turn_end * nearness * approach.cone_slope;
    const double off_cone = std::max(angle_of(place.across, place.along) - end_slope, 0.0);
    const double fitting = (place.range - approach.nearest_gate) / (off_cone + end_slope + tiny);
    const double radius = std::max(
        {std::min(ship.turn_radius(ship.now.speed), fitting), ship.turn_radius(approach.slowest), approach.room});
    const double lead = root(2 * tuned.turn_end_rate * place.range * off_cone / radius);
    const Vec leadward = unit(place.across * approach.axis - place.along * place.outward);
    return unit((1 - square(lead) / 3) * inward + lead * leadward);  // The tangent of `lead`, nearly enough.
}

/// The straight distance to the point on the axis that is `along` from the mouth.
inline double distance_to_axis_at(const Place& place, double along) {
    return std::sqrt(square(place.along - along) + square(place.across));
}

/// The course to the cone, which is the last part of the turn if `turning_in`.
inline Course course_to_cone(const Ship& ship, const Approach& approach, const Place& place, bool turning_in) {
    Vec track = tangent_to_turn(ship, approach, place);
    if (turning_in) {
        const Vec inward = -unit(place.along * approach.axis + place.across * place.outward);
        const Vec turning = greatest_lead(ship, approach, place, inward);
        if (dot(turning, inward) > dot(track, inward)) track = turning;
    }
    const double to_slow = std::max(distance_to_axis_at(place, approach.braking_point()), approach.room);
    const double speed = approach.speed_to_crawl_within(ship, to_slow);
    // Rolling early for the turn leaves a sideways error standing, so it fades out with the range.
    const double nearness = std::min(square(3 * ship.aiming_distance / (place.range + tiny)), 1.0);
    return {track, speed, distance_to_axis_at(place, approach.nearest_gate), nearness * across(-approach.axis, track)};
}

/// A go-around slants away from the axis, to leave it to others and to make room for the turn back. A ship that is
/// still in the slot flies straight out.
inline Course course_around(const Ship& ship, const Approach& approach, const Place& place) {
    const double distance = std::max(approach.restart_range - place.along, 0.0) + approach.sphere.radius / 2;
    const double slant = place.along > approach.half_passage ? 1.0 / 3 : 0;
    // To follow the axis of a port that turns would be to fly in a circle, so there the ship heads straight away.
    const bool turns = dot(approach.swing, approach.swing) > 0 && !approach.in_slot(place);
    return {turns ? unit(-approach.mouth) : unit(approach.axis + slant * place.outward),
            ship.speed_to_slow_within(distance / 2, approach.slowest), distance};
}

inline Course route_for(const Ship& ship, const Approach& approach, const Place& place, ace_phase phase) {
    return phase == ACE_PHASE_GO_AROUND ? course_around(ship, approach, place)
                                        : course_to_cone(ship, approach, place, phase == ACE_PHASE_TURN_IN);
}

/// Whether the ship is chasing the axis of a turning port that it cannot gain on. It does better to let it come round.
inline bool is_outrun(const Ship& ship, const Approach& approach, const Place& place) {
    const double route_radius = approach.furthest_gate + 2 * ship.turn_radius(approach.slowest);
    return dot(approach.swing, place.outward) < 0 && place.range < 2 * route_radius && place.across > place.along / 2 &&
           length(approach.swing) * route_radius > 0.75 * ship.limits.top_speed;
}

}  // namespace ace
