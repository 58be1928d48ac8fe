// Being level with a spinning slot on arrival. An imperfect host's ship matches the slot's spin before it goes in. An
// exact host's ship times its roll to be level at the moment of docking, which is quicker and allows for no error.
#pragma once

#include "autopilot/approach.hpp"
#include "autopilot/steering.hpp"

namespace ace {

/// The slot's roll from the ship's wings, and how fast that grows if the ship does not roll.
struct Slot {
    explicit Slot(const Approach& approach)
        : angle(slope_angle(-approach.right.y, approach.right.x)),
          spin(sign(approach.right.x * approach.up.y - approach.right.y * approach.up.x) * approach.spin),
          allowed(approach.level < right_angle || approach.upright ? tuned.level_share * approach.level : never),
          period(approach.upright ? 2 * pi : pi) {
        // If the law has swapped the ship's axes, the host's `up` is its `right`.
        const double same_way_up = approach.swapped ? approach.right.x : approach.up.y;
        if (approach.upright && same_way_up < 0) angle += pi;
    }

    double angle, spin;
    double allowed;  ///< A smaller angle is as good as level.
    double period;   ///< Between rolls that are level.
};

/// A way to get level.
struct Levelling {
    double time;   ///< That it takes, or `never`.
    double angle;  ///< That is left to roll through.
    double roll_rate;
};

/// Within this time the ship can be level whatever the slot's angle.
inline double levelling_time(const Ship& ship) { return pi / (ship.roll.rate + tiny) + ship.roll.ramp_time; }

/// Catches up with the slot, or drops back to its other way up, whichever is sooner, and then rolls with it.
inline Levelling match_slot(const Ship& ship, const Slot& slot) {
    const Turn& roll = ship.roll;
    if (roll.rate == 0) return {ship.is_flat() || std::abs(slot.angle) < slot.allowed ? 0 : never, 0, 0};
    const double ramp = std::min(roll.ramp, roll.stop_ramp);
    const double gaining = ship.now.roll - slot.spin;
    const double run_on = ship.overrun(gaining, ramp);
    const double nearer = slot.angle + slot.period * std::floor((run_on - slot.angle) / slot.period + 0.5);

    Levelling best = {never, 0, 0};
    double least_cost = never;
    for (const double angle : {nearer, nearer - sign(nearer - run_on) * slot.period}) {
        const double left = angle - run_on;
        const double excess = std::max(std::abs(left) - slot.allowed, 0.0);
        const double gain = std::max(ship.share * roll.rate - sign(left) * slot.spin, 1e-9 * roll.rate);
        const double closing = excess / gain + std::min(gain / ramp, 2 * std::sqrt(excess / ramp));
        const bool stays_level = excess == 0 && std::abs(angle) < slot.allowed;
        const double time =
            stays_level ? 0 : std::abs(gaining) / ramp + closing + settling_time(ship, roll) + ship.hitch;
        // From a right angle either way will do. The commands that the host has yet to apply go one of them.
        const bool reverses = std::abs(angle) > slot.period / 4 && angle * (ship.last.roll - slot.spin) < 0;
        const double cost = time + (reverses ? 3 * ship.lag : 0);
        if (cost >= least_cost) continue;
        least_cost = cost;
        best = {time, angle, 0};
    }
    const double closing = braking_speed(std::abs(best.angle), ramp, settling_time(ship, roll));
    best.roll_rate = clamp_size(slot.spin + std::copysign(closing, best.angle), roll.rate);
    return best;
}

/// The furthest that the ship can roll in the positive sense within `time`, starting at `rate`.
inline double roll_reach(const Turn& roll, double rate, double time) {
    const double stopping = std::min(time, std::max(-rate, 0.0) / roll.stop_ramp);
    const double lost = stopping * (rate + roll.stop_ramp * stopping / 2);
    const double start = std::max(rate, 0.0);
    const double ramping = std::clamp((roll.rate - start) / roll.ramp, 0.0, time - stopping);
    return lost + start * (time - stopping) + roll.ramp * ramping * (time - stopping - ramping / 2);
}

/// The rate to ramp to and then hold, so as to roll through `angle` in `time`.
inline double roll_on_time(const Ship& ship, double angle, double time) {
    const Turn& roll = ship.roll;
    const double missing = angle - ship.now.roll * time;
    time = std::max(time, ship.step);
    // A host may be able to stop a roll at once but not to ease it, so a quick stop is not relied on.
    const double ramp = missing * ship.now.roll < 0 ? std::min(roll.stop_ramp, 2 * roll.ramp) : roll.ramp;
    const double change = 2 * missing / (time + root(square(time) - 2 * std::abs(missing) / ramp));
    return clamp_size(ship.now.roll + change, roll.rate);
}

/// The first arrival between two times at which the slot can be met level, or else the roll that comes nearest.
/// With time to spare the ship is level early, and so rolls with the slot the rest of the way.
inline Levelling meet_slot(const Ship& ship, const Slot& slot, double earliest, double latest) {
    constexpr int tries = 32;
    const double enough = levelling_time(ship);
    Levelling best{};
    double least_shortfall = never;
    for (int i = 0; i <= tries && least_shortfall > slot.allowed; ++i) {
        const double time = i == 0 ? std::min(earliest, enough) : std::min(earliest + i * enough / tries, latest);
        const double most = roll_reach(ship.roll, ship.now.roll, time);
        const double least = -roll_reach(ship.roll, -ship.now.roll, time);
        const double angle = nearest_half_turn(slot.angle + slot.spin * time, (least + most) / 2);
        if (const double shortfall = std::max(angle - most, least - angle); shortfall < least_shortfall) {
            least_shortfall = shortfall;
            best = {time, angle, 0};
        }
        if (time == latest) break;
    }
    best.roll_rate = roll_on_time(ship, best.angle, best.time);
    if (least_shortfall > slot.allowed) best.time = never;
    return best;
}

}  // namespace ace
