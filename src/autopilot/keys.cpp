// From wanted rates to keys that are on or off.
#include "autopilot/ship.hpp"
#include "autopilot/validation.hpp"

namespace ace {
namespace {

/// The key whose next rate is nearest to the wanted one.
int key_for(double wanted, double rate, const ace_turn_limits& limits, double time_step) {
    const Turn turn(limits, never, 1);
    if (turn.rate == 0) return 0;
    int best = 0;
    double least_error = never;
    for (const int key : {0, 1, -1}) {
        const double error = std::abs(ramped(rate, key * turn.rate, turn, time_step) - wanted);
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
int throttle_for(double wanted, const ace_input& input) {
    const ace_limits& limits = input.limits;
    const double excess = input.ship.speed - wanted;
    if (excess > 0 && (wanted <= limits.least_speed || excess > limits.braking * input.time_step / 2)) return -1;
    return -excess > std::min(limits.acceleration * input.time_step, limits.top_speed) / 2 ? 1 : 0;
}

}  // namespace
}  // namespace ace

ace_keys ace_press_keys(const ace_input* input, const ace_command* command) {
    if (input == nullptr || command == nullptr || ace::check_input(*input) != ACE_STATUS_OK) return {};
    const ace_ship& ship = input->ship;
    const ace_limits& limits = input->limits;
    return {ace::key_for(command->roll_rate, ship.roll_rate, limits.roll, input->time_step),
            ace::key_for(command->pitch_rate, ship.pitch_rate, limits.pitch, input->time_step),
            ace::key_for(command->yaw_rate, ship.yaw_rate, limits.yaw, input->time_step),
            ace::throttle_for(command->speed, *input)};
}
