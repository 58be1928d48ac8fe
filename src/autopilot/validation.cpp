#include "autopilot/validation.hpp"

#include <span>

namespace ace {
namespace {

bool is_finite(const ace_input& input) {
    const ace_ship& ship = input.ship;
    const ace_limits& limits = input.limits;
    return finite(ship.position, ship.forward, ship.up, ship.right, ship.speed, ship.roll_rate, ship.pitch_rate,
                  ship.yaw_rate, ship.velocity, input.time_step) &&
           finite(limits.roll, limits.pitch, limits.yaw, limits.acceleration, limits.braking, limits.least_speed,
                  limits.top_speed, limits.hull_radius, limits.hull_box.width, limits.hull_box.height,
                  limits.hull_box.length, limits.slip) &&
           ((input.port != nullptr && input.leaving == 0) || finite(input.search_point));
}

bool is_finite(const ace_port& port) {
    return finite(port.position, port.velocity, port.axis, port.up, port.right, port.spin, port.slot_width,
                  port.slot_height, port.keep_out_radius, port.dock_distance, port.facing_tolerance,
                  port.level_tolerance, port.acceleration, port.axis_rate, port.contact_speed);
}

bool can_turn(const ace_turn_limits& turn) {
    return positive(turn.rate) && positive(turn.ramp) && (turn.stop_ramp == 0 || positive(turn.stop_ramp));
}

bool can_steer(const ace_limits& limits) {
    for (const ace_turn_limits* turn : {&limits.roll, &limits.pitch, &limits.yaw}) {
        if (turn->rate != 0 && !can_turn(*turn)) return false;
    }
    return limits.pitch.rate > 0 || (limits.yaw.rate > 0 && limits.roll.rate == 0);
}

bool in_range(const ace_limits& limits) {
    return can_steer(limits) && positive(limits.acceleration) && positive(limits.braking) &&
           positive(limits.top_speed) && within(limits.least_speed, 0, limits.top_speed) &&
           std::min({limits.hull_radius, limits.hull_box.width, limits.hull_box.height, limits.hull_box.length,
                     limits.slip}) >= 0;
}

bool in_range(const ace_port& port) {
    return positive(port.slot_width) && positive(port.slot_height) && positive(port.keep_out_radius) &&
           within(port.dock_distance, 0, port.keep_out_radius) && within(port.facing_tolerance, 0, right_angle) &&
           within(port.level_tolerance, 0, right_angle) && port.contact_speed >= 0 &&
           static_cast<unsigned>(port.clearance) <= ACE_CLEARANCE_REFUSED;
}

/// A box's edges are square to one another, to within a degree.
bool are_edges(const ace_vec3 (&edges)[3]) {
    const auto are_square = [](Vec a, Vec b) { return square(dot(a, b)) <= square(pi / 180) * dot(a, a) * dot(b, b); };
    return are_square(edges[0], edges[1]) && are_square(edges[1], edges[2]) && are_square(edges[2], edges[0]);
}

/// A ship can turn and fly more slowly to suit a long step, but not below its least speed, and the port spins on.
ace_status check_time_step(const ace_input& input) {
    if (!positive(input.time_step)) return ACE_STATUS_BAD_TIME_STEP;
    if (input.port == nullptr) return ACE_STATUS_OK;
    // A port that spins faster than the ship can roll has a status of its own.
    const double roll = std::min(std::abs(input.port->spin), input.limits.roll.rate) * input.time_step;
    const bool too_long =
        roll > right_angle || input.limits.least_speed * input.time_step > 2 * input.port->keep_out_radius;
    return too_long ? ACE_STATUS_TIME_STEP_TOO_LONG : ACE_STATUS_OK;
}

}  // namespace

bool are_axes(Vec a, Vec b, Vec c) {
    constexpr double skew = 0.25;  // The squared cosine of 60 degrees.
    const double aa = dot(a, a);
    const double bb = dot(b, b);
    const double cc = dot(c, c);
    return std::min({aa, bb, cc}) >= square(smallest_size) && square(dot(a, b)) < skew * aa * bb &&
           square(dot(b, c)) < skew * bb * cc && square(dot(c, a)) < skew * cc * aa;
}

ace_status check_port(const ace_port& port) {
    if (!is_finite(port)) return ACE_STATUS_NOT_FINITE;
    if (!are_axes(port.axis, port.up, port.right)) return ACE_STATUS_BAD_PORT_AXES;
    return in_range(port) ? ACE_STATUS_OK : ACE_STATUS_BAD_PORT;
}

ace_status check_obstacles(const ace_obstacle* obstacles, size_t count) {
    if (obstacles == nullptr && count > 0) return ACE_STATUS_NULL_POINTER;
    for (const auto& [position, velocity, radius, edges] : std::span(obstacles, count)) {
        if (!finite(position, velocity, radius, edges[0], edges[1], edges[2])) return ACE_STATUS_NOT_FINITE;
        if (radius < 0 || !are_edges(edges)) return ACE_STATUS_BAD_OBSTACLE;
    }
    return ACE_STATUS_OK;
}

[[gnu::flatten]] ace_status check_input(const ace_input& input) {
    if (!is_finite(input)) return ACE_STATUS_NOT_FINITE;
    if (!are_axes(input.ship.forward, input.ship.up, input.ship.right)) return ACE_STATUS_BAD_SHIP_AXES;
    if (!in_range(input.limits)) return ACE_STATUS_BAD_LIMITS;
    if (input.port != nullptr) {
        if (const ace_status status = check_port(*input.port); status != ACE_STATUS_OK) return status;
    }
    const ace_status status = check_obstacles(input.obstacles, input.obstacle_count);
    return status != ACE_STATUS_OK ? status : check_time_step(input);
}

}  // namespace ace
