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
constexpr double cruising_slack = 0.015;

ace_command follow(const Ship& ship, const Course& course, const HeadingError& error) {
    return {.roll_rate = roll_to_aim(ship, error, course.next_turn, cruising_slack),
            .pitch_rate = pitch_to_aim(ship, error, 1),
            .yaw_rate = yaw_to_aim(ship, error),
            .speed = std::min(course.speed, speed_while_turning(ship, error.angle)),
            .phase = course.phase,
            .status = ACE_STATUS_OK};
}

ace_command follow(const Ship& ship, const FinalCourse& final) {
    const HeadingError error(final.course.heading);
    return {.roll_rate = final.roll_rate,
            .pitch_rate = pitch_to_aim(ship, error, final.sweep),
            .yaw_rate = yaw_to_aim(ship, error),
            .speed = final.course.speed,
            .phase = final.course.phase,
            .status = ACE_STATUS_OK};
}

ace_command search(const Ship& ship, Vec point, ace_phase previous) {
    const double distance = length(point);
    const Course direct = {ACE_PHASE_SEARCH, unit(point), ship.speed_to_slow_within(distance, 0), distance};
    const Course course = skirt_obstacles(ship, direct);
    return Lookout(ship, previous).guard(follow(ship, course, HeadingError(course.heading)), nullptr);
}

/// The command for a ship that is on its final and may stay there.
std::optional<ace_command> fly_final(const Ship& ship, const Approach& approach, const Place& place, ace_status status,
                                     ace_phase previous) {
    const bool could_dock =
        status == ACE_STATUS_OK || status == ACE_STATUS_QUEUED || status == ACE_STATUS_CORRIDOR_BLOCKED;
    if (!could_dock || !(is_final(previous) || approach.in_cone(place))) return {};

    // A ship that is past the point of no return goes on even if it has lost its turn.
    const Final final(ship, approach, place, previous);
    const bool bound = final.is_past_return();
    const auto course = bound || status == ACE_STATUS_OK ? final.fly() : std::nullopt;
    if (!course || !(bound || is_clear(ship, course->course))) return {};

    const ace_command command = follow(ship, *course);
    const bool has_no_choice = bound && status != ACE_STATUS_CORRIDOR_BLOCKED;
    return has_no_choice ? command : Lookout(ship, previous).guard(command, &approach.hull);
}

/// The command in every other phase, when the port is one more thing to keep clear of.
ace_command fly_outside(const Ship& ship, const Approach& approach, const Place& place, ace_status status,
                        ace_phase previous) {
    const bool waiting = status != ACE_STATUS_OK;
    const Course direct = waiting ? course_to_wait(ship, approach, place)
                                  : allow_for_drift(ship, approach, track_to_cone(ship, approach, place, previous));
    const Course course = skirt_obstacles(ship, skirt_port(ship, approach, place, direct));
    const HeadingError error(course.heading);

    ace_command command = follow(ship, course, error);
    command.speed = std::min(command.speed, speed_near_port(ship, approach, place, course, error.angle));
    if (!waiting) command.speed = std::max(command.speed, approach.slowest);

    Lookout lookout(ship, previous);
    lookout.watch(approach.hull, approach.slowest);
    command = lookout.guard(command, &approach.hull);
    command.status = status;
    return command;
}

ace_command dock(const Ship& ship, const ace_port& port, ace_phase previous) {
    const Approach approach(ship, port);
    const Place place = approach.locate({});
    const ace_status status = reason_to_wait(ship, approach, place, previous);
    if (const auto command = fly_final(ship, approach, place, status, previous)) return *command;
    return fly_outside(ship, approach, place, status, previous);
}

// Inlining everything keeps the geometry in registers.
[[gnu::flatten]] ace_command fly(const ace_input& input, ace_phase previous) {
    const Ship ship(input);
    ace_command command = input.port != nullptr ? dock(ship, *input.port, previous)
                                                : search(ship, ship.frame.point(input.search_point), previous);
    command.speed = std::clamp(command.speed, ship.limits.least_speed, ship.limits.top_speed);
    return command;
}

/// Stops turning, and slows to the least speed if that much of the input can be believed.
ace_command refuse(const ace_input* input, ace_status status) {
    const double least = input != nullptr ? input->limits.least_speed : 0;
    const bool believable = least > 0 && least <= largest_number && least <= input->limits.top_speed;
    return {0, 0, 0, believable ? least : 0, ACE_PHASE_IDLE, status};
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
