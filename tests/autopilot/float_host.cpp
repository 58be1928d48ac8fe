#include "autopilot/float_host.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace host {

Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
Vec operator-(Vec a, Vec b) { return a + -1 * b; }
Vec operator*(double k, Vec a) { return {k * a.x, k * a.y, k * a.z}; }
double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
double length(Vec a) { return std::sqrt(dot(a, a)); }
Vec cross(Vec a, Vec b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }

void turn(Vec& from, Vec& to, double angle) {
    if (angle == 0) return;
    const double cosine = std::cos(angle);
    const double sine = std::sin(angle);
    const Vec turned = cosine * from + sine * to;
    to = cosine * to - sine * from;
    from = turned;
}

double gap_to(const ace_obstacle& obstacle, Vec point) {
    Vec offset = point - obstacle.position;
    for (const Vec edge : obstacle.half_edges) {
        if (dot(edge, edge) > 0) offset = offset - std::clamp(dot(offset, edge) / dot(edge, edge), -1.0, 1.0) * edge;
    }
    return length(offset) - obstacle.radius;
}

namespace {

constexpr double degree = std::numbers::pi / 180;
constexpr double tick_rate = 13.6;

double ramped(double rate, double wanted, const ace_turn_limits& limits, double seconds) {
    return std::clamp(wanted, rate - limits.ramp * seconds, rate + limits.ramp * seconds);
}

/// Whether every corner of a box hull, with its centre at `place`, is within the slot's width and height.
bool corners_fit(Vec place, const ace_ship& ship, const ace_limits& limits, const ace_port& port) {
    const auto reach = [&](Vec side) {
        const auto [wide, tall, long_] = limits.hull_box;
        return std::abs(dot(place, side)) + limits.hull_radius +
               (wide * std::abs(dot(ship.right, side)) + tall * std::abs(dot(ship.up, side)) +
                long_ * std::abs(dot(ship.forward, side))) /
                   2;
    };
    return limits.hull_box.width == 0 ||
           (reach(port.right) <= port.slot_width / 2 && reach(port.up) <= port.slot_height / 2);
}

ace_turn_limits random_turn(double usual_rate, double usual_ramp_time, Random& random) {
    const double rate = usual_rate * random.ratio_between(0.25, 4);
    return {rate, rate / (usual_ramp_time * random.ratio_between(0.25, 2)), 0};
}

ace_limits random_limits(double scale, Random& random) {
    const ace_limits usual = cobra().limits;
    ace_limits limits{};
    limits.roll = random_turn(usual.roll.rate, usual.roll.rate / usual.roll.ramp, random);
    limits.pitch = random_turn(usual.pitch.rate, usual.pitch.rate / usual.pitch.ramp, random);
    if (random.coin()) limits.yaw = random_turn(usual.pitch.rate, usual.pitch.rate / usual.pitch.ramp, random);
    limits.acceleration = scale * usual.acceleration * random.ratio_between(0.25, 4);
    limits.braking = scale * usual.braking * random.ratio_between(0.25, 4);
    limits.top_speed = scale * usual.top_speed;
    limits.least_speed = random.coin() ? 0 : limits.top_speed * random.between(0, 0.25);
    limits.hull_radius = scale * usual.hull_radius;
    return limits;
}

ace_port random_port(double scale, const ace_limits& limits, bool left_handed, Random& random) {
    ace_port port = cobra().port;
    for (double* size : {&port.slot_width, &port.slot_height, &port.keep_out_radius, &port.dock_distance})
        *size *= scale;
    port.position = 1e4 * scale * random.direction();
    port.axis = random.direction();
    orient(port.axis, port.up, port.right, left_handed, random);
    port.spin = random.between(0, 1) < 0.1 ? 0 : limits.roll.rate * random.between(-0.8, 0.8);
    if (random.coin()) port.velocity = limits.top_speed * random.between(0, 0.1) * random.direction();
    return port;
}

}  // namespace

double Random::between(double low, double high) {
    return low + (high - low) * std::ldexp(static_cast<double>(engine_() >> 11), -53);
}

double Random::ratio_between(double low, double high) { return low * std::pow(high / low, between(0, 1)); }

