// Turn rates that bring the nose onto a heading, with or without yaw.
#pragma once

#include "autopilot/ship.hpp"

namespace ace {

/// How far a heading is from the nose, in radians.
struct HeadingError {
    explicit HeadingError(Vec heading);

    double angle, right, up;
};

inline HeadingError::HeadingError(Vec heading) {
    const double sine = std::sqrt(square(heading.x) + square(heading.y));
    angle = angle_of(sine, heading.z);
    const bool on_the_line = sine < 1e-9;  // dead astern, any way round will do
    const double scale = angle / (sine + tiny);
    right = on_the_line ? 0 : scale * heading.x;
    up = on_the_line ? angle : scale * heading.y;
}

// An error dies away with a time constant of this many steps plus this share of the ramp's time.
constexpr double settling_steps = 1.39;
constexpr double settling_ramps = 0.1;

inline double settling_time(const ace_turn_limits& turn, double time_step) {
    return settling_steps * time_step + settling_ramps * ramp_time(turn);
}

/// The rate that closes an angle without overshoot: in proportion when it is small, as the ramp allows when it is
/// large.
inline double rate_to_close(double angle, const ace_turn_limits& turn, double time_step) {
    const double ramp = braking_share * stop_ramp(turn);
    const double knee = ramp * settling_time(turn, time_step);
    const double size = 2 * ramp * std::abs(angle);
    return sign(angle) * std::min(turn.rate, size / (std::sqrt(size + square(knee)) + knee));
}

/// A turn to come weighs as much in the choice of roll as a present error of this many radians.
constexpr double next_turn_weight = 0.244;
/// A roll under way is kept in preference to a shorter one the other way, by this share of the ramp's time.
constexpr double roll_persistence = 0.12;

/// The roll that puts the error straight above or below the nose, where pitch can take it out.
/// A sideways error under `slack` radians is not worth the whole roll.
inline double roll_to_aim(const Ship& ship, const HeadingError& error, Vec next_turn, double slack) {
    const ace_turn_limits& roll = ship.limits.roll;
    const double right = error.right + next_turn_weight * next_turn.x;
    const double up = error.up + next_turn_weight * next_turn.y;
    const double carried = roll_persistence * ramp_time(roll) * ship.now.roll_rate;
    const double angle = nearest_half_turn(slope_angle(right, up), carried);
    return rate_to_close(angle * square(right) / (square(right) + square(slack) + tiny), roll, ship.time_step);
}

/// While rolling, the nose is held this many times the sideways error above or below the heading.
constexpr double sweep_gain = 2.94;
/// The sweep reaches full strength at this share of the top roll rate.
constexpr double sweep_onset = 0.132;
/// The sweep fades out above the error that pitch covers during this many radians of roll.
constexpr double sweep_reach = 0.558;
constexpr double sweep_away_limit = 0.2;

/// Pitch takes out the vertical error. It also stands in for yaw: a roll sweeps a vertical offset sideways, so holding
/// the right offset takes out the sideways error too.
inline double pitch_to_aim(const Ship& ship, const HeadingError& error, double sweep) {
    const ace_limits& limits = ship.limits;
    const double roll_rate = ship.now.roll_rate;
    const double rolling = clamp_size(roll_rate / (sweep_onset * limits.roll.rate), 1);
    const double fade = 1 + square(error.angle * limits.roll.rate * ship.time_per_radian / sweep_reach);
    // Sweeping faster than pitch can follow would overshoot.
    const double gain =
        sweep_gain / (fade + sweep_gain * std::abs(roll_rate) * settling_time(limits.pitch, ship.time_step));
    const double angle = error.up - sweep * gain * rolling * error.right;
    // Turning away from the heading pays only while the error is small.
    const double restraint = angle * error.up < 0 ? std::max(1 - error.angle / sweep_away_limit, 0.0) : 1;
    return restraint * rate_to_close(angle, limits.pitch, ship.time_step);
}

inline double yaw_to_aim(const Ship& ship, const HeadingError& error) {
    return ship.limits.yaw.rate > 0 ? rate_to_close(error.right, ship.limits.yaw, ship.time_step) : 0;
}

/// The ship is at top speed by the time that its heading is this many radians out.
constexpr double full_speed_error = 0.896;
constexpr double throttle_lead = 1.7;

/// Speed is wasted while the ship points the wrong way, so it slows down, and speeds up again as the nose comes round.
inline double speed_while_turning(const Ship& ship, double error_angle) {
    const double time_to_turn = (error_angle - full_speed_error) * ship.time_per_radian;
    return ship.limits.top_speed - throttle_lead * ship.limits.acceleration * time_to_turn;
}

/// The heading that, at `speed`, moves the ship along the unit vector `track` as seen from something that drifts.
inline Vec heading_for_track(Vec track, Vec drift, double speed) {
    if (dot(drift, drift) == 0) return track;
    const Vec sideways = across(drift, track);
    return unit(sideways + root(square(speed) - dot(sideways, sideways)) * track);
}

}  // namespace ace
