#include "autopilot/monitor.hpp"

namespace ace {
namespace {

/// Radians. A smaller disagreement may be noise, lag or a hitch.
constexpr double least_disagreement = 0.3;

/// In the order roll, pitch, yaw: the axes about which the ship's turns make the sky turn.
constexpr std::array<Vec, 3> sky_axes = {{{0, 0, 1}, {1, 0, 0}, {0, -1, 0}}};

std::array<double, 3> turns_of(const Controls& controls) { return {controls.roll, controls.pitch, controls.yaw}; }

ace_status fault_of(const Ship& ship, std::size_t axis) {
    if (axis == 0) return ACE_STATUS_WRONG_ROLL;
    return (axis == 1) != ship.swapped ? ACE_STATUS_WRONG_PITCH : ACE_STATUS_WRONG_YAW;
}

/// Adds one step to fading sums, from which least squares gives how much of a motion was missing: `error / effort`.
void add_step(ace_evidence& sums, double fading, double error, double rate, double amount, double time) {
    sums = {fading * sums.error + error * rate, fading * sums.effort + square(rate) * time,
            fading * sums.angle + amount};
}

/// How much of the disagreement this motion accounts for.
double explained(const ace_evidence& sums) { return square(sums.error) / (sums.effort + tiny); }

/// Whether under half of a described motion took place, or over twice as much, by more than `least`.
bool is_misdescribed(const ace_evidence& sums, double least) {
    return sums.error < -(least + sums.angle / 2) || sums.error > least + 1.5 * sums.angle;
}

/// The small rotation that took the axes `a0` and `b0` to `a` and `b`.
Vec rotation(Vec a0, Vec b0, Vec a, Vec b) {
    return 0.5 * (cross(a0, a) + cross(b0, b) + cross(cross(a0, b0), cross(a, b)));
}

double closing_speed(const Ship& ship, const Approach& approach) {
    return dot(ship.now.speed * ahead - approach.sphere.velocity, unit(approach.sphere.centre));
}

}  // namespace

ace_status find_fault(ace_memory& memory, const Situation& now) {
    const Ship& ship = now.ship;
    const std::array<double, 3> reported = turns_of(ship.now);
    const double time = memory.step;
    if (time == 0) std::copy(reported.begin(), reported.end(), memory.expected);
    const double fading = 1 / (1 + time / (4 * ship.aiming_time));

    // What the port did that the description does not account for. A jump, as to another port, is not evidence.
    Vec surprise{};
    double range_surprise = 0;
    if (now.approach && memory.range > 0) {
        const Approach& port = *now.approach;
        const Vec spin_axis = sign(dot(cross(port.up, port.right), port.axis)) * port.axis;
        const Vec turning = {ship.now.pitch, -ship.now.yaw, ship.now.roll};
        const double turned = (length(turning) + std::abs(port.spin)) * time;
        const Vec described = time * (turning + port.spin * spin_axis);
        surprise =
            rotation(memory.port_axis, memory.port_right, port.axis, unit(across(port.right, port.axis))) - described;
        const double size = length(surprise);
        const bool is_hitch =
            size > least_disagreement / 10 && dot(surprise, described) > 2 * dot(described, described);
        const bool keeps_rates_to_itself = dot(turning, turning) == 0 && memory.expected[0] != 0;
        if (is_hitch || keeps_rates_to_itself || size > least_disagreement / 3 + 3 * turned) surprise = {};
        add_step(memory.spin, fading, sign(port.spin) * dot(surprise, spin_axis), 1, std::abs(port.spin) * time, time);

        const double moved = (std::abs(ship.now.speed) + port.speed) * time;
        range_surprise =
            memory.range - length(port.sphere.centre) - (memory.closing + closing_speed(ship, port)) / 2 * time;
        // A hitch comes alone, where a wrong speed is wrong on every step.
        const bool overshot = std::abs(range_surprise) > port.room / 4 + 2 * moved + length(ship.slide);
        const bool hitched = overshot && memory.overshot == 0;
        memory.overshot = overshot ? 1 : 0;
        if (hitched) memory.has_hitched = 1;
        if (hitched || std::abs(range_surprise) > port.sphere.radius / 4 + 10 * moved) range_surprise = 0;
        add_step(memory.motion, fading, range_surprise, 1, moved, time);
    } else {
        memory.spin = memory.motion = {};
    }

    // A fault that has been named is kept on half the evidence, so that the status does not flicker.
    const double strictness = memory.fault != ACE_STATUS_OK ? 0.5 : 1;
    const double least = strictness * least_disagreement;
    // What the ship rolls during a hitch looks like spin.
    ace_status fault =
        is_misdescribed(memory.spin, least + memory.turns[0].angle / 4) ? ACE_STATUS_WRONG_SPIN : ACE_STATUS_OK;
    double most_explained = explained(memory.spin);
    ace_status disobeyed = ACE_STATUS_OK;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Turn& turn = axis == 0 ? ship.roll : axis == 1 ? ship.pitch : ship.yaw;
        const double rate = std::abs(reported[axis]) > turn.rate / 10 && turn.rate > 0 ? reported[axis] : 0;
        ace_evidence& sums = memory.turns[axis];
        add_step(sums, fading, dot(surprise, sky_axes[axis]), rate, std::abs(rate) * time, time);
        // A reversed turn has a gain of -2. At -1 it did not happen, which a port that turns can also look like.
        const double gain = sums.error / (sums.effort + tiny);
        const bool wrong = gain < -0.6 && sums.angle > (gain < -1.5 ? least / 2 : strictness * pi);
        if (explained(sums) > most_explained) {
            most_explained = explained(sums);
            fault = wrong ? fault_of(ship, axis) : ACE_STATUS_OK;
        }

        memory.expected[axis] = ramped(memory.expected[axis], memory.commanded[axis], turn, time / ship.share);
        // A turn that can reverse within the lag may be merely late, and then goes the way that was wanted lately.
        const double lately = turn.ramp_time < 2 * ship.lag ? memory.wanted[axis] : memory.expected[axis];
        const double agreement = std::max(memory.expected[axis] * rate, lately * rate);
        memory.obeyed[axis] = fading * memory.obeyed[axis] + agreement * time;
        if (memory.obeyed[axis] < -0.6 * strictness * sums.effort && sums.angle > least)
            disobeyed = fault_of(ship, axis);
    }
    if (disobeyed != ACE_STATUS_OK) return disobeyed;
    if (fault != ACE_STATUS_OK || !now.approach) return fault;
    const bool strays = std::abs(memory.motion.error) >
                        strictness * (now.approach->sphere.radius + ship.limits.slip * ship.limits.top_speed +
                                      0.6 * memory.motion.angle);
    return strays ? ACE_STATUS_WRONG_MOTION : ACE_STATUS_OK;
}