Vec Random::direction() {
    const double z = between(-1, 1);
    const double bearing = between(0, 360 * degree);
    return {std::sqrt(1 - z * z) * std::cos(bearing), std::sqrt(1 - z * z) * std::sin(bearing), z};
}

Vec square_to(Vec axis, Random& random) {
    const Vec side = cross(axis, random.direction());
    return 1 / length(side) * side;
}

void orient(Vec forward, Vec& up, Vec& right, bool left_handed, Random& random) {
    up = square_to(forward, random);
    right = left_handed ? cross(up, forward) : cross(forward, up);
}

void fly(ace_ship& ship, const ace_limits& limits, const ace_command& command, double seconds) {
    ship.roll_rate = ramped(ship.roll_rate, command.roll_rate, limits.roll, seconds);
    ship.pitch_rate = ramped(ship.pitch_rate, command.pitch_rate, limits.pitch, seconds);
    ship.yaw_rate = ramped(ship.yaw_rate, command.yaw_rate, limits.yaw, seconds);
    ship.speed =
        std::clamp(command.speed, ship.speed - limits.braking * seconds, ship.speed + limits.acceleration * seconds);
    turn(ship.up, ship.right, ship.roll_rate * seconds);
    turn(ship.forward, ship.up, ship.pitch_rate * seconds);
    turn(ship.forward, ship.right, ship.yaw_rate * seconds);
    const double catching_up = limits.slip > 0 ? 1 - std::exp(-seconds / limits.slip) : 1;
    ship.velocity = catching_up * ship.speed * ship.forward + (1 - catching_up) * ship.velocity;
    ship.position = ship.position + seconds * ship.velocity;
}

void advance(ace_port& port, double seconds) {
    port.position = port.position + seconds * port.velocity;
    port.velocity = port.velocity + seconds * port.acceleration;
    if (const double rate = length(port.axis_rate); rate > 0) {
        // A carrier: everything about it turns together.
        const Vec pole = 1 / rate * cross(port.axis, port.axis_rate);
        for (Vec* v : {&port.axis, &port.up, &port.right, &port.axis_rate, &port.acceleration}) {
            const Vec along = dot(*v, pole) * pole;
            *v = along + std::cos(rate * seconds) * (*v - along) + std::sin(rate * seconds) * cross(pole, *v);
        }
    }
    turn(port.up, port.right, port.spin * seconds);
}

Verdict judge(Vec before, const ace_ship& ship, const ace_limits& limits, const ace_port& port) {
    // Find the part of the step that lies inside the keep-out sphere, so that a long step cannot jump it.
    const Vec step = ship.position - port.position - before;
    const double radius = port.keep_out_radius + limits.hull_radius + limits.hull_box.length / 2;
    const double squared = dot(step, step);
    const double outside = dot(before, before) - radius * radius;
    const double overlap = dot(before, step) * dot(before, step) - squared * outside;
    if (overlap <= 0) return Verdict::flying;
    const double enters = std::max(0.0, (-dot(before, step) - std::sqrt(overlap)) / squared);
    double leaves = std::min(1.0, (-dot(before, step) + std::sqrt(overlap)) / squared);
    if (enters > leaves) return Verdict::flying;

    const bool at_dock = dot(before + leaves * step, port.axis) <= port.dock_distance;
    // A ship that was in the slot already may be a hair past the dock, if the port has turned since.
    if (enters > 0 && dot(before + enters * step, port.axis) < port.dock_distance) return Verdict::collided;
    if (at_dock) leaves = (port.dock_distance - dot(before, port.axis)) / dot(step, port.axis);
    for (const double part : {enters, leaves}) {
        const double off_axis = length(cross(before + part * step, port.axis));
        if (!corners_fit(before + part * step, ship, limits, port)) return Verdict::collided;
        if (limits.hull_box.width == 0 &&
            off_axis + limits.hull_radius > std::min(port.slot_width, port.slot_height) / 2)
            return Verdict::collided;
    }
    if (!at_dock) return Verdict::flying;
    const bool facing = -dot(ship.forward, port.axis) >= std::cos(26 * degree);
    const bool level = std::abs(dot(ship.right, port.right)) >= std::cos(34 * degree);
    const bool upright = port.upright == 0 || dot(ship.up, port.up) > 0;
    const bool gentle = port.contact_speed == 0 || length(ship.velocity - port.velocity) <= port.contact_speed;
    return facing && level && upright && gentle ? Verdict::docked : Verdict::collided;
}

