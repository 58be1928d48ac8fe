// Whether a drifting ship's input can be flown at all.
#include <tuple>

#include "autopilot/drift_plan.hpp"
#include "autopilot/validation.hpp"

namespace ace::drift {
namespace {

Vec numbers(ace_axes axes) { return {axes.forward, axes.up, axes.right}; }
Vec numbers(ace_turns turns) { return {turns.roll, turns.pitch, turns.yaw}; }
Vec numbers(ace_box box) { return {box.width, box.height, box.length}; }

/// Each of the limits' fields, three at a time.
std::array<Vec, 7> numbers(const ace_drift_limits& limits) {
    return {numbers(limits.thrust),
            numbers(limits.reverse_thrust),
            numbers(limits.turn_acceleration),
            numbers(limits.top_rates),
            numbers(limits.hull_box),
            Vec{limits.top_speed, limits.drag, limits.latency},
            Vec{limits.hull_radius, 0, 0}};
}

bool is_finite(const ace_drift_input& input) {
    const auto& [position, velocity, forward, up, right, rates] = input.ship;
    const bool uses_search_point = input.port == nullptr || input.leaving != 0;
    return finite(position, velocity, forward, up, right, numbers(rates), input.gravity, input.time_step) &&
           std::apply([](const auto&... parts) { return finite(parts...); }, numbers(input.limits)) &&
           (!uses_search_point || finite(input.search_point));
}

bool in_range(const ace_drift_limits& limits) {
    const auto is_size = [](double x) { return x == 0 || positive(x); };
    for (const Vec& three : numbers(limits)) {
        if (!is_size(three.x) || !is_size(three.y) || !is_size(three.z)) return false;
    }
    const auto [roll, pitch, yaw] = limits.turn_acceleration;
    const bool can_turn = roll > 0 ? pitch > 0 && yaw > 0 : (pitch > 0) != (yaw > 0);
    return can_turn && limits.thrust.forward > 0;
}

/// A longer step would let a spinning slot turn too far between one command and its effect.
ace_status check_time_step(const ace_drift_input& input) {
    if (!positive(input.time_step)) return ACE_STATUS_BAD_TIME_STEP;
    if (input.port == nullptr) return ACE_STATUS_OK;
    // A port that spins faster than the ship can roll has a status of its own.
    const double rate = std::min({std::abs(input.port->spin), or_never(input.limits.top_rates.roll),
                                  input.limits.turn_acceleration.roll * input.time_step});
    return rate * input.time_step > right_angle ? ACE_STATUS_TIME_STEP_TOO_LONG : ACE_STATUS_OK;
}

}  // namespace

ace_status check_input(const ace_drift_input* input) {
    if (input == nullptr) return ACE_STATUS_NULL_POINTER;
    if (!is_finite(*input)) return ACE_STATUS_NOT_FINITE;
    if (!are_axes(input->ship.forward, input->ship.up, input->ship.right)) return ACE_STATUS_BAD_SHIP_AXES;
    if (!in_range(input->limits)) return ACE_STATUS_BAD_LIMITS;
    if (input->port != nullptr) {
        if (const ace_status status = check_port(*input->port); status != ACE_STATUS_OK) return status;
    }
    const ace_status status = check_obstacles(input->obstacles, input->obstacle_count);
    return status != ACE_STATUS_OK ? status : check_time_step(*input);
}

}  // namespace ace::drift
