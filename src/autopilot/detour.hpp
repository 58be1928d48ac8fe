// Bending a course round whatever is in its way.
#pragma once

#include "autopilot/approach.hpp"

namespace ace {

/// Traffic is ignored until it is this many quarter turns' time away, since it may change course before then.
constexpr double traffic_horizon = 3.0;

inline double speed_of(const Ship& ship, const Course& course) {
    return std::clamp(course.speed, ship.limits.least_speed, ship.limits.top_speed);
}

/// When the course comes within `radius` of the hazard, if that is soon enough to matter.
inline double time_to_conflict(const Ship& ship, const Course& course, const Hazard& hazard, double radius) {
    const double speed = speed_of(ship, course);
    const double time = time_to_enter(hazard.centre, radius, speed * course.heading - hazard.velocity);
    if (time == never || time * speed > course.distance) return never;
    const double horizon = traffic_horizon * ship.quarter_turn_time() + ship.now.speed / ship.limits.braking;
    return time < horizon || time * hazard.speed < hazard.radius ? time : never;
}

/// Turns the course onto the tangent of the hazard's berth, as seen from the hazard. Inside the berth, it climbs out.
inline Course skirt(const Ship& ship, Course course, const Hazard& hazard) {
    const Vec wanted = speed_of(ship, course) * course.heading - hazard.velocity;
    const Vec present = ship.now.speed * ahead - hazard.velocity;
    const double distance = length(hazard.centre);
    const Vec toward = unit(hazard.centre);
    // Leaning to the side on which the ship would pass now keeps it to one choice, and two ships to opposite ones.
    const Vec side = unit_across(wanted + (hazard.speed > 0 ? 2 : 0.25) * present, toward);
    const double berth = hazard.berth_radius();
    const double sine = std::min(berth / (distance + tiny), 1.0);
    const double cosine = root(1 - square(sine)) - std::max(berth - distance, 0.0) / (hazard.cushion + tiny);
    const Vec velocity = hazard.velocity + length(wanted) * unit(sine * side + cosine * toward);
    course.phase =
        course.phase == ACE_PHASE_HOLD || course.phase == ACE_PHASE_GO_AROUND ? course.phase : ACE_PHASE_DETOUR;
    course.speed = length(velocity);
    course.heading = course.speed > 0 ? unit(velocity) : side;
    course.next_turn = {};
    return course;
}

/// The obstacle that the course meets first, or null. `margin` is one of Hazard's radii.
inline const ace_obstacle* first_in_the_way(const Ship& ship, const Course& course, Vec from,
                                            double (Hazard::*margin)() const) {
    const ace_obstacle* first = nullptr;
    double soonest = never;
    for (const ace_obstacle& obstacle : ship.obstacles) {
        Hazard hazard(ship, obstacle);
        hazard.centre = hazard.centre - from;
        const double time = time_to_conflict(ship, course, hazard, (hazard.*margin)());
        if (time < soonest) {
            soonest = time;
            first = &obstacle;
        }
    }
    return first;
}

/// The course for a ship at `from`, bent round the first obstacle in its way.
inline Course skirt_obstacles(const Ship& ship, const Course& course, Vec from) {
    const ace_obstacle* obstacle = first_in_the_way(ship, course, from, &Hazard::berth_radius);
    if (obstacle == nullptr) return course;
    Hazard hazard(ship, *obstacle);
    hazard.centre = hazard.centre - from;
    return skirt(ship, course, hazard);
}

/// The same for the port. In front of it the route keeps clear by itself, and must be let in.
inline Course skirt_port(const Ship& ship, const Approach& approach, const Place& place, const Course& course,
                         Vec from) {
    if (place.along >= approach.half_passage) return course;
    Hazard hull = approach.hull;
    hull.centre = hull.centre - from;
    return time_to_conflict(ship, course, hull, hull.berth_radius()) == never ? course : skirt(ship, course, hull);
}

}  // namespace ace
