#include "autopilot/validation.hpp"

#include <span>

#include "autopilot/geometry.hpp"

namespace ace {
namespace {

// Axes may be 30 degrees from square, which is far more than a host's rounding leaves.
constexpr double max_axis_cosine = 0.5;

// A NaN or an infinity survives addition, so one sum of squares tests many numbers.
double bulk(double x) { return square(x); }
double bulk(Vec v) { return dot(v, v); }
double bulk(const ace_turn_limits& turn) { return bulk(turn.rate) + bulk(turn.ramp) + bulk(turn.stop_ramp); }

template <class... Parts>
bool finite(const Parts&... parts) {
    return (bulk(parts) + ...) <= square(largest_number);
}

bool is_finite(const ace_input& input) {
    const ace_ship& ship = input.ship;
    const ace_limits& limits = input.limits;
    return finite(ship.position, ship.forward, ship.up, ship.right, ship.speed, ship.roll_rate, ship.pitch_rate,
                  ship.yaw_rate, input.time_step) &&
           finite(limits.roll, limits.pitch, limits.yaw, limits.acceleration, limits.braking, limits.least_speed,
                  limits.top_speed, limits.hull_radius) &&
           (input.port != nullptr || finite(input.search_point));
}

bool is_finite(const ace_port& port) {
    return finite(port.position, port.velocity, port.axis, port.up, port.right, port.spin, port.slot_width,
                  port.slot_height, port.keep_out_radius, port.dock_distance, port.facing_tolerance,
                  port.level_tolerance);
}

bool positive(double x) { return x >= smallest_size; }
bool within(double x, double least, double most) { return x >= least && x <= most; }

bool are_axes(Vec a, Vec b, Vec c) {
    const double aa = dot(a, a);
    const double bb = dot(b, b);
    const double cc = dot(c, c);
    const double skew = square(max_axis_cosine);
    return std::min({aa, bb, cc}) >= square(smallest_size) && square(dot(a, b)) < skew * aa * bb &&
           square(dot(b, c)) < skew * bb * cc && square(dot(c, a)) < skew * cc * aa;
}

bool can_turn(const ace_turn_limits& turn) {
    return positive(turn.rate) && positive(turn.ramp) && (turn.stop_ramp == 0 || positive(turn.stop_ramp));
}

bool in_range(const ace_limits& limits) {
    return can_turn(limits.roll) && can_turn(limits.pitch) && (limits.yaw.rate == 0 || can_turn(limits.yaw)) &&
           positive(limits.acceleration) && positive(limits.braking) && positive(limits.top_speed) &&
           within(limits.least_speed, 0, limits.top_speed) && limits.hull_radius >= 0;
}

bool in_range(const ace_port& port) {
    return positive(port.slot_width) && positive(port.slot_height) && positive(port.keep_out_radius) &&
           within(port.dock_distance, 0, port.keep_out_radius) && within(port.facing_tolerance, 0, right_angle) &&
           within(port.level_tolerance, 0, right_angle) &&
           static_cast<unsigned>(port.clearance) <= ACE_CLEARANCE_REFUSED;
}

ace_status check_port(const ace_port& port) {
    if (!is_finite(port)) return ACE_STATUS_NOT_FINITE;
    if (!are_axes(port.axis, port.up, port.right)) return ACE_STATUS_BAD_PORT_AXES;
    return in_range(port) ? ACE_STATUS_OK : ACE_STATUS_BAD_PORT;
}

ace_status check_obstacles(const ace_input& input) {
    if (input.obstacles == nullptr && input.obstacle_count > 0) return ACE_STATUS_NULL_POINTER;
    for (const ace_obstacle& obstacle : std::span(input.obstacles, input.obstacle_count)) {
        if (!finite(obstacle.position, obstacle.velocity, obstacle.radius)) return ACE_STATUS_NOT_FINITE;
        if (obstacle.radius < 0) return ACE_STATUS_BAD_OBSTACLE;
    }
    return ACE_STATUS_OK;
}

// A port that spins faster than the ship rolls has a status of its own, so only the ship's rates count here.
ace_status check_time_step(const ace_input& input) {
    const ace_limits& limits = input.limits;
    if (!positive(input.time_step)) return ACE_STATUS_BAD_TIME_STEP;
    const double fastest_turn = std::max({limits.roll.rate, limits.pitch.rate, limits.yaw.rate});
    return fastest_turn * input.time_step > ACE_MAX_TURN_PER_STEP ? ACE_STATUS_TIME_STEP_TOO_LONG : ACE_STATUS_OK;
}

}  // namespace

[[gnu::flatten]] ace_status check_input(const ace_input& input) {
    if (!is_finite(input)) return ACE_STATUS_NOT_FINITE;
    if (!are_axes(input.ship.forward, input.ship.up, input.ship.right)) return ACE_STATUS_BAD_SHIP_AXES;
    if (!in_range(input.limits)) return ACE_STATUS_BAD_LIMITS;
    if (input.port != nullptr) {
        if (const ace_status status = check_port(*input.port); status != ACE_STATUS_OK) return status;
    }
    if (const ace_status status = check_obstacles(input); status != ACE_STATUS_OK) return status;
    return check_time_step(input);
}

}  // namespace ace
