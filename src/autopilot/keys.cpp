// From wanted rates to keys that are on or off.
//
// A key that takes effect late would be held for too long, and the ship would swing from side to side. So this finds
// how many steps the host lags by, and chooses each key for the rates that the keys already on their way will leave.
#include "autopilot/ship.hpp"
#include "autopilot/validation.hpp"

namespace ace {
namespace {

/// The rate after a step with this key held.
double after_key(double rate, int key, const ace_turn_limits& limits, double time_step) {
    const Turn turn(limits, never, 1);
    return turn.rate > 0 ? ramped(rate, key * turn.rate, turn, time_step) : 0;
}

Controls after_keys(const Controls& now, const ace_keys& keys, const ace_limits& limits, double time_step) {
    const double gain = keys.throttle * (keys.throttle > 0 ? limits.acceleration : limits.braking) * time_step;
    return {after_key(now.roll, keys.roll, limits.roll, time_step),
            after_key(now.pitch, keys.pitch, limits.pitch, time_step),
            after_key(now.yaw, keys.yaw, limits.yaw, time_step),
            std::clamp(now.speed + gain, limits.least_speed, limits.top_speed)};
}

/// The key whose next rate is nearest to the wanted one.
int key_for(double wanted, double rate, const ace_turn_limits& limits, double time_step) {
    if (limits.rate == 0) return 0;
    int best = 0;
    double least_error = never;
    for (const int key : {0, 1, -1}) {
        const double error = std::abs(after_key(rate, key, limits, time_step) - wanted);
        // Where letting go is as good as the opposite key, the key is pressed, in case the game has no damping.
        const bool ties = error == least_error && key * rate < 0;
        if (error < least_error || ties) {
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
std::ptrdiff_t find_lag(ace_key_memory& memory, const Controls& now, const ace_limits& limits) {
    const Controls before = {memory.rates[0], memory.rates[1], memory.rates[2], memory.rates[3]};
    // In steps' worth of a key. No one step counts for more than that, since it may have been a long one.
    const auto miss = [&](double error, double ramp, double top) {
        return std::min(std::abs(error) / (std::min(ramp * memory.step, top) + tiny), 1.0);
    };
    for (int lag = 0; lag <= lag_steps && memory.step > 0; ++lag) {
        const Controls expected = after_keys(before, memory.pressed[lag], limits, memory.step);
        memory.misses[lag] = 0.99 * memory.misses[lag] +
                             miss(expected.roll - now.roll, limits.roll.ramp, limits.roll.rate) +
                             miss(expected.pitch - now.pitch, limits.pitch.ramp, limits.pitch.rate) +
                             miss(expected.yaw - now.yaw, limits.yaw.ramp, limits.yaw.rate) +
                             miss(expected.speed - now.speed, limits.acceleration, limits.top_speed);
    }
    return std::min_element(std::begin(memory.misses), std::end(memory.misses)) - std::begin(memory.misses);
}

ace_keys press_keys(ace_key_memory& memory, const ace_input& input, const ace_command& command) {
    const ace_limits& limits = input.limits;
    const double step = input.time_step;
    const Controls now = {input.ship.roll_rate, input.ship.pitch_rate, input.ship.yaw_rate, input.ship.speed};
    Controls soon = now;
    for (auto late = find_lag(memory, now, limits); late-- > 0;)
        soon = after_keys(soon, memory.pressed[late], limits, step);

    const ace_keys keys = {key_for(command.roll_rate, soon.roll, limits.roll, step),
                           key_for(command.pitch_rate, soon.pitch, limits.pitch, step),
                           key_for(command.yaw_rate, soon.yaw, limits.yaw, step),
                           throttle_for(command.speed, soon.speed, limits, step)};
    const auto& [last, second, third, oldest] = memory.pressed;
    const auto& [none, one, two, three] = memory.misses;
    memory = {{keys, last, second, third}, {none, one, two, three}, {now.roll, now.pitch, now.yaw, now.speed}, step};
    return keys;
}

}  // namespace
}  // namespace ace

ace_keys ace_press_keys(ace_pilot* pilot, const ace_input* input, const ace_command* command) {
    if (pilot == nullptr || input == nullptr || command == nullptr || ace::check_input(*input) != ACE_STATUS_OK)
        return {};
    return ace::press_keys(pilot->memory.keys, *input, *command);
}
