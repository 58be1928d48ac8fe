// The final: line up while still able to break off, then roll level and enter.
#pragma once

#include <optional>

#include "autopilot/aim.hpp"

namespace ace {

/// The final begins at most this many aiming distances beyond the nearest gate.
constexpr double longest_final = 0.65;
/// It begins when the nose is within this many radians of the mouth, and is given up at twice that.
constexpr double final_entry_error = 0.6;
/// Once on it, the ship may stray this many times as far from the axis.
constexpr double cone_hysteresis = 1.15;
/// Until it commits, the ship brakes for a point this share of the way from the break-off point to the nearest gate.
constexpr double braking_point = 0.45;
// What is left of its turn may carry it sideways by this share of the cone's radius, and on by this share of the range.
constexpr double line_up_swing = 0.23;
constexpr double line_up_run = 0.4;

// Misses, as shares of the spare room. The ship holds out for the first while lining up costs it no speed, commits with
// the second, and stays committed with the third.
constexpr double unhurried_miss = 0.35;
constexpr double commit_miss = 0.68;
constexpr double keep_miss = 0.8;
// The roll that may be out of reach on committing and afterwards, as shares of the level tolerance.
constexpr double commit_shortfall = 0.45;
constexpr double keep_shortfall = 0.6;
constexpr double default_level_tolerance = 34 * pi / 180;

/// While entering, pitch sweeps less when under this many radians of roll are left to help it.
constexpr double sweeping_roll = 0.55;

struct FinalCourse {
    Course course;
    double roll_rate;
    double sweep;  ///< As for `pitch_to_aim`.
};

class Final {
public:
    Final(const Ship& ship, const Approach& approach, const Place& place, ace_phase previous)
        : ship_(ship),
          approach_(approach),
          place_(place),
          previous_(previous),
          aim_(ship, approach, place),
          safe_speed_(speed_to_slow_by(approach.toward_gate(braking_point))) {}

    /// Whether the ship is on its final, and can neither stop short of the port nor turn away from it.
    bool is_past_return() const {
        const Hazard& hull = approach_.hull;
        const bool on_final = is_final(previous_) || (previous_ == ACE_PHASE_IDLE && is_in_position());
        if (!on_final || hull.centre.z <= 0 || place_.across > hull.radius + place_.along / 2) return false;

        const double speed = ship_.now.speed;
        const double to_slow = (square(speed) - square(approach_.slowest)) / (2 * ship_.limits.braking);
        return place_.along - approach_.half_passage <
               std::min(hull.swerving_distance(ship_, speed),
                        to_slow + hull.swerving_distance(ship_, approach_.slowest));
    }

    /// The final's course, or nothing if the ship is not on it, or has spoiled it.
    std::optional<FinalCourse> fly() const {
        if (is_past_return()) return enter(never);
        if (!is_in_position()) return {};
        if (const auto entering = try_to_enter()) return entering;
        return line_up();
    }

private:
    double speed_to_slow_by(double along) const {
        return ship_.speed_to_slow_within(place_.along - along, approach_.slowest);
    }

    bool is_too_late_to_line_up() const {
        const double lag = ship_.braking * ship_.time_step;
        return place_.along < approach_.break_off || ship_.now.speed > speed_to_slow_by(approach_.break_off) + lag;
    }

    bool is_in_position() const {
        if (is_final(previous_)) {
            return approach_.in_cone(place_, cone_hysteresis) && aim_.is_roughly_on(2 * final_entry_error);
        }
        return approach_.in_cone(place_) && aim_.is_roughly_on(final_entry_error) &&
               place_.range < approach_.nearest_gate + longest_final * ship_.aiming_distance;
    }

    std::optional<FinalCourse> line_up() const {
        if (is_final(previous_) ? place_.along < approach_.break_off : is_too_late_to_line_up()) return {};
        const Vec heading = aim_.heading();
        const HeadingError error(heading);
        const double angle = error.angle + tiny;
        const double turn_radius =
            aim_.range() / angle * std::min(2 * line_up_swing * approach_.cone_slope / angle, line_up_run);
        const double speed = std::clamp(turn_radius * ship_.limits.pitch.rate, approach_.slowest, safe_speed_);
        return FinalCourse{{ACE_PHASE_LINE_UP, heading, speed, aim_.range()}, roll_to_aim(ship_, error, {}, 0), 1};
    }

    std::optional<FinalCourse> try_to_enter() const {
        if (previous_ != ACE_PHASE_ENTER) {
            const bool unhurried = safe_speed_ >= ship_.limits.top_speed;
            return enter_if_within(unhurried ? unhurried_miss : commit_miss, commit_shortfall);
        }
        // Once it is too late to line up again, anything that fits is better than a go-around.
        return is_too_late_to_line_up() ? enter_if_within(1, never) : enter_if_within(keep_miss, keep_shortfall);
    }

    std::optional<FinalCourse> enter_if_within(double most_miss, double most_shortfall) const {
        if (!aim_.will_pass_within(most_miss, 0)) return {};
        const auto entering = enter(most_shortfall);
        return entering && aim_.will_pass_within(most_miss, entering->roll_rate) ? entering : std::nullopt;
    }

    /// Flies in as early as the slot can be met level, unless this share of the tolerance is out of reach even then.
    std::optional<FinalCourse> enter(double most_shortfall) const {
        const double spare_speed = aim_.spare_speed(commit_miss);
        const double fast = std::clamp(ship_.now.speed + spare_speed, approach_.slowest, ship_.limits.top_speed);
        const double slow = std::max(ship_.now.speed - spare_speed, approach_.slowest);
        const double earliest = time_to_dock(fast);

        const ace_port& port = approach_.port;
        const double tolerance = port.level_tolerance > 0 ? port.level_tolerance : default_level_tolerance;
        const double good_enough = std::min(most_shortfall, keep_shortfall) * tolerance;
        const Levelling plan = plan_levelling(ship_, Slot(ship_, port), earliest, time_to_dock(slow), good_enough);
        if (plan.shortfall > most_shortfall * tolerance) return {};

        const double steady = std::max(ship_.now.speed, slow);
        const double speed = plan.time <= earliest ? fast : plan.time <= time_to_dock(steady) ? steady : slow;
        return FinalCourse{{ACE_PHASE_ENTER, aim_.heading(), speed, aim_.range()},
                           roll_to_level(ship_, plan),
                           aim_.room_to_sweep() * std::min(square(plan.angle / sweeping_roll), 1.0)};
    }

    double time_to_dock(double speed) const {
        const double distance = std::max(place_.along + approach_.half_passage, 0.0);
        return ship_.time_to_cover(distance, speed, dot(approach_.hull.velocity, approach_.axis));
    }

    const Ship& ship_;
    const Approach& approach_;
    const Place& place_;
    ace_phase previous_;
    Aim aim_;
    double safe_speed_;  ///< From which the ship can still slow down by the braking point.
};

}  // namespace ace
