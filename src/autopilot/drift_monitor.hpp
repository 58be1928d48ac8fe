// Comparing each step with the last, to measure the main engine and to notice a motion that the host has
// described wrongly. This works because the host's frame does not turn.
#pragma once

#include "autopilot/drift_steering.hpp"

namespace ace::drift {

/// Adds a step to a running score, and says whether that is below -1, which means a reversed sign. The score is
/// clamped, so that it recovers soon after the host is mended.
inline bool is_discredited(double& score, double agreement) {
    score = std::clamp(score + agreement, -2.0, 1.0);
    return score < -1;
}

/// How well an angle that was turned agrees with the one that was described. Half a radian of a reversed turn scores
/// -1.
inline double agreement(double turned, double described) {
    return 4 * sign(described) * clamp_size(turned, 2 * std::abs(described)) + 2 * std::abs(described);
}

/// Whether the ship's place, as seen from the port, has lately failed to follow the two velocities. Noise and an
/// unannounced long step give too small an error to count.
inline bool strays(ace_drift_memory& memory, const ace_drift_input& input, const Craft& craft) {
    const double radius = input.port->keep_out_radius;
    const Vec described = memory.step * (input.ship.velocity - input.port->velocity);
    const double distance = length(described);
    const Vec error = input.ship.position - input.port->position - memory.from_port - described;
    // A jump, as to another port, is not evidence.
    if (dot(error, error) < square(radius / 4 + 10 * distance)) {
        const double fading = 1 / (1 + memory.step / (8 * craft.flip_time));
        memory.strayed = fading * memory.strayed + error;
        memory.travelled = fading * memory.travelled + distance;
    }
    return dot(memory.strayed, memory.strayed) > square(radius + memory.travelled / 4);
}

/// Weighs the step that has just been flown, and gives one of the ACE_STATUS_WRONG statuses, or ACE_STATUS_OK.
inline ace_status find_fault(ace_drift_memory& memory, const ace_drift_input& input, const Craft& craft) {
    const auto seen = [&](Vec host) { return craft.frame.direction(host); };
    const Vec forward = seen(memory.forward);
    const Vec turned = {-forward.x, -forward.y, -seen(memory.up).x};
    ace_status fault = ACE_STATUS_OK;

    if (input.port != nullptr) {
        if (strays(memory, input, craft)) fault = ACE_STATUS_WRONG_MOTION;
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

/// A ship needs no roll until it reaches the slot, which is too late to learn that the roll is reversed. So it rolls a
/// little on the way there.
inline void try_roll(const ace_drift_memory& memory, Demand& demand) {
    const bool is_on_way =
        demand.phase == ACE_PHASE_CRUISE || demand.phase == ACE_PHASE_DETOUR || demand.phase == ACE_PHASE_BRAKE;
    if (is_on_way && demand.roll == 0 && memory.rate_scores.z < 0.25) demand.roll = 0.25;
}

/// Measures the main engine's true thrust as a share of the stated one. `engine_felt` is a running mean that starts
/// from zero, and `engine_known` is its total weight, from 0 to 1. A step counts only after the throttle has been full
/// for longer than the host can lag.
inline void gauge_engine(ace_drift_memory& memory, const Craft& craft) {
    const bool is_at_top_speed = length(craft.velocity + craft.carried) > 0.99 * or_never(craft.limits.top_speed);
    if (memory.throttle < 0.97 || is_at_top_speed) return;
    const double gained = craft.velocity.z - craft.direction(memory.coasted).z;
    // More than the engine could give means a knock, or a step that was longer than the host said.
    const double felt = clamp_size(gained / (memory.step * craft.limits.thrust.forward), 1.25);
    const double weight = std::min(memory.step / (craft.flip_time / 2 + craft.dead_time), 1.0);
    memory.engine_known += weight * (1 - memory.engine_known);
    memory.engine_felt += weight * (felt - memory.engine_felt);
    memory.engine_felt = std::max(memory.engine_felt, memory.engine_known / 2);
}

/// Keeps what the next decision will compare its input with.
inline void note_step(ace_drift_memory& memory, const ace_drift_input& input, const Craft& craft, Vec thrust,
                      Vec torque) {
    memory.step = input.time_step;
    memory.expected = craft.expected_after(input.time_step, after_roll(thrust, -craft.rates.z * craft.lag));
    memory.coasted = craft.frame.host_direction(craft.velocity + input.time_step * (craft.unpowered - craft.surprise));
    memory.throttle += 2 * input.time_step / craft.response * (shares_of(craft, thrust).z - memory.throttle);
    memory.forward = craft.frame.host_direction(ahead);
    memory.up = craft.frame.host_direction({0, 1, 0});
    memory.rates = craft.rates;
    memory.torque = memory.torque + input.time_step / craft.response * (torque - memory.torque);
    if (input.port != nullptr) memory.from_port = input.ship.position - input.port->position;
    memory.port_up = input.port != nullptr ? unit(across(input.port->up, unit(input.port->right))) : Vec{};
}

}  // namespace ace::drift