Controls make_up_shortfall(ace_memory& memory, const Ship& ship, const Controls& command) {
    // A tap is not repeated before the last one has had time to show.
    memory.since_tap = (memory.since_tap + 1) % (static_cast<int>(lag_steps) + 2);
    const auto made_up = [&](std::size_t control, double wanted, double actual, double ramp, double least,
                             double most) {
        // No thruster's dead zone is wider than what it does in one step.
        const double one_step = std::min(ramp * ship.step, most);
        // A ship that is merely late is somewhere between what is wanted now and what was wanted lately.
        double& lately = memory.wanted[control];
        lately += (wanted - lately) / (lag_steps + 2);
        const double shortfall = std::clamp(actual, std::min(wanted, lately), std::max(wanted, lately)) - actual;
        double& owed = memory.owed[control];
        owed = clamp_size(0.95 * owed + shortfall, one_step);
        // A ship that is coasting wants no thruster on at all.
        const bool taps = wanted != 0 && memory.since_tap == 0 && std::abs(owed) > 0.9 * one_step;
        return std::clamp(wanted + (taps ? 0.8 * sign(owed) * one_step : 0), least, most);
    };
    const auto turn = [&](std::size_t control, double wanted, double actual, const Turn& axis) {
        return axis.rate > 0 ? made_up(control, wanted, actual, axis.ramp / ship.share, -axis.rate, axis.rate) : 0;
    };
    const ace_limits& limits = ship.limits;
    const double speed =
        made_up(3, command.speed, ship.now.speed, limits.acceleration, limits.least_speed, limits.top_speed);
    // A ship is never given more speed than it wants, unless it would otherwise not move at all.
    const bool is_stuck = command.speed > limits.least_speed && ship.steady_speed < command.speed / 2;
    return {turn(0, command.roll, ship.now.roll, ship.roll), turn(1, command.pitch, ship.now.pitch, ship.pitch),
            turn(2, command.yaw, ship.now.yaw, ship.yaw), is_stuck ? speed : command.speed};
}

void note_command(ace_memory& memory, const Situation& now, const Controls& command, double time_step) {
    const std::array commanded = {command.roll, command.pitch, command.yaw, command.speed};
    std::copy(commanded.begin(), commanded.end(), memory.commanded);
    if (now.ship.exact) return;
    memory.steady_speed = now.ship.steady_speed;
    memory.step = time_step;
    memory.range = 0;
    // A port that turns or accelerates is known to the law only as it will be.
    if (!now.approach || now.port_is_unsteady) return;
    const Approach& port = *now.approach;
    memory.port_axis = port.axis;
    memory.port_right = unit(across(port.right, port.axis));
    memory.range = length(port.sphere.centre);
    memory.closing = closing_speed(now.ship, port);
}

Controls test_controls(const Ship& ship, ace_status fault) {
    const auto tested = [&](std::size_t axis, const Turn& turn) {
        return fault == fault_of(ship, axis) ? turn.rate / 2 : 0;
    };
    // A ship that cannot stop circles.
    const double pitch = ship.limits.least_speed > 0 ? ship.pitch.rate : tested(1, ship.pitch);
    return {tested(0, ship.roll), pitch, tested(2, ship.yaw), ship.limits.least_speed};
}

}  // namespace ace
