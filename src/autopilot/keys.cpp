// From wanted rates to keys that are on or off.
//
// A key that takes effect late would be held for too long, and the ship would swing from side to side. So this finds
// how many steps the host lags by, and chooses each key for the rates that the keys already on their way will leave.
#include "autopilot/ship.hpp"
#include "autopilot/validation.hpp"

namespace ace {
namespace {

/// The rate after a step with this key held.
double after_key(double rate, int key, const ace_turn_limits& limits, double time_step, bool damped) {
    if (key == 0 && !damped) return rate;
    const Turn turn(limits, never, 1);
    return turn.rate > 0 ? ramped(rate, key * turn.rate, turn, time_step) : 0;
}

Controls after_keys(const Controls& now, const ace_keys& keys, const ace_limits& limits, double time_step,
                    bool damped) {
    const double gain = keys.throttle * (keys.throttle > 0 ? limits.acceleration : limits.braking) * time_step;
    return {after_key(now.roll, keys.roll, limits.roll, time_step, damped),
            after_key(now.pitch, keys.pitch, limits.pitch, time_step, damped),
            after_key(now.yaw, keys.yaw, limits.yaw, time_step, damped),
            std::clamp(now.speed + gain, limits.least_speed, limits.top_speed)};
}

/// The key whose next rate is nearest to the wanted one. If the opposite key and letting go would slow a turn alike,
/// it lets go only if told to.
int key_for(double wanted, double rate, const ace_turn_limits& limits, double time_step, bool damped, bool lets_go) {
    if (limits.rate == 0) return 0;
    int best = 0;
    double least_error = never;
    for (const int key : {0, 1, -1}) {
        const double error = std::abs(after_key(rate, key, limits, time_step, damped) - wanted);
        if (error < least_error || (error == least_error && key * rate < 0 && !lets_go)) {
            least_error = error;
            best = key;
        }
    }
    return best;
}

/// The throttle never takes the ship above the wanted speed by more than half a step's gain.
int throttle_for(double wanted, double speed, const ace_limits& limits, double time_step) {
    const double excess = speed - wanted;
    if (excess > 0 && (wanted <= limits.least_speed || excess > limits.braking * time_step / 2)) return -1;
    return -excess > std::min(limits.acceleration * time_step, limits.top_speed) / 2 ? 1 : 0;
}

/// Scores each lag by how well the keys of that many steps ago explain the last step, and gives the best.
std::ptrdiff_t find_lag(ace_key_memory& memory, const Controls& before, const Controls& now, const ace_limits& limits) {
    // In steps' worth of a key. No one step counts for more than that, since it may have been a long one.
    const auto miss = [&](double error, double ramp, double top) {
        return std::min(std::abs(error) / (std::min(ramp * memory.step, top) + tiny), 1.0);
    };
    for (int lag = 0; lag <= lag_steps && memory.step > 0; ++lag) {
        const Controls expected = after_keys(before, memory.pressed[lag], limits, memory.step, memory.damping >= 0);
        memory.misses[lag] = 0.99 * memory.misses[lag] +
                             miss(expected.roll - now.roll, limits.roll.ramp, limits.roll.rate) +
                             miss(expected.pitch - now.pitch, limits.pitch.ramp, limits.pitch.rate) +
                             miss(expected.yaw - now.yaw, limits.yaw.ramp, limits.yaw.rate) +
                             miss(expected.speed - now.speed, limits.acceleration, limits.top_speed);
    }
    return std::min_element(std::begin(memory.misses), std::end(memory.misses)) - std::begin(memory.misses);
}

/// Above 0 if turns that were let go during the last step fell back at over half their ramp, and below 0 if not.
double damping_seen(const ace_keys& keys, const Controls& before, const Controls& now, const ace_limits& limits,
                    double time_step) {
    const auto seen = [&](int key, double from, double to, const ace_turn_limits& turn) {
        if (key != 0 || turn.rate == 0 || std::abs(from) < turn.rate / 10) return 0.0;
        const double due = from - after_key(from, 0, turn, time_step, true);
        return sign(from) * (from - to - due / 2) / turn.rate;
    };
    return seen(keys.roll, before.roll, now.roll, limits.roll) +
           seen(keys.pitch, before.pitch, now.pitch, limits.pitch) + seen(keys.yaw, before.yaw, now.yaw, limits.yaw);
}

ace_keys press_keys(ace_key_memory& memory, const ace_input& input, const ace_command& command, bool has_hitched) {
    const ace_limits& limits = input.limits;
    const double step = input.time_step;
    const Controls before = {memory.rates[0], memory.rates[1], memory.rates[2], memory.rates[3]};
    const Controls now = {input.ship.roll_rate, input.ship.pitch_rate, input.ship.yaw_rate, input.ship.speed};
    const std::ptrdiff_t lag = find_lag(memory, before, now, limits);
    const double damping = 0.99 * memory.damping + damping_seen(memory.pressed[lag], before, now, limits, memory.step);
    const bool damped = damping >= 0;
    Controls soon = now;
    for (auto late = lag; late-- > 0;) soon = after_keys(soon, memory.pressed[late], limits, step, damped);

    // The opposite key slows a turn no sooner than letting go does, and reverses it if it sticks through a hitch.
    const bool lets_go = has_hitched && damped;
    ace_keys keys = {key_for(command.roll_rate, soon.roll, limits.roll, step, damped, lets_go),
                     key_for(command.pitch_rate, soon.pitch, limits.pitch, step, damped, lets_go),
                     key_for(command.yaw_rate, soon.yaw, limits.yaw, step, damped, lets_go),
                     throttle_for(command.speed, soon.speed, limits, step)};
    const auto& [last, second, third, oldest] = memory.pressed;
    // A ship that is crawling in can stop if its roll sticks, but not if its throttle sticks too. So they take turns.
    const bool crawls = command.phase == ACE_PHASE_ENTER && limits.least_speed == 0 &&
                        command.speed < limits.acceleration * hitch_steps * step;
    if (has_hitched && crawls && keys.throttle > 0 && keys.roll != 0)
        (last.throttle > 0 ? keys.throttle : keys.roll) = 0;

    const auto& [none, one, two, three] = memory.misses;
    memory = {
        {keys, last, second, third}, {none, one, two, three}, {now.roll, now.pitch, now.yaw, now.speed}, step, damping};
    return keys;
}

}  // namespace
}  // namespace ace

ace_keys ace_press_keys(ace_pilot* pilot, const ace_input* input, const ace_command* command) {
    if (pilot == nullptr || input == nullptr || command == nullptr || ace::check_input(*input) != ACE_STATUS_OK)
        return {};
    return ace::press_keys(pilot->memory.keys, *input, *command, pilot->memory.has_hitched != 0);
}
