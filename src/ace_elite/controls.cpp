#include "ace_elite/controls.hpp"

#include <algorithm>
#include <cmath>

#include "autopilot/tuning.hpp"

namespace dockit {
namespace {

using ace::tuned;

/// Every game's stick reaches its end within this many ticks.
constexpr int ticks_to_full_stick = 64;

/// How ace must handle one kind of input.
struct Handling {
    // Where keys hide one another, each control has only a share of the ticks.
    double throttle_share, steering_share;
    double ticks_to_stop;  ///< From the top rate of turn.
};

/// The opposite key snaps the stick to the centre, which stops a turn in one tick. But a pad's stick is slow to push
/// out again and falls back quickly by itself, so there it is better let go.
/// A pad's throttle hides both turns, and so gets half the share of a single key.
Handling handling_of(const Rules& rules) {
    if (rules.input == Input::one_key) return {tuned.shared_key, tuned.shared_key, 1};
    if (rules.input == Input::pad) return {tuned.shared_key / 2, 1, 1.0 * stick_centre / rules.roll_damping};
    return {1, 1, 1};
}

ace_turn_limits measure_turn(Key key, double TurnRates::*axis, const Rules& rules) {
    Player player;
    double top_rate = 0;
    int ticks_to_top = 1;
    for (int tick = 1; tick <= ticks_to_full_stick; ++tick) {
        const double rate = std::abs(rates_after(player, {key}, rules).*axis);
        steer(player, {key}, rules);
        if (rate > top_rate) {
            top_rate = rate;
            ticks_to_top = tick;
        }
    }
    const Handling handling = handling_of(rules);
    return {top_rate, handling.steering_share * top_rate / ticks_to_top, top_rate / handling.ticks_to_stop};
}

/// One control's best key, if it needs one, and how much that matters on this tick: 1 for a whole top rate's error.
struct Press {
    Keys keys;
    double urgency = 0;
};

/// A smaller wish than this, in the game's steps of rate, is not worth a key.
constexpr double least_wish = 0.1;

/// One axis of the stick.
struct Stick {
    Key plus, minus;  ///< By ace's signs.
    int Player::*position;
    double TurnRates::*rate;
};

Press press_for(const Stick& stick, double wanted, double coasting, double top_rate, const Player& player,
                const Rules& rules) {
    const int deflection = stick_centre - player.*stick.position;
    const double error = std::abs(wanted - coasting);
    const bool wrong_way = wanted * deflection < 0 && (coasting != 0 || error >= least_wish * radians_per_rate);
    // The opposite key loses the whole stick, so it is pressed only when much less is wanted.
    if (wrong_way || std::abs(wanted) < tuned.centre_below * std::abs(coasting)) {
        return {{deflection > 0 ? stick.minus : stick.plus}, error / top_rate};
    }
    if (std::abs(wanted) - std::abs(coasting) < least_wish * radians_per_rate) return {};

    // In the stick's dead zone a press changes no rate, but it is a step toward one.
    const Keys push = {wanted > 0 ? stick.plus : stick.minus};
    const bool overshoots = std::abs(wanted - rates_after(player, push, rules).*stick.rate) > error;
    return overshoots ? Press{} : Press{push, error / top_rate};
}

/// A key never takes the speed above the wanted one, which may be all that the ship can stop from. Slowing down
/// matters more with every unit of excess.
Press throttle_for(double wanted, int speed, const Rules& rules) {
    const double most = wanted + 0.5;
    if (speed > most) return {{Key::slower}, tuned.throttle_urgency * (1 + speed - wanted)};
    const bool has_room = speed < max_player_speed && std::min(speed + rules.speed_step, max_player_speed) <= most;
    return has_room ? Press{{Key::faster}, tuned.throttle_urgency} : Press{};
}

}  // namespace

TurnRates rates_after(Player player, Keys keys, const Rules& rules) {
    const Rates rates = steer(player, keys, rules);
    return {-rates.roll.value() * radians_per_rate, rates.pitch.value() * radians_per_rate};
}

ace_limits measure_limits(const Rules& rules) {
    const double throttle = handling_of(rules).throttle_share * rules.speed_step;
    return {.roll = measure_turn(Key::roll_right, &TurnRates::roll, rules),
            .pitch = measure_turn(Key::climb, &TurnRates::pitch, rules),
            .yaw = {},
            .acceleration = throttle,
            .braking = throttle,
            .least_speed = 1,
            .top_speed = max_player_speed,
            .hull_radius = 0,
            .hull_box = {},
            .slip = 0};
}

Keys keys_for(const ace_command& command, const Player& player, TurnRates coasting, const ace_limits& limits,
              const Rules& rules) {
    const Stick roll_stick = {Key::roll_right, Key::roll_left, &Player::roll, &TurnRates::roll};
    const Stick pitch_stick = {Key::climb, Key::dive, &Player::pitch, &TurnRates::pitch};
    const Press roll = press_for(roll_stick, command.roll_rate, coasting.roll, limits.roll.rate, player, rules);
    const Press pitch = press_for(pitch_stick, command.pitch_rate, coasting.pitch, limits.pitch.rate, player, rules);
    const Press throttle = throttle_for(command.speed, player.speed, rules);

    if (rules.input == Input::keyboard) return roll.keys | pitch.keys | throttle.keys;
    const double rolling = tuned.roll_urgency * roll.urgency;
    if (throttle.urgency > std::max(rolling, pitch.urgency)) return throttle.keys;
    if (rules.input == Input::pad) return roll.keys | pitch.keys;
    return rolling > pitch.urgency ? roll.keys : pitch.keys;
}

}  // namespace dockit
