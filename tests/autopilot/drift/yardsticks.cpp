#include "autopilot/drift/yardsticks.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace host::drift {
namespace {

/// The least time to go `distance` from `speed` toward it, and arrive at no more than `final_speed`.
double bang_bang(double distance, double speed, double final_speed, double acceleration, double top_speed) {
    if (distance < 0) return bang_bang(-distance, -speed, final_speed, acceleration, top_speed);
    const double stopping = speed * speed / (2 * acceleration);
    if (speed > 0 && stopping - final_speed * final_speed / (2 * acceleration) > distance)
        return speed / acceleration + bang_bang(stopping - distance, 0, final_speed, acceleration, top_speed);
    const double arrival = std::min({final_speed, std::sqrt(speed * speed + 2 * acceleration * distance), top_speed});
    const double peak =
        std::min(std::sqrt(acceleration * distance + (speed * speed + arrival * arrival) / 2), top_speed);
    const double ramps = (2 * peak * peak - speed * speed - arrival * arrival) / (2 * acceleration);
    return (2 * peak - speed - arrival) / acceleration + (distance - ramps) / (peak + 1e-300);
}

class Staged {
public:
    ace_drift_command operator()(const ace_drift_input& input) {
        const auto& [position, velocity, forward, up, right, rates] = input.ship;
        const ace_drift_limits& limits = input.limits;
        const ace_port& port = *input.port;
        const Vec at = position - port.position;
        const Vec moving = velocity - port.velocity;
        const Vec pull = input.gravity - port.acceleration;
        const double response = 8 * input.time_step;
        const auto speed_for = [&](double distance, double braking, double final_speed) {
            const double late = 2 * response * braking;
            return std::max(std::sqrt(late * late + final_speed * final_speed + 2 * braking * distance) - late,
                            final_speed);
        };

        const double clear = 1.5 * port.keep_out_radius;
        const double height = dot(at, port.axis);
        const Vec offset = across(at, port.axis);
        const double near = stage_ == Stage::across ? port.slot_height / 16 : clear / 16;
        const double braking = 0.75 * weakest_thrust(limits) - length(pull);
        if (stage_ == Stage::stop) goal_ = at;
        if (stage_ != Stage::in && length(goal_ - at) < near && length(moving) < std::sqrt(braking * near)) {
            stage_ = static_cast<Stage>(static_cast<int>(stage_) + 1);
            if (stage_ == Stage::out && height < clear)
                goal_ = height * port.axis + std::max(length(offset), clear) * unit(offset);
            if (stage_ == Stage::forward) goal_ = clear * port.axis + across(goal_, port.axis);
            if (stage_ == Stage::across) goal_ = clear * port.axis;
            if (stage_ == Stage::in) goal_ = port.dock_distance * port.axis;
        }
        const bool enters = stage_ == Stage::in;
        const Vec way = enters ? dot(goal_ - at, port.axis) * port.axis : goal_ - at;
        Vec wanted = speed_for(length(way), 0.9 * braking, enters ? 0.7 * port.contact_speed : 0) * unit(way);
        if (enters) wanted = wanted - speed_for(length(offset), braking, 0) * unit(offset);
        Vec push = 1 / response * (wanted - moving);
        push = std::min(1.0, braking / (0.75 * length(push) + 1e-300)) * push - pull;

        const auto thrust = [&](Vec axis, double ace_axes::*field) {
            const double part = dot(push, axis);
            return std::clamp(part / ((part > 0 ? limits.thrust : limits.reverse_thrust).*field + 1e-300), -1.0, 1.0);
        };
        const auto torque = [&](double angle, double rate, double most) {
            const double rate_wanted = std::copysign(speed_for(std::abs(angle), most / 2, 0), angle);
            return most > 0 ? std::clamp((rate_wanted - rate) / (response * most), -1.0, 1.0) : 0;
        };
        const Vec nose = -1 * port.axis;
        const Vec swing = std::acos(std::clamp(dot(nose, forward), -1.0, 1.0)) * unit(across(nose, forward));
        const double spin =
            port.spin * (dot(port.up, up) * dot(port.right, right) - dot(port.up, right) * dot(port.right, up));
        const double roll = dot(nose, forward) > 0.9 ? std::atan(dot(port.up, right) / dot(port.up, up)) : 0;
        const ace_turns& most = limits.turn_acceleration;
        ace_drift_command command{};
        command.thrust = {thrust(forward, &ace_axes::forward), thrust(up, &ace_axes::up),
                          thrust(right, &ace_axes::right)};
        command.torque = {torque(roll, rates.roll - spin, most.roll), torque(dot(swing, up), rates.pitch, most.pitch),
                          torque(dot(swing, right), rates.yaw, most.yaw)};
        return command;
    }

private:
    enum class Stage : std::uint8_t { stop, out, forward, across, in };
    Stage stage_ = Stage::stop;
    Vec goal_{};
};

}  // namespace

Law staged_law() { return Staged(); }

double time_bound(const Trial& trial) {
    const ace_drift_ship& ship = trial.vessel.ship;
    const ace_drift_limits& limits = trial.vessel.limits;
    const Strength& strength = trial.vessel.strength;
    const ace_port& port = trial.port;
    const auto stronger = [&](double ace_axes::*axis) {
        return std::max(limits.thrust.*axis * strength.thrust.*axis,
                        limits.reverse_thrust.*axis * strength.reverse_thrust.*axis);
    };
    const double pull = length(trial.gravity - port.acceleration);
    const double thrust =
        length({stronger(&ace_axes::forward), stronger(&ace_axes::up), stronger(&ace_axes::right)}) + pull;
    const double top = std::min(limits.top_speed > 0 ? limits.top_speed : 1e30, thrust / (limits.drag + 1e-30));

    // In the slot the ship faces the dock, so only its retro thrusters can slow it.
    const double radius = port.keep_out_radius + limits.hull_radius;
    const double passage = radius - port.dock_distance;
    const double retro = limits.reverse_thrust.forward * strength.reverse_thrust.forward + pull;
    const double entry = std::min(std::sqrt(port.contact_speed * port.contact_speed + 2 * retro * passage), top);
    const double in_slot = 2 * passage / (entry + std::min(port.contact_speed, top));

    // A launch is measured against the same trip the other way.
    const Vec start = trial.destination.value_or(ship.position - port.position);
    const Vec velocity = ship.velocity - port.velocity;
    const Vec to_mouth = radius * port.axis - start;
    const double horizon = std::acos(radius / length(start));
    const double beyond = std::acos(std::clamp(dot(unit(start), port.axis), -1.0, 1.0)) - horizon;
    const double way = beyond > 0 ? radius * (std::tan(horizon) + beyond) : length(to_mouth);
    const Vec first =
        beyond > 0 ? std::sin(horizon) * unit(-1 * start) + std::cos(horizon) * unit(across(port.axis, unit(start)))
                   : unit(to_mouth);
    double longest = bang_bang(way, dot(velocity, first), entry, thrust, top);

    const Vec x = unit(to_mouth);
    const Vec y = unit(across(velocity, x));
    for (int i = 0; i < 64; ++i) {
        const Vec along = std::cos(i * pi / 64) * x + std::sin(i * pi / 64) * y;
        longest = std::max(longest, bang_bang(dot(to_mouth, along), dot(velocity, along), entry, thrust, top));
    }
    return longest + in_slot;
}

double time_limit(const Trial& trial) { return 20 * (time_bound(trial) + half_turn_time(trial.vessel.limits)); }

}  // namespace host::drift
