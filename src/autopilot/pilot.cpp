// One decision: choose the phase and its course, bend it round obstacles, and steer.
#include <dockit/ace.h>

#include "autopilot/detour.hpp"
#include "autopilot/evasion.hpp"
#include "autopilot/final.hpp"
#include "autopilot/holding.hpp"
#include "autopilot/route.hpp"
#include "autopilot/validation.hpp"

namespace ace {
namespace {

/// Away from the final, a sideways error of this many radians is not worth rolling for.
constexpr double cruising_slack = 0.0135;

Lookout watch_obstacles(const Ship& ship, ace_phase previous) {
    Lookout lookout(ship, previous == ACE_PHASE_EVADE);
    for (const ace_obstacle& obstacle : ship.obstacles) lookout.watch(Hazard(ship, obstacle), ship.limits.least_speed);
    return lookout;
}

ace_command steer(const Ship& ship, const Course& course, const HeadingError& error, double roll_rate, double speed) {
    return {roll_rate,    pitch_to_aim(ship, error, course.sweep), yaw_to_aim(ship, error), speed, course.phase,
            ACE_STATUS_OK};
}

ace_command follow(const Ship& ship, const Course& course, const HeadingError& error) {
    const double speed = std::min(course.speed, speed_while_turning(ship, error.angle));
    return steer(ship, course, error, roll_to_aim(ship, error, course.next_turn, cruising_slack), speed);
}

ace_command guarded(const Ship& ship, ace_command command, const Lookout& lookout, const Hazard* port) {
    if (lookout.is_alarmed()) return evade(ship, port);
    command.speed = std::min(command.speed, lookout.speed_limit());
    return command;
}

ace_command search(const Ship& ship, Vec point, ace_phase previous) {
    const double distance = length(point);
    const Course direct = {ACE_PHASE_SEARCH, distance > 0 ? unit(point) : ahead, ship.speed_to_slow_within(distance, 0),
                           distance};
    const Course course = skirt_obstacles(ship, direct, {});
    return guarded(ship, follow(ship, course, HeadingError(course.heading)), watch_obstacles(ship, previous), nullptr);
}

ace_command fly_outside(const Ship& ship, const Approach& approach, const Place& place, Course course,
                        ace_phase previous) {
    const Hazard& hull = approach.hull;
    course = skirt_obstacles(ship, skirt_port(ship, approach, place, course, {}), {});
    const HeadingError error(course.heading);
    ace_command command = follow(ship, course, error);
    command.speed = std::min(command.speed, speed_to_correct(ship, approach, place, error.angle));
    if (course.phase != ACE_PHASE_HOLD) command.speed = std::max(command.speed, approach.slowest);
    Lookout lookout = watch_obstacles(ship, previous);
    lookout.watch(hull, approach.slowest);
    return guarded(ship, command, lookout, &hull);
}

ace_command dock(const Ship& ship, const ace_port& port, ace_phase previous) {
    const Approach approach(ship, port);
    const Place place = approach.locate({}, ahead);
    const ace_status status = reason_to_wait(ship, approach, place, previous == ACE_PHASE_HOLD);

    if (is_final(previous) || approach.in_cone(place, 1)) {
        const FinalApproach final_approach(ship, approach, place, previous);
        const bool bound = final_approach.is_past_return();
        if (status == ACE_STATUS_OK ||
            (bound && (status == ACE_STATUS_QUEUED || status == ACE_STATUS_CORRIDOR_BLOCKED))) {
            const auto final = final_approach.fly();
            if (final && (bound || first_in_the_way(ship, final->course, {}, &Hazard::guard_radius) == nullptr)) {
                ace_command command = steer(ship, final->course, HeadingError(final->course.heading), final->roll_rate,
                                            final->course.speed);
                const Lookout lookout = watch_obstacles(ship, previous);
                if (status != ACE_STATUS_OK || !bound) command = guarded(ship, command, lookout, &approach.hull);
                return command;
            }
        }
    }

    Course course{};
    if (status == ACE_STATUS_OK) {
        course = track_to_cone(ship, approach, place, previous);
        course.speed = std::max(course.speed, approach.slowest);
        course.heading =
            heading_for_track(course.heading, approach.hull.velocity, std::max(ship.now.speed, approach.slowest));
    } else {
        course = course_to_wait(ship, approach, place);
    }
    ace_command command = fly_outside(ship, approach, place, course, previous);
    command.status = status;
    return command;
}

ace_command fly(const ace_input& input, ace_phase previous) {
    const Ship ship(input);
    ace_command command = input.port != nullptr ? dock(ship, *input.port, previous)
                                                : search(ship, ship.frame.point(input.search_point), previous);
    command.speed = std::clamp(command.speed, ship.limits.least_speed, ship.limits.top_speed);
    return command;
}

ace_command refuse(const ace_input* input, ace_status status) {
    const bool least_is_usable = input != nullptr && input->limits.least_speed >= 0 &&
                                 input->limits.least_speed <= std::min(input->limits.top_speed, 1e30);
    return {0, 0, 0, least_is_usable ? input->limits.least_speed : 0, ACE_PHASE_IDLE, status};
}

}  // namespace
}  // namespace ace

ace_command ace_decide(ace_pilot* pilot, const ace_input* input) {
    if (pilot == nullptr) return ace::refuse(input, ACE_STATUS_NULL_POINTER);
    const ace_status fault = input != nullptr ? ace::check_input(*input) : ACE_STATUS_NULL_POINTER;
    const ace_command command = fault == ACE_STATUS_OK ? ace::fly(*input, pilot->phase) : ace::refuse(input, fault);
    pilot->phase = command.phase;
    return command;
}
