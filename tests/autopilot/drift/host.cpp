#include "autopilot/drift/host.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace host::drift {
namespace {

constexpr double degree = pi / 180;

double limited(double rate, double top) { return top > 0 ? std::clamp(rate, -top, top) : rate; }

/// Turns three square axes together. `a`, `b` and `c` are the angles from x to y, from y to z and from z to x.
void rotate(Vec& x, Vec& y, Vec& z, double a, double b, double c) {
    // Cayley's formula keeps the axes square, and is exact to the second order.
    const double k = 1 / (1 + (a * a + b * b + c * c) / 4);
    const Vec dx = a * y - c * z;
    const Vec dy = b * z - a * x;
    const Vec dz = c * x - b * y;
    x = x + k * (dx + 0.5 * (a * dy - c * dz));
    y = y + k * (dy + 0.5 * (b * dz - a * dx));
    z = z + k * (dz + 0.5 * (c * dx - b * dy));
}

double hull_reach(const ace_drift_limits& limits) {
    return limits.hull_radius + length({limits.hull_box.width, limits.hull_box.height, limits.hull_box.length}) / 2;
}

bool fits_slot(Vec at, const Vessel& vessel, const ace_port& port) {
    const ace_drift_ship& ship = vessel.ship;
    const ace_box& box = vessel.limits.hull_box;
    const auto extent = [&](Vec along) {
        return std::abs(dot(at, along)) + vessel.limits.hull_radius +
               (box.width * std::abs(dot(ship.right, along)) + box.height * std::abs(dot(ship.up, along)) +
                box.length * std::abs(dot(ship.forward, along))) /
                   2;
    };
    const double level = port.upright != 0 ? dot(ship.up, port.up) : std::abs(dot(ship.right, port.right));
    return dot(at, port.axis) > 0 && extent(port.right) <= port.slot_width / 2 &&
           extent(port.up) <= port.slot_height / 2 && std::abs(dot(ship.forward, port.axis)) >= std::cos(26 * degree) &&
           level >= std::cos(34 * degree);
}

void pulse(ace_drift_command& command, std::array<double, 6>& owed) {
    auto& [forward, up, right] = command.thrust;
    auto& [roll, pitch, yaw] = command.torque;
    double* debt = owed.data();
    for (double* control : {&forward, &up, &right, &roll, &pitch, &yaw}) {
        *debt += *control;
        *control = std::clamp(std::round(*debt), -1.0, 1.0);
        *debt++ -= *control;
    }
}

void add_noise(ace_drift_ship& ship, const ace_port& port, double noise, Random& random) {
    const auto error = [&](double most) { return noise * most * random.between(0, 1) * random.direction(); };
    ship.position = ship.position + error(0.02 * port.slot_height);
    ship.velocity = ship.velocity + error(0.02 * port.contact_speed);
    const Vec twist = error(0.2 * degree);
    rotate(ship.forward, ship.up, ship.right, twist.x, twist.y, twist.z);
    const Vec rates = error(0.2 * degree);
    ship.rates = {ship.rates.roll + rates.x, ship.rates.pitch + rates.y, ship.rates.yaw + rates.z};
}

/// The point of a step that is nearest to the origin.
Vec nearest_of(Vec from, Vec to) {
    const Vec step = to - from;
    return from + std::clamp(-dot(from, step) / (dot(step, step) + 1e-300), 0.0, 1.0) * step;
}

}  // namespace

Vec unit(Vec v) { return 1 / (length(v) + 1e-300) * v; }
Vec across(Vec v, Vec axis) { return v - dot(v, axis) * axis; }

double weakest_thrust(const ace_drift_limits& limits) {
    const bool flat = limits.turn_acceleration.pitch == 0;
    return std::min({limits.thrust.forward, limits.reverse_thrust.forward, limits.thrust.right,
                     flat ? limits.thrust.right : limits.thrust.up});
}

double half_turn_time(const ace_drift_limits& limits) {
    const ace_turns& most = limits.turn_acceleration;
    const double acceleration = most.pitch > 0 ? std::min(most.pitch, most.yaw) : most.yaw;
    const double peak = std::min(std::sqrt(pi * acceleration), limits.top_rates.yaw > 0 ? limits.top_rates.yaw : 1e9);
    return pi / peak + peak / acceleration;
}

ace_drift_command Vessel::respond(const ace_drift_command& command) {
    pending.push_back(command);
    if (pending.size() <= lag) return {};
    ace_drift_command due = pending.front();
    pending.pop_front();
    if (pulses) pulse(due, owed);
    for (const auto axis : {&ace_axes::forward, &ace_axes::up, &ace_axes::right}) {
        due.thrust.*axis *= due.thrust.*axis > 0 ? limits.thrust.*axis * strength.thrust.*axis
                                                 : limits.reverse_thrust.*axis * strength.reverse_thrust.*axis;
    }
    for (const auto turn : {&ace_turns::roll, &ace_turns::pitch, &ace_turns::yaw})
        due.torque.*turn *= limits.turn_acceleration.*turn * strength.torque.*turn;
    return due;
}

