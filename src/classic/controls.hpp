/// \file
/// From keys to the stick, and from the stick to rates of turn. The docking computer flies by pressing the same keys.

namespace dockit::DOCKIT_LANES {

/// A set of keys in each lane, as in Keys::bits.
struct KeySet {
    Short bits;

    [[nodiscard]] bool empty() const { return all(bits == 0); }  ///< In every lane.
    [[nodiscard]] Mask has(Key key) const { return (bits & Keys{key}.bits()) != 0; }
};

/// The steering keys that are down.
struct Steering {
    Mask faster, slower, roll_left, roll_right, climb, dive;
};

/// The first key in `order` that is held.
inline KeySet first_held(KeySet held, std::initializer_list<Key> order) {
    Short first = 0;
    for (const Key key : order) first = select(first == 0, held.bits & Keys{key}.bits(), first);
    return {first};
}

/// The player's keys that reach the game.
inline KeySet keys_seen(KeySet held, const Rules& rules) {
    using enum Key;
    if (rules.input == Input::one_key) {
        return first_held(held, {jump, cancel, dock, dive, climb, roll_right, roll_left, slower, faster});
    }
    if (rules.input == Input::pad) {
        // The throttle is a button held with up or down, so it takes the pad over.
        constexpr Keys turns = {roll_left, roll_right, climb, dive};
        return {select(held.has(faster) || held.has(slower), held.bits & ~turns.bits(), held.bits)};
    }
    return held;
}

inline Steering steering_keys(KeySet keys) {
    using enum Key;
    return {keys.has(faster),     keys.has(slower), keys.has(roll_left),
            keys.has(roll_right), keys.has(climb),  keys.has(dive)};
}

/// A key that opposes the stick snaps it to the centre.
inline void push_up(Short& stick, Mask pressed, int step) {
    stick = select(pressed, max(min(stick + step, Short(255)), Short(stick_centre)), stick);
}
inline void push_down(Short& stick, Mask pressed, int step) {
    stick = select(pressed, select(stick < step, Short(1), min(stick - step, Short(stick_centre))), stick);
}

/// Original: DOKEY.
inline void move_stick(Player& player, const Steering& keys, const Rules& rules) {
    push_up(player.roll, keys.roll_left, rules.roll_step);
    push_down(player.roll, keys.roll_right, rules.roll_step);
    push_down(player.pitch, keys.climb, rules.pitch_step);
    push_up(player.pitch, keys.dive, rules.pitch_step);
}

inline void move_stick_by_pad(Player& player, const Steering& pad) {
    constexpr int roll_step = 8;
    constexpr int pitch_step = 4;
    push_down(player.roll, pad.roll_right, roll_step);
    push_up(player.roll, pad.roll_left, roll_step);
    push_down(player.pitch, pad.climb, pitch_step);
    push_up(player.pitch, pad.dive, pitch_step);
}

/// The docking computer's hands: the keys that it presses, and one that it lifts even if the player holds it.
struct Hands {
    Steering presses;
    Mask lifts_roll_left;
};

/// Where the autopilot is on, the wishes set the speed, centre the stick or press keys. The speed cap comes before
/// the `faster` key, so the speed goes one step past it.
inline Hands apply_wishes(Player& player, const Wishes& wishes, const Rules& rules) {
    const Mask on = player.autopilot;
    const Mask full_roll = on && wishes.roll.value == endless_turn;
    const Mask turning = on && !full_roll;
    player.speed = select(on, min(wishes.speed, Short(rules.speed_cap)), player.speed);
    player.roll = select(full_roll, Short(rules.full_roll_stick),
                         select(on && wishes.roll.value == 0, Short(stick_centre), player.roll));
    player.pitch = select(on && wishes.pitch.value == 0, Short(stick_centre), player.pitch);
    return {{.faster = on && wishes.acceleration > 0,
             .slower = on && wishes.acceleration < 0,
             .roll_left = turning && wishes.roll.value > 0,
             .roll_right = on && wishes.roll.value < 0,
             .climb = on && wishes.pitch.value < 0,
             .dive = on && wishes.pitch.value > 0},
            full_roll};
}

/// Moves the stick toward the centre, without passing it. Original: cntr.
inline Short damped(Short stick, int step) { return max(stick - step, min(stick + step, Short(stick_centre))); }

/// A centred stick gives a roll of +0, but a pitch of −0.
inline Short roll_sign(const Player& player) { return sign_of(player.roll - stick_centre); }
inline Short pitch_sign(const Player& player) { return ~sign_of(player.pitch - stick_centre); }
inline Short roll_deflection(const Player& player) { return abs(player.roll - stick_centre); }
inline Short pitch_deflection(const Player& player) { return (player.pitch - stick_centre) ^ ~pitch_sign(player); }

/// Damps the stick and gives the rates, which are halved near the centre.
inline Rates keyboard_rates(Player& player, const Rules& rules) {
    player.roll = damped(player.roll, rules.roll_damping);
    player.pitch = damped(player.pitch, rules.pitch_damping);

    const Short roll = floor_div<4>(roll_deflection(player));
    const Mask gentle = roll < 8;
    // The roll leaks into the pitch: it can round the pitch rate up.
    const Short leak = select(gentle, roll & (rules.gentle_roll_leaks ? 1 : 0), Short(1));
    const Short pitch = floor_div<16>(pitch_deflection(player) + 4 + leak);
    return {with_sign(roll_sign(player), select(gentle, floor_div<2>(roll), roll)),
            with_sign(pitch_sign(player), select(pitch < 3, floor_div<2>(pitch), pitch))};
}

/// Damps a stick that is not held, and gives the rates, which are linear.
inline Rates pad_rates(Player& player, Mask roll_held, Mask pitch_held, const Rules& rules) {
    const Short was_diving = pitch_sign(player) & 1;
    player.roll = select(roll_held, player.roll, damped(player.roll, rules.roll_damping));
    player.pitch = select(pitch_held, player.pitch, damped(player.pitch, rules.pitch_damping));

    const Short leak = select(pitch_held, floor_div<2>(roll_deflection(player)) & 1, was_diving);
    return {with_sign(roll_sign(player), floor_div<4>(roll_deflection(player))),
            with_sign(pitch_sign(player), floor_div<8>(pitch_deflection(player) + 1 + leak))};
}

inline void throttle(Player& player, const Steering& keys, const Rules& rules) {
    player.speed = select(keys.faster, min(player.speed + rules.speed_step, Short(max_player_speed)), player.speed);
    player.speed = select(keys.slower, max(player.speed - rules.speed_step, Short(1)), player.speed);
}

/// The keys that are down when the player and the computer both have their hands on them.
inline Steering together(const Steering& held, const Hands& computer) {
    const auto& [faked, lifts_roll_left] = computer;
    return {held.faster || faked.faster,
            held.slower || faked.slower,
            (held.roll_left && !lifts_roll_left) || faked.roll_left,
            held.roll_right || faked.roll_right,
            held.climb || faked.climb,
            held.dive || faked.dive};
}

/// A pad has had its turn by now, but under autopilot all the `keys` move the stick again.
inline Rates finish_with_pad(Player& player, const Steering& held, const Steering& keys, const Rules& rules) {
    Player again = player;
    move_stick(again, keys, rules);
    player.roll = select(player.autopilot, again.roll, player.roll);
    player.pitch = select(player.autopilot, again.pitch, player.pitch);

    const Mask roll_held = held.roll_left || keys.roll_left || keys.roll_right;
    const Mask pitch_held = keys.climb || keys.dive || held.faster || held.slower;
    return pad_rates(player, roll_held, pitch_held, rules);
}

/// Flies the stick and the throttle by the player's keys and the computer's wishes, if there are any.
/// `decide()` gives the computer's hands, and is asked after the pad has moved the stick.
template <class Decide>
Rates work_controls(Player& player, KeySet held, const Rules& rules, const Decide& decide) {
    const bool pad = rules.input == Input::pad;
    if (pad) move_stick_by_pad(player, steering_keys(held));

    const Hands computer = any(player.autopilot) ? decide() : Hands{};
    const Steering keys = held.empty() ? computer.presses : together(steering_keys(held), computer);
    throttle(player, keys, rules);
    if (pad) return finish_with_pad(player, steering_keys(held), keys, rules);
    move_stick(player, keys, rules);
    return keyboard_rates(player, rules);
}

}  // namespace dockit::DOCKIT_LANES
