// Meeting a spinning slot level.
#pragma once

#include "autopilot/approach.hpp"

namespace ace {

/// The slot's roll from the ship's wings, and how fast that grows if the ship does not roll.
struct Slot {
    Slot(const Ship& ship, const ace_port& port) {
        const Vec right = ship.frame.direction(port.right);
        const Vec up = ship.frame.direction(port.up);
        angle = slope_angle(-right.y, right.x);
        spin = sign(right.x * up.y - right.y * up.x) * port.spin;
    }

    double angle, spin;
};

/// The share of the roll's ramp that plans count on.
constexpr double roll_share = 0.95;

/// The furthest that the ship can roll in the positive sense within `time`, starting at `rate`.
inline double roll_reach(const ace_turn_limits& roll, double rate, double time) {
    const double stopping = std::min(time, std::max(-rate, 0.0) / stop_ramp(roll));
    const double lost = stopping * (rate + stop_ramp(roll) * stopping / 2);
    const double start = std::max(rate, 0.0);
    const double ramp = roll_share * roll.ramp;
    const double ramping = std::clamp((roll.rate - start) / ramp, 0.0, time - stopping);
    return lost + start * (time - stopping) + ramp * ramping * (time - stopping - ramping / 2);
}

/// A roll that ends level with the slot.
struct Levelling {
    double time;
    double angle;
    double shortfall;  ///< By how much the angle is out of reach, or minus the angle to spare.
};

/// Within this time the ship can be level whatever the slot's angle.
inline double levelling_time(const Ship& ship) { return pi / ship.limits.roll.rate + ramp_time(ship.limits.roll); }

/// Of the rolls that are level after `time`, half a turn apart, the one that is most easily reached.
inline Levelling level_at(const Ship& ship, const Slot& slot, double time) {
    const double most = roll_reach(ship.limits.roll, ship.now.roll_rate, time);
    const double least = -roll_reach(ship.limits.roll, -ship.now.roll_rate, time);
    const double angle = nearest_half_turn(slot.angle + slot.spin * time, (least + most) / 2);
    return {time, angle, std::max(angle - most, least - angle)};
}

/// Arrivals are tried at this many even steps through one levelling time.
constexpr int arrival_times_tried = 32;

/// The first arrival between two times whose shortfall is `allowed`, or else the one with the least.
/// With time to spare the ship is level early, and so rolls with the slot the rest of the way.
inline Levelling plan_levelling(const Ship& ship, const Slot& slot, double earliest, double latest, double allowed) {
    const double enough = levelling_time(ship);
    Levelling best = level_at(ship, slot, std::min(earliest, enough));
    for (int i = 1; i <= arrival_times_tried && best.shortfall > allowed; ++i) {
        const double time = std::min(earliest + i * enough / arrival_times_tried, latest);
        const Levelling plan = level_at(ship, slot, time);
        if (plan.shortfall < best.shortfall) best = plan;
        if (time == latest) break;
    }
    return best;
}

/// The rate to ramp to and then hold, so as to roll through the planned angle on time.
inline double roll_to_level(const Ship& ship, const Levelling& plan) {
    const ace_turn_limits& roll = ship.limits.roll;
    const double rate = ship.now.roll_rate;
    const double time = std::max(plan.time, ship.time_step);
    const double missing = plan.angle - rate * plan.time;
    // A host may be able to stop a roll at once but not to ease it, so a quick stop is not relied on.
    const double ramp = roll_share * (missing * rate < 0 ? std::min(stop_ramp(roll), 2 * roll.ramp) : roll.ramp);
    const double change = 2 * missing / (time + root(square(time) - 2 * std::abs(missing) / ramp));
    return clamp_size(rate + change, roll.rate);
}

}  // namespace ace
