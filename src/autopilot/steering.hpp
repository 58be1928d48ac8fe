// Turn rates that bring the nose onto a heading, with or without yaw.
#pragma once

#include <utility>

#include "autopilot/ship.hpp"

namespace ace {

/// How far a heading is from the nose, in radians.
struct HeadingError {
    explicit HeadingError(Vec heading) {
        const double sine = std::sqrt(square(heading.x) + square(heading.y));
        angle = angle_of(sine, heading.z);
        const bool on_the_line = sine < 1e-9;  // To a heading dead astern, any way round will do.
        const double per_sine = 1 / (sine + tiny);
        right = on_the_line ? 0 : angle * (heading.x * per_sine);
        up = on_the_line ? angle : angle * (heading.y * per_sine);
    }

    double angle, right, up;
};

// A small error dies away with a time constant of this many steps plus this share of the ramp's time.
constexpr double settling_steps = 1.4;
constexpr double settling_ramps = 0.1;

inline double settling_time(const ace_turn_limits& turn, double time_step) {
    return settling_steps * time_step + settling_ramps * ramp_time(turn);
}

/// The rate that closes an angle without overshoot: in proportion if it is small, and as the ramp allows if large.
inline double rate_to_close(double angle, const ace_turn_limits& turn, double time_step) {
    const double ramp = braking_share * stop_ramp(turn);
    const double knee = ramp * settling_time(turn, time_step);
    return std::copysign(std::min(turn.rate, std::sqrt(2 * ramp * std::abs(angle) + square(knee)) - knee), angle);
}

inline bool yaws_faster(const ace_limits& limits) { return limits.yaw.rate > limits.pitch.rate; }

/// A turn to come weighs as much in the choice of roll as a present error of this many radians.
constexpr double next_turn_weight = 0.3;

/// The roll that puts the error where the ship turns fastest: straight above or below the nose, unless it yaws faster.
/// An error that is under `slack` radians to one side of there is not worth the whole roll.
inline double roll_to_aim(const Ship& ship, const HeadingError& error, Vec next_turn, double slack) {
    double right = error.right + next_turn_weight * next_turn.x;
    double up = error.up + next_turn_weight * next_turn.y;
    if (yaws_faster(ship.limits)) up = std::exchange(right, -up);
    const double worth = square(right) / (square(right) + square(slack) + tiny);
    return rate_to_close(worth * slope_angle(right, up), ship.limits.roll, ship.time_step);
}

/// While rolling, the nose is held this many times the sideways error above or below the heading.
constexpr double sweep_gain = 3.4;
/// The sweep reaches full strength at this share of the top roll rate.
constexpr double sweep_onset = 0.13;
/// It fades out above the error that pitch covers during this many radians of roll.
constexpr double sweep_reach = 0.5;
/// It turns the nose away from the heading only while the error is under this many radians.
constexpr double sweep_away_limit = 0.2;

/// Pitch takes out the vertical error. It also stands in for yaw: a roll sweeps a vertical offset sideways, so holding
/// the right offset takes out the sideways error too. `sweep`, from 0 to 1, is how much of that is wanted.
inline double pitch_to_aim(const Ship& ship, const HeadingError& error, double sweep) {
    const ace_limits& limits = ship.limits;
    const double roll_rate = ship.now.roll_rate;
    const double rolling = yaws_faster(limits) ? 0 : clamp_size(roll_rate / (sweep_onset * limits.roll.rate), 1);
    const double too_large = square(error.angle * (limits.roll.rate * ship.time_per_radian * (1 / sweep_reach)));
    const double too_quick = sweep_gain * std::abs(roll_rate) * settling_time(limits.pitch, ship.time_step);
    const double angle = error.up - sweep * sweep_gain * rolling * error.right / (1 + too_large + too_quick);
    const double restraint = angle * error.up < 0 ? std::max(1 - error.angle * (1 / sweep_away_limit), 0.0) : 1;
    return restraint * rate_to_close(angle, limits.pitch, ship.time_step);
}

inline double yaw_to_aim(const Ship& ship, const HeadingError& error) {
    return ship.limits.yaw.rate > 0 ? rate_to_close(error.right, ship.limits.yaw, ship.time_step) : 0;
}

/// Top speed is wanted once the heading is within this many radians.
constexpr double full_speed_error = 1.65;
/// Until then the wanted speed rises this many times as fast as the ship can follow.
constexpr double throttle_lead = 3.3;

/// Speed is wasted while the ship points the wrong way, so it slows down, and speeds up again as the nose comes round.
inline double speed_while_turning(const Ship& ship, double error_angle) {
    const double time_to_turn = (error_angle - full_speed_error) * ship.time_per_radian;
    return ship.limits.top_speed - throttle_lead * ship.limits.acceleration * time_to_turn;
}

}  // namespace ace
