// Noticing a turn or a spin whose sign the host has reversed. The host's frame does not turn, so one step's axes can be
// compared with the last's.
#pragma once

#include "autopilot/drift_craft.hpp"

namespace ace::drift {

/// Adds a step to a running score, in which 1 is enough to decide. It is kept near that, so that it can change its
/// mind.
inline bool is_discredited(double& score, double agreement) {
    score = std::clamp(score + agreement, -2.0, 1.0);
    return score < -1;
}

/// How well an angle that was turned agrees with the one that was described. Half a radian of a reversed turn scores
/// -1.
inline double agreement(double turned, double described) {
    return 4 * sign(described) * clamp_size(turned, 2 * std::abs(described)) + 2 * std::abs(described);
}

/// Weighs the step that has just been flown, and gives one of the ACE_STATUS_WRONG statuses, or ACE_STATUS_OK.
inline ace_status find_fault(ace_drift_memory& memory, const ace_drift_input& input, const Craft& craft) {
    const auto seen = [&](Vec host) { return craft.frame.direction(host); };
    const Vec forward = seen(memory.forward);
    const Vec turned = {-forward.x, -forward.y, -seen(memory.up).x};
    ace_status fault = ACE_STATUS_OK;

    if (input.port != nullptr) {
        const double spun = -dot(memory.port_up, unit(input.port->right));
        if (is_discredited(memory.spin_score, agreement(spun, input.port->spin * memory.step)))
            fault = ACE_STATUS_WRONG_SPIN;
    }
    for (const auto axis : {&Vec::x, &Vec::y, &Vec::z}) {
        const double rate = craft.rates.*axis;
        // Only a long push at nearly full torque is evidence, since a host may lag behind a short one.
        const double pushed = std::abs(memory.torque.*axis) > 0.8 ? memory.torque.*axis : 0;
        const double obeyed = pushed * (rate - memory.rates.*axis) / (craft.torque.*axis * craft.dead_time + tiny);
        const bool disobeys = is_discredited(memory.torque_scores.*axis, clamp_size(obeyed, 0.25));
        if (is_discredited(memory.rate_scores.*axis, agreement(turned.*axis, rate * memory.step)) || disobeys) {
            const bool is_pitch = (axis == &Vec::y) != craft.swapped;
            fault = axis == &Vec::z ? ACE_STATUS_WRONG_ROLL : is_pitch ? ACE_STATUS_WRONG_PITCH : ACE_STATUS_WRONG_YAW;
        }
    }
    return fault;
}

/// Keeps what the next decision will compare its input with.
inline void note_step(ace_drift_memory& memory, const ace_drift_input& input, const Craft& craft, Vec thrust,
                      Vec torque) {
    memory.step = input.time_step;
    memory.expected = craft.expected_after(input.time_step, thrust);
    memory.forward = craft.frame.host_direction(ahead);
    memory.up = craft.frame.host_direction({0, 1, 0});
    memory.rates = craft.rates;
    memory.torque = memory.torque + input.time_step / craft.response * (torque - memory.torque);
    memory.port_up = input.port != nullptr ? unit(across(input.port->up, unit(input.port->right))) : Vec{};
}

}  // namespace ace::drift
