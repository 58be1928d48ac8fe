#include "flight/ace_controls.hpp"

#include <algorithm>
#include <cmath>

namespace dockit {
namespace {

constexpr double radians_per_rate = 1.0 / 256;

/// Every game's stick reaches its end within this many ticks.
constexpr int ticks_to_full_stick = 64;

/// Where steering shares the keys with the throttle, the throttle has about this share of the ticks.
constexpr double shared_throttle = 0.7;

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
    // The opposite key snaps the stick to the centre, so a turn stops in one tick.
    return {top_rate, top_rate / ticks_to_top, top_rate};
}

/// One control's best key, and how much it matters that it is pressed on this tick.
struct Press {
    Keys keys;
    double urgency = 0;
};

/// The opposite key loses the whole stick, which takes long to win back. So it is pressed only when the wanted rate is
/// under this share of the present one.
constexpr double recentre_roll_below = 0.0836;
constexpr double recentre_pitch_below = 0.6;
constexpr double least_wanted = 0.18;

/// One axis of the stick. Rates and `stick` are signed so that `plus` raises them.
struct StickAxis {
    Key plus, minus;
    int stick;
    double wanted;
    double coasting;  ///< The rate if no key is pressed.
    double pushed;    ///< The rate if the key toward `wanted` is.
    double recentre_below;
};

Press press_for(const StickAxis& axis) {
    const double error = std::abs(axis.wanted - axis.coasting);
    const bool wrong_way =
        axis.wanted * axis.stick < 0 && (axis.coasting != 0 || error >= least_wanted * radians_per_rate);
    const bool too_fast = std::abs(axis.wanted) < axis.recentre_below * std::abs(axis.coasting);
    if (wrong_way || too_fast) return {{axis.stick > 0 ? axis.minus : axis.plus}, error};

    // In the stick's dead zone a press changes no rate, but it is a step toward one.
    const bool too_slow = std::abs(axis.wanted) - std::abs(axis.coasting) >= least_wanted * radians_per_rate;
    if (too_slow && std::abs(axis.wanted - axis.pushed) <= error)
        return {{axis.wanted > 0 ? axis.plus : axis.minus}, error};
    return {};
}

Press throttle_for(double wanted, int speed, const Rules& rules) {
    // The game's speed never passes the wanted one from below, which may be all that the ship can stop from.
    if (std::min(speed + rules.speed_step, max_player_speed) <= wanted + 0.5 && speed < max_player_speed)
        return {{Key::faster}, 1};
    if (speed > wanted + 0.5) return {{Key::slower}, 1 + speed - wanted};
    return {};
}

constexpr double roll_urgency = 1.0;
constexpr double faster_urgency = 0.2;
constexpr double slower_urgency = 0.1;

}  // namespace

TurnRates rates_after(Player player, Keys keys, const Rules& rules) {
    const Rates rates = steer(player, keys, rules);
    return {-rates.roll.value() * radians_per_rate, rates.pitch.value() * radians_per_rate};
}

ace_limits measure_limits(const Rules& rules) {
    const double throttle = rules.speed_step * (rules.input == Input::keyboard ? 1 : shared_throttle);
    return {.roll = measure_turn(Key::roll_right, &TurnRates::roll, rules),
            .pitch = measure_turn(Key::climb, &TurnRates::pitch, rules),
            .yaw = {},
            .acceleration = throttle,
            .braking = throttle,
            .least_speed = 1,
            .top_speed = max_player_speed,
            .hull_radius = 0};
}

Keys keys_for(const ace_command& command, const Player& player, const ace_limits& limits, const Rules& rules) {
    // The game's own computer can leave the ship at any speed, and the pad's throttle undoes any steering.
    const TurnRates coasting = rates_after(player, {}, rules);
    Player pushing = player;
    Keys toward = {command.roll_rate > 0 ? Key::roll_right : Key::roll_left};
    const Keys pitch_toward = {command.pitch_rate > 0 ? Key::climb : Key::dive};
    TurnRates pushed = rates_after(pushing, toward | pitch_toward, rules);
    if (rules.input == Input::one_key) pushed.roll = rates_after(pushing, toward, rules).roll;

    const Press roll = press_for({Key::roll_right, Key::roll_left, stick_centre - player.roll, command.roll_rate,
                                  coasting.roll, pushed.roll, recentre_roll_below});
    const Press pitch = press_for({Key::climb, Key::dive, stick_centre - player.pitch, command.pitch_rate,
                                   coasting.pitch, pushed.pitch, recentre_pitch_below});
    const Press throttle = throttle_for(command.speed, player.speed, rules);
    if (rules.input == Input::keyboard) return roll.keys | pitch.keys | throttle.keys;

    const double rolling = roll_urgency * roll.urgency / limits.roll.rate;
    const double pitching = pitch.urgency / limits.pitch.rate;
    const double throttling = throttle.urgency * (throttle.keys.has(Key::faster) ? faster_urgency : slower_urgency);
    if (throttling > std::max(rolling, pitching)) return throttle.keys;
    if (rules.input == Input::pad) return roll.keys | pitch.keys;
    return rolling > pitching ? roll.keys : pitch.keys;
}

}  // namespace dockit
