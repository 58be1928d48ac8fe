// One decision for a drifting ship: plan, choose the phase and its demand, check that for safety, and steer.
#include <dockit/ace.h>

#include "autopilot/drift_guidance.hpp"
#include "autopilot/drift_monitor.hpp"

namespace ace::drift {
namespace {

/// The safety stage's verdict. On the way through the slot, the port is not a thing to keep away from.
std::optional<Evasion> check_safety(const Plan& plan, const Demand& demand, Vec acceleration, bool is_detour,
                                    ace_phase previous) {
    if (plan.dock && plan.dock->is_in_slot()) return {};
    const bool is_final = demand.phase == ACE_PHASE_LINE_UP || demand.phase == ACE_PHASE_ENTER;
    std::span<const Hazard> hazards = plan.hazards.all();
    if (is_final && !hazards.empty() && hazards.front().index == ACE_NO_OBSTACLE) hazards = hazards.subspan(1);
    return Safety(plan.craft, hazards).overrule(demand, acceleration, is_detour, previous == ACE_PHASE_EVADE);
}

ace_status watch_progress(ace_drift_memory& memory, const Plan& plan) {
    const bool has_arrived = plan.task == Task::dock ? plan.dock->height < plan.dock->mouth && plan.dock->is_in_slot()
                                                     : length(plan.goal) < berth_guards * plan.guard;
    // A range that has grown by more than the ship could have flown is to a new goal.
    const Pace pace = plan.pace();
    const bool is_new = pace.range > memory.range + plan.guard + length(plan.craft.velocity) * plan.craft.dead_time;
    memory.range = pace.range;
    const ace_status reason = memory.fault != ACE_STATUS_OK ? memory.fault : plan.verdict.status;
    if (reason != ACE_STATUS_OK || has_arrived || is_new) {
        memory.nearest = 0;
        return reason;
    }
    return is_making_way(memory.nearest, memory.deadline, pace, memory.clock) ? ACE_STATUS_OK : ACE_STATUS_NO_PROGRESS;
}

ace_drift_command command_for(const Craft& craft, Vec thrust, Vec torque) {
    const Vec push = craft.swap(shares_of(craft, thrust));
    const Vec turn = craft.swap(torque);
    return {{push.z, push.y, push.x}, {turn.z, turn.y, turn.x}, ACE_PHASE_IDLE, ACE_STATUS_OK, ACE_NO_OBSTACLE};
}

ace_drift_command fly(ace_drift_pilot& pilot, const ace_drift_input& input) {
    ace_drift_memory& memory = pilot.memory;
    if (pilot.phase == ACE_PHASE_IDLE) memory = {};
    // A long step may come again, so it is forgotten only over some tens of its own length.
    memory.long_step = std::max(input.time_step, memory.long_step - input.time_step / 64);
    memory.clock += input.time_step;
    const Plan plan(input, memory);
    const Craft& craft = plan.craft;
    const Guidance guidance(plan, pilot.phase);
    Demand demand = guidance.demand();
    const Hazard* hindrance = guidance.diverted_by();

    const auto thrust_of = [&](const Demand& wanted) {
        return thrust_for(craft, wanted.acceleration - craft.unpowered, wanted.slack);
    };
    Vec thrust = thrust_of(demand);
    if (const auto evasion = check_safety(plan, demand, thrust + craft.unpowered, hindrance != nullptr, pilot.phase)) {
        demand = evasion->demand;
        hindrance = evasion->threat;
        thrust = thrust_of(demand);
    }

    try_roll(memory, demand);
    const Vec torque = torque_for(craft, demand);
    gauge_engine(memory, craft);
    memory.fault = find_fault(memory, input, craft);

    ace_drift_command command = command_for(craft, thrust, torque);
    command.phase = demand.phase;
    // A ship that goes on into the slot is docking, whatever would have kept it waiting.
    const bool goes_on = demand.phase == ACE_PHASE_ENTER && plan.verdict.status == ACE_STATUS_QUEUED;
    command.status = goes_on ? ACE_STATUS_OK : watch_progress(memory, plan);
    const bool is_blocked = plan.verdict.obstacle != ACE_NO_OBSTACLE || hindrance == nullptr;
    command.obstacle = is_blocked ? plan.verdict.obstacle : hindrance->index;
    note_step(memory, input, craft, thrust, torque);
    return command;
}

}  // namespace
}  // namespace ace::drift

ace_drift_command ace_drift_decide(ace_drift_pilot* pilot, const ace_drift_input* input) {
    const ace_status fault = pilot != nullptr ? ace::drift::check_input(input) : ACE_STATUS_NULL_POINTER;
    const ace_drift_command command = fault == ACE_STATUS_OK
                                          ? ace::drift::fly(*pilot, *input)
                                          : ace_drift_command{{}, {}, ACE_PHASE_IDLE, fault, ACE_NO_OBSTACLE};
    if (pilot != nullptr) pilot->phase = command.phase;
    return command;
}
