// The way from anywhere to the cone in front of the slot: cruise, turn in, or go around.
#pragma once

#include "autopilot/approach.hpp"
#include "autopilot/steering.hpp"

namespace ace {

// The turn onto the axis is a circle that ends at the gate. Both shrink with the range, so that the ship spirals in.
// With a fixed gate, a ship that overshoots finds its circle collapsed, and loops for ever.
constexpr double gate_per_range = 0.38;
constexpr double radius_per_range = 0.249;
constexpr double cramped_share = 0.5;
/// The furthest gate, in aiming times at top speed.
/// The widest circle, as a share of the turning radius at top speed.
constexpr double widest_turn_share = 0.626;
/// The turn ends on a line this share of the way from the axis to the cone's edge, on the ship's side.
constexpr double gate_offset = 0.067;
constexpr double turn_rate_share = 1.5;

struct Turn {
    double gate, radius;
};

inline Turn plan_turn(const Ship& ship, const Approach& approach, double range) {
    const double top_speed = ship.limits.top_speed;
    const double gate =
        std::clamp(gate_per_range * range, approach.nearest_gate, approach.nearest_gate + approach.furthest_gate);
    const double radius = std::min(radius_per_range * range, widest_turn_share * ship.turn_radius(top_speed));
    return {gate, std::max(radius, ship.turn_radius(approach.slowest))};
}

/// A course as seen from the port, along the tangent to the turn. Its heading is a track: no drift is allowed for.
inline Course track_to_gate(const Ship& ship, const Approach& approach, const Place& place) {
    // Work in the plane of the ship and the axis, tilted to the line on which the turn ends.
    const double tilt = gate_offset * approach.cone_slope;
    const Vec out = approach.axis + tilt * place.outward;
    const Vec side = place.outward - tilt * approach.axis;
    const double along = place.along + tilt * place.across;
    const double across = std::max(place.across - tilt * place.along, tiny);

    const auto [gate, planned_radius] = plan_turn(ship, approach, place.range);
    const double past_gate = along - gate;
    const double radius = std::min(planned_radius, (square(past_gate) + square(across)) / (2 * across));
    const double beside_centre = across - radius;
    const double tangent = root(square(past_gate) + square(beside_centre) - square(radius));
    const double outward = beside_centre * radius - past_gate * tangent;
    const double sideward = -beside_centre * tangent - past_gate * radius;
    const Vec track = unit(outward * out + sideward * side);
    const double speed = ship.speed_to_slow_within(tangent, turn_rate_share * radius * ship.limits.pitch.rate);
    return {ACE_PHASE_CRUISE, track, speed, tangent + radius, ace::across(-approach.axis, track)};
}

/// The heading error must be gone within this share of the range.
constexpr double correction_range_share = 0.297;
/// That share is smaller by this part when the ship faces the slot, and larger when it faces the other way.
constexpr double correction_facing_bias = 0.373;

constexpr double slowing_bias = 0.0831;
/// A ship that is too fast for its heading error orbits the port.
inline double speed_to_correct(const Ship& ship, const Approach& approach, const Place& place, double error_angle) {
    const double distance = correction_range_share * place.range * (1 + correction_facing_bias * approach.axis.z);
    const double way_to_gate = place.range + slowing_bias * place.across - approach.nearest_gate;
    return std::min(distance / (error_angle * ship.time_per_radian + tiny),
                    ship.speed_to_slow_within(std::max(way_to_gate, approach.nearest_gate), approach.slowest));
}

constexpr double cramped_width = 0.7;

/// Whether the ship is in front of the port but too near to turn in.
inline bool is_cramped(const Ship& ship, const Approach& approach, const Place& place) {
    const double width = cramped_width * approach.hull.radius + ship.turn_radius(approach.slowest);
    return place.along > -approach.half_passage &&
           place.along < approach.break_off + cramped_share * (approach.nearest_gate - approach.break_off) &&
           place.across < width;
}

inline Course track_around(const Ship& ship, const Approach& approach, const Place& place) {
    const double distance = std::max(approach.restart_range - place.along, 0.0) + approach.hull.radius;
    const Vec track = unit(approach.axis + 0.3 * place.outward);
    return {ACE_PHASE_GO_AROUND, track, ship.speed_to_slow_within(distance / 2, approach.slowest), distance};
}

/// The track for a ship at `place` that is not on its final.
inline Course track_to_cone(const Ship& ship, const Approach& approach, const Place& place, ace_phase previous) {
    const bool going_around = previous == ACE_PHASE_GO_AROUND && place.along < approach.restart_range;
    if (going_around || is_cramped(ship, approach, place)) return track_around(ship, approach, place);

    Course course = track_to_gate(ship, approach, place);
    if (approach.in_cone(place, place.range < approach.final_range ? 1 : gate_offset)) {
        course.heading = -unit(place.along * approach.axis + place.across * place.outward);
    }
    const double top_speed = ship.limits.top_speed;
    const double turning_range = approach.restart_range + ship.turn_radius(top_speed) + top_speed * ship.aiming_time;
    if (place.range < (previous == ACE_PHASE_TURN_IN ? 2 : 1) * turning_range) course.phase = ACE_PHASE_TURN_IN;
    return course;
}

}  // namespace ace
