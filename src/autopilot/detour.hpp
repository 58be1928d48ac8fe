// Bending a course round whatever is in its way. `from` is where the course starts: the ship, or a point of its path.
#pragma once

#include "autopilot/approach.hpp"

namespace ace {

/// Traffic may yet change course, so it is ignored until it is as near in time as stopping and this many quarter turns.
constexpr double traffic_horizon = 3.0;
// Leaning to the side on which the ship would pass now keeps it to one choice, and two ships to opposite ones.
// These are the weights of its present velocity against its wanted one.
constexpr double lean_if_still = 0.25;
constexpr double lean_if_moving = 2.0;

inline Hazard seen_from(Vec from, Hazard hazard) {
    hazard.centre = hazard.centre - from;
    return hazard;
}

inline double speed_of(const Ship& ship, const Course& course) {
    return std::clamp(course.speed, ship.limits.least_speed, ship.limits.top_speed);
}

/// When the course comes within `reach` of the hazard's centre, if that is soon enough to matter, or `never`.
inline double time_to_conflict(const Ship& ship, const Course& course, const Hazard& hazard, double reach) {
    const double speed = speed_of(ship, course);
    const double time = hazard.time_to_enter(reach, speed * course.heading - hazard.velocity);
    if (time == never || time * speed > course.distance) return never;
    const double horizon = traffic_horizon * ship.quarter_turn_time() + ship.now.speed / ship.limits.braking;
    return time < horizon || time * hazard.speed < hazard.radius ? time : never;
}

/// Whether the course, as it is, keeps outside every obstacle's guard sphere.
inline bool is_clear(const Ship& ship, const Course& course) {
    return std::all_of(ship.obstacles.begin(), ship.obstacles.end(), [&](const ace_obstacle& obstacle) {
        const Hazard hazard(ship, obstacle);
        return time_to_conflict(ship, course, hazard, hazard.guard_radius()) == never;
    });
}

/// Turns the course onto the tangent of the hazard's berth, as seen from the hazard. Inside the berth, it climbs out.
inline Course skirt(const Ship& ship, const Course& course, const Hazard& hazard) {
    const Vec wanted = speed_of(ship, course) * course.heading - hazard.velocity;
    const Vec present = ship.now.speed * ahead - hazard.velocity;
    const double distance = length(hazard.centre);
    const Vec toward = unit(hazard.centre);
    const Vec side = unit_across(wanted + (hazard.moves ? lean_if_moving : lean_if_still) * present, toward);

    const double berth = hazard.berth_radius();
    const double sine = std::min(berth / (distance + tiny), 1.0);
    const double cosine = root(1 - square(sine)) - std::max(berth - distance, 0.0) / (hazard.cushion + tiny);
    const Vec velocity = hazard.velocity + length(wanted) * unit(sine * side + cosine * toward);
    const double speed = length(velocity);
    const bool keeps_phase = course.phase == ACE_PHASE_HOLD || course.phase == ACE_PHASE_GO_AROUND;
    return {keeps_phase ? course.phase : ACE_PHASE_DETOUR, speed > 0 ? unit(velocity) : side, speed, course.distance};
}

/// The course, bent round the first obstacle in its way.
inline Course skirt_obstacles(const Ship& ship, const Course& course, Vec from = {}) {
    const ace_obstacle* first = nullptr;
    double soonest = never;
    for (const ace_obstacle& obstacle : ship.obstacles) {
        const Hazard hazard = seen_from(from, {ship, obstacle});
        const double time = time_to_conflict(ship, course, hazard, hazard.berth_radius());
        if (time < soonest) {
            soonest = time;
            first = &obstacle;
        }
    }
    return first != nullptr ? skirt(ship, course, seen_from(from, {ship, *first})) : course;
}

/// The same for the port. In front of it the route keeps clear by itself, and must be let in.
inline Course skirt_port(const Ship& ship, const Approach& approach, const Place& place, const Course& course,
                         Vec from = {}) {
    if (place.along >= approach.half_passage) return course;
    const Hazard hull = seen_from(from, approach.hull);
    return time_to_conflict(ship, course, hull, hull.berth_radius()) == never ? course : skirt(ship, course, hull);
}

}  // namespace ace
