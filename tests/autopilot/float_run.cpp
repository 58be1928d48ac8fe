// One flight in the floating-point host, with whatever flaws the trial gives it.
#include <algorithm>
#include <cmath>
#include <deque>

#include "autopilot/float_host.hpp"

namespace host {
namespace {

ace_limits true_limits(const Trial& trial) {
    ace_limits limits = trial.limits;
    for (ace_turn_limits* turn : {&limits.roll, &limits.pitch, &limits.yaw}) {
        turn->rate *= trial.flaws.turning;
        turn->ramp *= trial.flaws.turning;
    }
    for (double* limit : {&limits.acceleration, &limits.braking, &limits.top_speed}) *limit *= trial.flaws.throttle;
    limits.top_speed = std::max(limits.top_speed, limits.least_speed);
    return limits;
}

void add_noise(ace_ship& ship, const ace_limits& limits, double noise, Random& random) {
    const auto some = [&](double most) { return noise * most * random.between(-1, 1); };
    const double slip = limits.hull_radius / 10;
    ship.position = ship.position + Vec{some(slip), some(slip), some(slip)};
    ship.forward = ship.forward + some(0.0035) * ship.up + some(0.0035) * ship.right;
    ship.up = ship.up + some(0.0035) * ship.right;
    ship.speed += some(limits.top_speed / 50);
    ship.roll_rate += some(limits.roll.rate / 50);
    ship.pitch_rate += some(limits.pitch.rate / 50);
    ship.yaw_rate += some(limits.yaw.rate / 50);
}

/// The command that full keys amount to.
ace_command pressed(const ace_keys& keys, const Trial& trial, const ace_limits& limits) {
    const ace_ship& ship = trial.ship;
    const auto rate = [&](int key, double now, const ace_turn_limits& turn) {
        return key == 0 && trial.flaws.undamped ? now : key * turn.rate;
    };
    ace_command command{};
    command.roll_rate = rate(keys.roll, ship.roll_rate, limits.roll);
    command.pitch_rate = rate(keys.pitch, ship.pitch_rate, limits.pitch);
    command.yaw_rate = rate(keys.yaw, ship.yaw_rate, limits.yaw);
    command.speed = keys.throttle == 0 ? ship.speed : keys.throttle > 0 ? limits.top_speed : limits.least_speed;
    return command;
}

/// What the ship's thrusters make of a command, over a step of `seconds`.
ace_command obeyed(ace_command command, const Trial& trial, const ace_limits& limits, double seconds) {
    const bool on_off = trial.flaws.thrusters == Flaws::Thrusters::on_off;
    const auto drive = [&](double& wanted, double now, double ramp, double least, double most) {
        if (on_off) wanted = std::abs(wanted - now) < ramp * seconds / 2 ? now : wanted > now ? most : least;
        wanted = std::clamp(wanted, least, most);
    };
    const ace_ship& ship = trial.ship;
    drive(command.roll_rate, ship.roll_rate, limits.roll.ramp, -limits.roll.rate, limits.roll.rate);
    drive(command.pitch_rate, ship.pitch_rate, limits.pitch.ramp, -limits.pitch.rate, limits.pitch.rate);
    drive(command.yaw_rate, ship.yaw_rate, limits.yaw.ramp, -limits.yaw.rate, limits.yaw.rate);
    // A ship that is told to stop does stop.
    const double ramp = command.speed > ship.speed           ? limits.acceleration
                        : command.speed > limits.least_speed ? limits.braking
                                                             : 0;
    drive(command.speed, ship.speed, ramp, limits.least_speed, limits.top_speed);
    return command;
}

/// Whether the step that the ship has just flown, from `from`, touched an obstacle.
bool touches(const Trial& trial, const ace_obstacle& obstacle, Vec from, double seconds) {
    const Vec step = trial.ship.position - from - seconds * obstacle.velocity;
    const double stride = length(step);
    // Nothing is nearer than the gap, so it is safe to look back along the step by that much at a time.
    for (double back = 0; back <= stride;) {
        const double gap =
            gap_to(obstacle, trial.ship.position - back / (stride + 1e-300) * step) - trial.limits.hull_radius;
        if (gap < 0) return true;
        back += std::max(gap, stride / 64 + 1e-300);
    }
    return false;
}

}  // namespace

Ending run(Trial& trial, const std::function<void(const Ending&)>& watch) {
    const Flaws& flaws = trial.flaws;
    const double time_limit = trial.time_limit();
    Random random(~trial.seed);
    ace_pilot pilot{};
    ace_keys keys{};
    struct Order {
        ace_command command;
        ace_keys keys;
    };
    std::deque<Order> pending(flaws.lag, {{.speed = trial.ship.speed}, {}});
    Ending ending;
    while (ending.verdict == Verdict::flying) {
        ace_input input = trial.input();
        ace_port port = trial.port;
        input.port = &port;
        input.time_step = random.between(trial.shortest_step, trial.longest_step);
        if (flaws.noise > 0) add_noise(input.ship, trial.limits, flaws.noise, random);
        if (flaws.misreport) flaws.misreport(input.ship, port);

        ace_command command = ace_decide(&pilot, &input);
        ending.commands_in_limits = ending.commands_in_limits && is_within(command, trial.limits);
        ending.go_arounds += command.phase == ACE_PHASE_GO_AROUND && ending.last.phase != command.phase;
        if (ending.first_complaint == ACE_STATUS_OK) ending.first_complaint = command.status;
        ending.last = command;
        if (flaws.thrusters == Flaws::Thrusters::keys) keys = ace_press_keys(&pilot, &input, &command);
        if (flaws.misapply) flaws.misapply(command);
        pending.push_back({command, keys});

        const bool hitches = flaws.hitch > 0 && random.between(0, 3) < input.time_step;
        const double seconds = hitches ? std::max(flaws.hitch, input.time_step) : input.time_step;
        const ace_limits limits = true_limits(trial);
        command = flaws.thrusters == Flaws::Thrusters::keys ? pressed(pending.front().keys, trial, limits)
                                                            : obeyed(pending.front().command, trial, limits, seconds);
        pending.pop_front();
        const Vec from = trial.ship.position;
        const Vec offset = from - trial.port.position;
        fly(trial.ship, limits, command, seconds);
        advance(trial.port, seconds);
        ending.seconds += seconds;
        ending.verdict =
            ending.seconds > time_limit ? Verdict::timed_out : judge(offset, trial.ship, trial.limits, trial.port);
        for (ace_obstacle& obstacle : trial.obstacles) {
            obstacle.position = obstacle.position + seconds * obstacle.velocity;
            if (ending.verdict != Verdict::docked && touches(trial, obstacle, from, seconds))
                ending.verdict = Verdict::collided;
        }
        if (watch) watch(ending);
    }
    return ending;
}

}  // namespace host
