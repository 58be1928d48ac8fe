// One decision: choose the phase, get its course from guidance, bend that round obstacles, steer, and check for safety.
#include "autopilot/pilot.hpp"

#include "autopilot/holding.hpp"
#include "autopilot/monitor.hpp"
#include "autopilot/phases.hpp"
#include "autopilot/progress.hpp"
#include "autopilot/route.hpp"
#include "autopilot/validation.hpp"

namespace ace {
namespace {

/// The most times that failed attempts lengthen the final.
constexpr int most_attempts = 6;

/// The course for any phase but those of the final.
Course guide(const Situation& now, ace_phase task) {
    const Ship& ship = now.ship;
    if (!now.approach || (now.leaving && !now.stays_near)) {
        const double distance = length(now.search_point);
        return {unit(now.search_point), ship.speed_to_slow_within(distance, 0), distance};
    }
    const Approach& approach = *now.approach;
    if (task == ACE_PHASE_HOLD || now.stays_near) return course_to_wait(now, approach);
    Course course = route_for(ship, approach, now.place, task);
    course.heading = approach.heading_for(course.heading, ship.now.speed);
    return course;
}

struct Steered {
    Controls controls;
    const Hazard* round;  ///< What the course was bent round, or null.
};

Steered fly_route(const Situation& now, ace_phase task) {
    const Ship& ship = now.ship;
    const bool docking = now.approach && task != ACE_PHASE_HOLD && task != ACE_PHASE_LEAVE;
    Course course = guide(now, task);
    const Way way = find_way(docking ? now.in_way_from(now.place) : now.hazards.all(), now.wish_for(course));
    if (way.round != nullptr && dot(way.velocity, way.velocity) > 0)
        course = {unit(way.velocity), length(way.velocity), 0};

    const HeadingError error(ship, course.heading);
    double speed = std::min(
        {course.speed, speed_while_turning(ship, error.angle), ship.speed_to_slow_within(now.hazards.horizon(), 0)});
    if (now.approach) speed = std::min(speed, speed_to_correct(ship, now.place.range, error.angle));
    if (!ship.exact && (!now.approach || now.leaving))
        speed = std::min(speed, speed_to_correct(ship, length(now.search_point), error.angle));
    if (docking) speed = std::max(speed, now.approach->slowest);
    if (docking && task != ACE_PHASE_GO_AROUND && way.round == nullptr && is_outrun(ship, *now.approach, now.place))
        speed = 0;
    const double slack = now.approach ? tuned.roll_slack : tuned.search_slack;
    return {steer(ship, error, roll_to_aim(ship, error, course.next_turn, slack), 1, speed), way.round};
}

/// The way in leaves no escape, so the safety stage rules only if traffic threatens while the ship can still turn away.
Ruling enter(const Situation& now, const Final& final) {
    const Ship& ship = now.ship;
    const Controls controls = final.enter();
    if (threat_to(ship, now.hazards.traffic().all(), controls) != nullptr && can_turn_away(now))
        return keep_safe(ship, now.hazards.all(), controls);
    return {controls, false, final.in_way};
}

bool is_on_way_out(const Situation& now, ace_phase task) {
    if (now.leaving) return !now.has_left;
    return task == ACE_PHASE_GO_AROUND && !now.ship.exact && now.approach->in_slot(now.place);
}

/// Notes the range and any failed attempt, and says whether the ship is getting nearer.
bool note_progress(ace_memory& memory, const Situation& now, ace_phase task, double time_step) {
    const Ship& ship = now.ship;
    const double range = length(now.approach && !now.has_left ? now.approach->dock : now.search_point);
    const bool has_new_goal =
        (task == ACE_PHASE_SEARCH) != (memory.task == ACE_PHASE_SEARCH) || now.has_left != (memory.has_left != 0);
    const bool has_arrived =
        now.has_left ? now.stays_near || range < ship.aiming_distance + 2 * ship.turn_radius(ship.limits.least_speed)
                     : task == ACE_PHASE_ENTER && now.place.along < -now.approach->half_passage;
    if (task == ACE_PHASE_HOLD || has_new_goal || has_arrived) memory.nearest = 0;
    if (task == ACE_PHASE_GO_AROUND && memory.task != task && memory.task != ACE_PHASE_IDLE) ++memory.attempts;
    memory.attempts = task == ACE_PHASE_SEARCH ? 0 : std::min(memory.attempts, most_attempts);
    memory.clock += time_step;

    const Pace pace = {range, patience(ship, now.approach ? now.approach->restart_range : ship.aiming_distance),
                       ship.limits.top_speed};
    const double deadline = memory.deadline;
    const bool making_way = is_making_way(memory.nearest, memory.deadline, pace, memory.clock);
    if (memory.deadline != deadline) memory.hindrance = 0;
    return making_way;
}

ace_command decide(ace_pilot& pilot, const ace_input& input, Host host) {
    ace_memory& memory = pilot.memory;
    if (pilot.phase == ACE_PHASE_IDLE) memory = {};
    Situation now(input, memory, host);
    const Ship& ship = now.ship;
    if (!ship.exact) memory.fault = find_fault(memory, now);
    if (memory.fault != ACE_STATUS_OK) now.verdict = {memory.fault};

    std::optional<Final> final;
    if (now.approach && is_facing_slot(ship, *now.approach, now.place)) final.emplace(now, *now.approach);
    const ace_phase task = next_phase(now, final, memory.task);

    Steered steered{};
    Ruling ruling{};
    if (is_ship_fault(memory.fault)) {
        ruling.controls = test_controls(ship, memory.fault);
    } else if (is_on_way_out(now, task)) {
        ruling =
            keep_safe(ship, now.hazards.obstacles(), fly_out(ship, *now.approach, now.place, task != ACE_PHASE_HOLD));
    } else if (final && task == ACE_PHASE_ENTER) {
        ruling = enter(now, *final);
    } else {
        steered = final && task == ACE_PHASE_LINE_UP ? Steered{final->line_up(), nullptr} : fly_route(now, task);
        ruling = keep_safe(ship, now.hazards.all(), steered.controls);
    }

    const bool making_way = note_progress(memory, now, task, input.time_step);
    Verdict verdict = (task == ACE_PHASE_LEAVE || (task == ACE_PHASE_ENTER && ruling.threat == nullptr)) &&
                              memory.fault == ACE_STATUS_OK
                          ? Verdict{}
                          : now.verdict;
    for (const Hazard* hazard : {steered.round, ruling.threat}) {
        if (hazard == nullptr || hazard->index == ACE_NO_OBSTACLE) continue;
        memory.hindrance = hazard->index + 1;
        if (verdict.status == ACE_STATUS_OK) verdict.obstacle = hazard->index;
    }
    if (verdict.status == ACE_STATUS_OK && !making_way) {
        const bool still_listed = static_cast<std::size_t>(memory.hindrance) <= input.obstacle_count;
        verdict = {ACE_STATUS_NO_PROGRESS, still_listed ? memory.hindrance - 1 : ACE_NO_OBSTACLE};
    }

    if (!ship.exact) ruling.controls = make_up_shortfall(memory, ship, ruling.controls);
    note_command(memory, now, ruling.controls, input.time_step);
    // One long step is remembered for a while, since the host's lag is counted in steps.
    memory.long_step = ship.step * 31 / 32;
    memory.task = task;
    memory.has_left = now.has_left ? 1 : 0;
    pilot.phase = shown_phase(task, steered.round != nullptr, ruling.evades);
    const auto [roll, pitch, yaw, speed] = ship.converted(ruling.controls);
    return {roll, pitch, yaw, speed, pilot.phase, verdict.status, verdict.obstacle};
}

/// Stops turning, and slows to the least speed if that much of the input can be believed.
ace_command refuse(const ace_input* input, ace_status status) {
    const double least = input != nullptr ? input->limits.least_speed : 0;
    const bool believable = least > 0 && least <= largest_number && least <= input->limits.top_speed;
    return {0, 0, 0, believable ? least : 0, ACE_PHASE_IDLE, status, ACE_NO_OBSTACLE};
}

}  // namespace

ace_command decide_for_exact_host(ace_pilot& pilot, const ace_input& input) {
    return decide(pilot, input, Host::exact);
}

}  // namespace ace

ace_command ace_decide(ace_pilot* pilot, const ace_input* input) {
    if (pilot == nullptr) return ace::refuse(input, ACE_STATUS_NULL_POINTER);
    const ace_status fault = input != nullptr ? ace::check_input(*input) : ACE_STATUS_NULL_POINTER;
    if (fault == ACE_STATUS_OK) return ace::decide(*pilot, *input, ace::Host::imperfect);
    pilot->phase = ACE_PHASE_IDLE;
    return ace::refuse(input, fault);
}
