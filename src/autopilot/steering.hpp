// Steering: turn rates that bring the nose onto a heading, with or without yaw.
#pragma once

#include "autopilot/ship.hpp"

namespace ace {

/// How far a heading is from the nose, in radians.
struct HeadingError {
    HeadingError(const Ship& ship, Vec heading) {
        if (ship.is_flat()) heading.x = 0;
        const double sine = std::sqrt(square(heading.x) + square(heading.y));
        angle = angle_of(sine, heading.z);
        // To a heading that is nearly astern any way round will do, so the ship keeps to the turn that it has begun.
        const bool astern = angle > 0.98 * pi;
        const double per_sine = 1 / (sine + tiny);
        right = astern ? 0 : angle * (heading.x * per_sine);
        up = angle * (astern ? sign(ship.now.pitch) : heading.y * per_sine);
    }

    double angle, right, up;
};

/// The time constant with which a small error dies away. At twice the lag, the lag causes little overshoot.
inline double settling_time(const Ship& ship, const Turn& turn) {
    return tuned.settling_steps * ship.step + 2 * ship.lag + tuned.settling_ramps * turn.ramp_time;
}

/// The rate that closes an angle without overshoot: in proportion if it is small, and as the ramp allows if large.
inline double rate_to_close(const Ship& ship, const Turn& turn, double angle) {
    if (turn.rate == 0) return 0;
    return std::copysign(std::min(turn.rate, braking_speed(std::abs(angle), turn.stop_ramp, settling_time(ship, turn))),
                         angle);
}

/// The roll that puts the error straight above or below the nose, where pitch can take it out. An error that is under
/// `slack` radians to one side is not worth the whole roll.
inline double roll_to_aim(const Ship& ship, const HeadingError& error, Vec next_turn, double slack) {
    const double right = error.right + tuned.next_turn_weight * next_turn.x;
    const double up = error.up + tuned.next_turn_weight * next_turn.y;
    const double worth = square(right) / (square(right) + square(slack) + tiny);
    // For an error that is nearly square to the side, either way will do, so the ship keeps to the roll that it has
    // begun.
    const double lean = ship.last.roll == 0 ? 0 : sign(ship.last.roll) / 4;
    return rate_to_close(ship, ship.roll, worth * nearest_half_turn(slope_angle(right, up), lean));
}

/// Pitch takes out the vertical error. It also stands in for yaw: a roll sweeps a vertical offset sideways, so holding
/// the right offset takes out the sideways error too. `sweep`, from 0 to 1, is how much of that is wanted.
inline double pitch_to_aim(const Ship& ship, const HeadingError& error, double sweep) {
    const double rolling = ship.now.roll == 0 ? 0 : sign(ship.now.roll);
    const double too_large = square(error.angle * ship.roll.rate * ship.time_per_radian / tuned.sweep_reach);
    const double too_quick = tuned.sweep_gain * std::abs(ship.now.roll) * settling_time(ship, ship.pitch);
    const double offset = sweep * tuned.sweep_gain * rolling * error.right / (1 + too_large + too_quick);
    // With a large error, turning the nose away from the heading would only make the ship corkscrew.
    const double angle = error.up - offset;
    const double restraint = angle * error.up < 0 ? std::max(1 - 2 * error.angle / tuned.sweep_reach, 0.0) : 1;
    return restraint * rate_to_close(ship, ship.pitch, angle);
}

inline Controls steer(const Ship& ship, HeadingError error, double roll_rate, double sweep, double speed) {
    // The ship will have rolled on by the time that a late host pitches and yaws.
    Vec up = {0, 1, 0};
    Vec right = {1, 0, 0};
    rotate(up, right, ship.now.roll * ship.lag * 2 / 3);
    const Vec offset = {error.right, error.up, 0};
    error.right = dot(offset, right);
    error.up = dot(offset, up);
    return {roll_rate, pitch_to_aim(ship, error, sweep), rate_to_close(ship, ship.yaw, error.right),
            std::clamp(speed, ship.limits.least_speed, ship.limits.top_speed)};
}

/// Speed is wasted while the ship points the wrong way. It falls from the top speed to nothing over half a radian.
inline double speed_while_turning(const Ship& ship, double error_angle) {
    return ship.limits.top_speed * (1 - 2 * (error_angle - tuned.full_speed_error));
}

/// A ship that is too fast for its heading error would orbit its goal.
inline double speed_to_correct(const Ship& ship, double range, double error_angle) {
    return tuned.correction_range * range / (error_angle * ship.time_per_radian + tiny);
}

}  // namespace ace