void Vessel::fly(const ace_drift_command& command, Vec gravity, double seconds) {
    const ace_drift_command due = respond(command);
    const ace_axes& thrust = due.thrust;
    const Vec push = thrust.forward * ship.forward + thrust.up * ship.up + thrust.right * ship.right;
    fuel += seconds * (std::abs(thrust.forward) + std::abs(thrust.up) + std::abs(thrust.right));
    ship.velocity = ship.velocity + seconds * (push + gravity - limits.drag * ship.velocity);
    if (limits.top_speed > 0 && length(ship.velocity) > limits.top_speed)
        ship.velocity = limits.top_speed / length(ship.velocity) * ship.velocity;
    ship.position = ship.position + seconds * ship.velocity;

    for (const auto turn : {&ace_turns::roll, &ace_turns::pitch, &ace_turns::yaw})
        ship.rates.*turn = limited(ship.rates.*turn + seconds * due.torque.*turn, limits.top_rates.*turn);
    rotate(ship.forward, ship.up, ship.right, seconds * ship.rates.pitch, seconds * ship.rates.roll,
           -seconds * ship.rates.yaw);
}

ace_drift_input Trial::input() const {
    const Vec goal = port.position + destination.value_or(Vec{});
    return {vessel.ship, vessel.limits,          &port, goal, obstacles.data(), obstacles.size(), step,
            gravity,     destination.has_value()};
}

ace_port shuttle_port() {
    ace_port port{};
    port.axis = {0, 0, 1};
    port.up = {0, 1, 0};
    port.right = {1, 0, 0};
    port.spin = 0.3;
    port.slot_width = 90;
    port.slot_height = 40;
    port.keep_out_radius = 200;
    port.dock_distance = 150;
    return port;
}

void move_port(ace_port& port, double seconds) {
    port.velocity = port.velocity + seconds * port.acceleration;
    port.position = port.position + seconds * port.velocity;
    const double to_up = dot(port.axis_rate, port.up);
    const double to_right = dot(port.axis_rate, port.right);
    rotate(port.axis, port.up, port.right, seconds * to_up, seconds * port.spin, -seconds * to_right);
    port.axis_rate = to_up * port.up + to_right * port.right;
}

Verdict judge(Vec before, const Vessel& vessel, const ace_port& port, bool leaving) {
    const ace_drift_ship& ship = vessel.ship;
    const Vec at = ship.position - port.position;
    const Vec nearest = nearest_of(before, at);
    if (length(nearest) >= port.keep_out_radius + hull_reach(vessel.limits)) return Verdict::flying;
    if (!fits_slot(nearest, vessel, port)) return Verdict::collided;
    if (leaving || dot(at, port.axis) > port.dock_distance) return Verdict::flying;
    const double speed = length(ship.velocity - port.velocity - port.dock_distance * port.axis_rate);
    const bool gentle = port.contact_speed == 0 || speed <= port.contact_speed;
    return gentle && dot(ship.forward, port.axis) < 0 ? Verdict::docked : Verdict::collided;
}

Law ace_law() {
    return
        [pilot = ace_drift_pilot{}](const ace_drift_input& input) mutable { return ace_drift_decide(&pilot, &input); };
}

Ending run(Trial& trial, double time_limit, const Law& law) {
    Vessel& vessel = trial.vessel;
    const double reach = hull_reach(vessel.limits);
    Random random(1);
    Ending ending;
    while (ending.verdict == Verdict::flying) {
        ace_drift_input input = trial.input();
        if (trial.shortest_step > 0) input.time_step = random.between(trial.shortest_step, trial.step);
        if (trial.noise > 0) add_noise(input.ship, trial.port, trial.noise, random);
        const bool hitches = trial.hitch > 0 && random.between(0, 3) < input.time_step;
        const double seconds = hitches ? trial.hitch : input.time_step;
        const ace_drift_command command = law(input);
        const Vec before = vessel.ship.position - trial.port.position;
        vessel.fly(command, trial.gravity, seconds);
        move_port(trial.port, seconds);
        ending = {judge(before, vessel, trial.port, input.leaving != 0), ending.seconds + seconds, vessel.fuel,
                  command.status};
        if (trial.destination && length(before - *trial.destination) < trial.port.keep_out_radius)
            ending.verdict = Verdict::docked;
        // Obstacles share the port's acceleration, as things in one orbit do.
        for (ace_obstacle& obstacle : trial.obstacles) {
            obstacle.velocity = obstacle.velocity + seconds * trial.port.acceleration;
            obstacle.position = obstacle.position + seconds * obstacle.velocity;
            const Vec step = seconds * (vessel.ship.velocity - obstacle.velocity);
            const Vec at = vessel.ship.position - obstacle.position;
            if (gap_to(obstacle, obstacle.position + nearest_of(at - step, at)) < reach)
                ending.verdict = Verdict::collided;
        }
        if (ending.verdict == Verdict::flying && ending.seconds > time_limit) ending.verdict = Verdict::timed_out;
    }
    return ending;
}

}  // namespace host::drift
