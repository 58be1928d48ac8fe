// The way from anywhere to the cone in front of the slot: cruise, turn in, or go around.
// Headings here are tracks as seen from the port. The pilot allows for its drift afterwards.
#pragma once

#include "autopilot/approach.hpp"

namespace ace {

// The turn in is a circle that meets the axis at the gate. Both shrink with the range, so that the ship spirals in.
// With a fixed gate, a ship that overshoots finds its circle collapsed, and loops for ever.
constexpr double gate_per_range = 0.33;
constexpr double radius_per_range = 0.26;
/// The gate is at most this many aiming distances beyond the nearest gate.
constexpr double furthest_gate = 0.85;
/// The circle is at most this share of the turning radius at top speed.
constexpr double widest_turn = 0.46;

/// A ship whose tightest turn is wider than this many keep-out radii cannot fly the end of the spiral.
constexpr double wide_turn = 0.25;

/// By how much it is wider. The gate moves out by as much.
inline double excess_turn_radius(const Ship& ship, const Approach& approach) {
    return std::max(ship.turn_radius(approach.slowest) - wide_turn * approach.hull.radius, 0.0);
}

/// The track along the tangent to the circle, in the plane of the ship and the axis.
inline Vec tangent_to_turn(const Ship& ship, const Approach& approach, const Place& place) {
    const double gate = approach.nearest_gate + std::clamp(gate_per_range * (place.range - approach.nearest_gate), 0.0,
                                                           furthest_gate * ship.aiming_distance);
    const double beyond_gate = place.along - gate - excess_turn_radius(ship, approach);
    const double gate_squared = square(beyond_gate) + square(place.across);
    const double planned =
        std::min(radius_per_range * place.range, widest_turn * ship.turn_radius(ship.limits.top_speed));
    const double through_ship = gate_squared / (2 * place.across + tiny);
    const double radius = std::min(std::max(planned, ship.turn_radius(approach.slowest)), through_ship);

    const double beside_centre = place.across - radius;
    const double tangent = root(gate_squared - 2 * place.across * radius);
    const double per_length = 1 / (square(beyond_gate) + square(beside_centre) + tiny);
    return (beside_centre * radius - beyond_gate * tangent) * per_length * approach.axis -
           (beside_centre * tangent + beyond_gate * radius) * per_length * place.outward;
}

/// The turn ends this share of the way from the axis to the cone's edge, since turning further takes longer.
constexpr double turn_end_share = 0.8;
/// Beyond this many aiming distances it ends nearer the axis, which from there costs little and leaves more room.
constexpr double short_turn_range = 0.7;
/// The share of its pitch rate with which the ship plans to end the turn.
constexpr double turn_end_rate = 0.26;
// The turn's radius is held to this many times what fits outside the nearest gate, with this many radians to spare.
constexpr double turn_fit = 1.65;
constexpr double turn_fit_spare = 0.12;

/// The track that leads the mouth by the most that the ship, at its present speed, can turn off by the time it is in
/// the cone. Turning through an angle moves a ship sideways by half its radius times the angle's square.
inline Vec greatest_lead(const Ship& ship, const Approach& approach, const Place& place, Vec inward) {
    const double nearness = std::min(square(short_turn_range * ship.aiming_distance / (place.range + tiny)), 1.0);
    const double end_slope = turn_end_share * nearness * approach.cone_slope;
    const double off_cone = std::max(angle_of(place.across, place.along) - end_slope, 0.0);
    const double fitting = turn_fit * (place.range - approach.nearest_gate) / (off_cone + turn_fit_spare);
    const double radius = std::max(std::min(ship.turn_radius(ship.now.speed), fitting), approach.room);
    const double lead = root(2 * turn_end_rate * place.range * off_cone / radius);
    const Vec leadward = unit(place.across * approach.axis - place.along * place.outward);
    return unit((1 - square(lead) / 3) * inward + lead * leadward);  // The tangent of `lead`, nearly enough.
}

/// A heading error must be gone within this share of the range.
constexpr double correction_range = 0.315;
/// That share is smaller by this part when the ship faces the slot, and larger when it faces the other way.
constexpr double correction_facing_bias = 0.29;
/// The way round to the gate is longer than the straight line by at least this share of the distance from the axis.
constexpr double way_round = 0.15;
/// However near the gate, it is at least this share of that distance.
constexpr double least_way = 0.6;
/// Weak brakes must have done their work by this share of the way from the break-off point to the nearest gate.
constexpr double slow_by = 0.4;

/// A ship that is too fast for its heading error orbits the port, and one with weak brakes overruns the gate.
inline double speed_near_port(const Ship& ship, const Approach& approach, const Place& place, const Course& course,
                              double error_angle) {
    const bool leaving = course.phase == ACE_PHASE_GO_AROUND || course.phase == ACE_PHASE_HOLD;
    const double to_correct = correction_range * place.range * (1 + correction_facing_bias * approach.axis.z);
    const double to_gate = place.range + way_round * place.across - approach.toward_gate(slow_by);
    const double at_least = leaving ? approach.hull.radius : least_way * place.across;
    return std::min(to_correct / (error_angle * ship.time_per_radian + tiny),
                    ship.speed_to_slow_within(std::max(to_gate, at_least), approach.slowest));
}

// It is too late to turn in within this share of the shortest final, and this many keep-out radii of the axis.
constexpr double cramped_length = 0.12;
constexpr double cramped_width = 0.55;
/// The length for a ship that turns wide and is outside the cone. From any nearer, it would only circle the gate.
constexpr double wide_cramped_length = 0.75;
/// A go-around slants away from the axis, to leave it to others and to make room for the turn back.
constexpr double go_around_slope = 0.3;

inline bool must_go_around(const Ship& ship, const Approach& approach, const Place& place, ace_phase previous) {
    if (previous == ACE_PHASE_GO_AROUND) return place.along < approach.restart_range;
    const bool would_circle = excess_turn_radius(ship, approach) > 0 && !approach.in_cone(place);
    return place.along > -approach.half_passage &&
           place.along < approach.toward_gate(would_circle ? wide_cramped_length : cramped_length) &&
           place.across < cramped_width * approach.hull.radius + ship.turn_radius(approach.slowest);
}

inline Course go_around(const Ship& ship, const Approach& approach, const Place& place) {
    const double distance = std::max(approach.restart_range - place.along, 0.0) + approach.hull.radius;
    return {ACE_PHASE_GO_AROUND, unit(approach.axis + go_around_slope * place.outward),
            ship.speed_to_slow_within(distance / 2, approach.slowest), distance};
}

/// Whether the turn could have begun. Once it has, a ship that is carried outward does not go back to cruising at once.
inline bool is_turning_in(const Ship& ship, const Approach& approach, const Place& place, ace_phase previous) {
    const double range =
        approach.restart_range + 2 * ship.turn_radius(ship.limits.top_speed) + ship.aiming_distance / 2;
    return place.range < (previous == ACE_PHASE_TURN_IN ? 1.5 : 1) * range;
}

/// Rolling early for the turn leaves a sideways error standing, so it fades out beyond this many aiming distances.
constexpr double early_roll_range = 3;

/// The track for a ship at `place` that is not on its final.
inline Course track_to_cone(const Ship& ship, const Approach& approach, const Place& place, ace_phase previous) {
    if (must_go_around(ship, approach, place, previous)) return go_around(ship, approach, place);

    Course course = {ACE_PHASE_CRUISE, tangent_to_turn(ship, approach, place), ship.limits.top_speed, place.range};
    if (is_turning_in(ship, approach, place, previous)) {
        course.phase = ACE_PHASE_TURN_IN;
        const Vec inward = -unit(place.along * approach.axis + place.across * place.outward);
        const Vec turning = greatest_lead(ship, approach, place, inward);
        if (dot(turning, inward) > dot(course.heading, inward)) course.heading = turning;
    }
    const double nearness = std::min(square(early_roll_range * ship.aiming_distance / (place.range + tiny)), 1.0);
    course.next_turn = nearness * across(-approach.axis, course.heading);
    return course;
}

/// The course that keeps to a track although the port drifts.
inline Course allow_for_drift(const Ship& ship, const Approach& approach, Course track) {
    if (!approach.hull.moves) return track;
    const double speed = std::max(ship.now.speed, approach.slowest);
    const Vec sideways = across(approach.hull.velocity, track.heading);
    track.heading = unit(sideways + root(square(speed) - dot(sideways, sideways)) * track.heading);
    return track;
}

}  // namespace ace