ace_input Trial::input(std::span<const ace_obstacle> seen) const {
    return {ship, limits, &port, destination, seen.data(), seen.size(), longest_step, leaving};
}

double Trial::time_limit() const {
    const double half_turns = std::numbers::pi * (1 / (limits.pitch.rate > 0 ? limits.pitch.rate : limits.yaw.rate) +
                                                  (limits.roll.rate > 0 ? 1 / limits.roll.rate : 0));
    const double throttle = limits.top_speed * (1 / limits.acceleration + 1 / limits.braking);
    return 10 * (length(ship.position - port.position) / limits.top_speed + 2 * half_turns + throttle);
}

Trial cobra() {
    constexpr double roll_rate = 31.0 / 256 * tick_rate;
    constexpr double pitch_rate = 8.0 / 256 * tick_rate;
    Trial trial;
    trial.limits = {.roll = {roll_rate, roll_rate * tick_rate / 25, 0},
                    .pitch = {pitch_rate, pitch_rate * tick_rate / 10, 0},
                    .yaw = {},
                    .acceleration = tick_rate * tick_rate,
                    .braking = tick_rate * tick_rate,
                    .least_speed = 0,
                    .top_speed = 40 * tick_rate,
                    .hull_radius = 10};
    trial.ship = {{3000, 0, -4000}, {-0.6, 0, 0.8}, {0, 1, 0}, {0.8, 0, 0.6}, 0, 0, 0, 0};
    trial.port = {{}, {},  {0, 0, -1}, {0, 1, 0}, {1, 0, 0}, tick_rate / 16,       120,
                  60, 226, 128,        0,         0,         ACE_CLEARANCE_GRANTED};
    return trial;
}

Trial barge() {
    Trial trial = cobra();
    trial.limits = {.roll = {0.15, 0.1, 0},
                    .pitch = {0.2, 0.1, 0},
                    .yaw = {0.25, 0.2, 0},
                    .acceleration = 2,
                    .braking = 1.5,
                    .least_speed = 8,
                    .top_speed = 60,
                    .hull_radius = 18};
    trial.ship.speed = trial.limits.least_speed;
    trial.port = {{}, {1, 0.5, 0}, {0, 0, -1},           {0, 1, 0}, {1, 0, 0}, -0.08, 60, 44, 150, 120,
                  0,  0,           ACE_CLEARANCE_GRANTED};
    trial.shortest_step = 1.0 / 30;
    trial.longest_step = 1.0 / 5;
    return trial;
}

double longest_fair_step(const ace_limits& limits) {
    return 0.125 / std::max({limits.roll.rate, limits.pitch.rate, limits.yaw.rate});
}

Trial random_trial(std::uint64_t seed) {
    Random random(seed);
    const double scale = random.ratio_between(0.01, 100);
    const bool left_handed = random.coin();
    Trial trial;
    trial.seed = seed;
    trial.limits = random_limits(scale, random);
    trial.port = random_port(scale, trial.limits, left_handed, random);

    ace_ship& ship = trial.ship;
    ship.position =
        trial.port.position + trial.port.keep_out_radius * random.ratio_between(10, 100) * random.direction();
    ship.forward = random.direction();
    orient(ship.forward, ship.up, ship.right, left_handed, random);
    ship.speed = random.between(trial.limits.least_speed, trial.limits.top_speed);

    const double longest = longest_fair_step(trial.limits);
    trial.longest_step = random.between(0, 1) < 0.2 ? longest : random.ratio_between(1.0 / 240, longest);
    trial.shortest_step = random.coin() ? trial.longest_step : 1.0 / 240;
    return trial;
}

bool is_within(const ace_command& command, const ace_limits& limits) {
    return std::abs(command.roll_rate) <= limits.roll.rate && std::abs(command.pitch_rate) <= limits.pitch.rate &&
           std::abs(command.yaw_rate) <= limits.yaw.rate && command.speed >= limits.least_speed &&
           command.speed <= limits.top_speed;
}

}  // namespace host
