// The final: line up while still able to break off, then roll level and enter.
#pragma once

#include <optional>

#include "autopilot/slot.hpp"
#include "autopilot/steering.hpp"

namespace ace {

/// The final begins when the nose is within this many radians of the mouth.
constexpr double final_entry_error = 0.404;
/// Once on the final, the ship may stray this many times as far from the axis.
constexpr double cone_hysteresis = 2.5;

// As shares of the room in the slot: the sideways miss with which the ship may commit, and with which it stays so.
constexpr double commit_miss = 0.29;
constexpr double keep_miss = 0.45;
/// A vertical miss may be larger, by what pitch takes out in this share of the time that is left.
constexpr double late_pitch_share = 0.5;
constexpr double late_pitch_limit = 0.15;
constexpr double aim_slack = 0.0195;
// As shares of the level tolerance: the roll that may be out of reach on committing, and afterwards.
constexpr double commit_shortfall = 0.25;
constexpr double keep_shortfall = 0.4;
constexpr double brake_plan_share = 0.23;
constexpr double wild_miss = 2.43;

constexpr double enter_sweep = 0.545;
constexpr double sweep_roll = 0.806;
constexpr double enter_onset = 0.212;

struct Final {
    Course course;
    double roll_rate;
};

/// The time to cover `distance` while the speed moves to `target` and stays there.
inline double time_to_cover(const Ship& ship, double distance, double target, double port_speed) {
    const double start = ship.now.speed + port_speed;
    const double end = std::max(target + port_speed, tiny);
    const double rate = end > start ? ship.limits.acceleration : -ship.limits.braking;
    const double changing = (square(end) - square(start)) / (2 * rate);
    if (distance < changing) return 2 * distance / (start + root(square(start) + 2 * rate * distance) + tiny);
    return (end - start) / rate + (distance - changing) / end;
}

class FinalApproach {
public:
    FinalApproach(const Ship& ship, const Approach& approach, const Place& place, ace_phase previous)
        : ship_(ship),
          approach_(approach),
          place_(place),
          established_(is_final(previous)),
          committed_(previous == ACE_PHASE_ENTER),
          safe_speed_(ship.speed_to_slow_within(place.along - approach.nearest_gate, approach.slowest)) {
        const double speed = std::max(ship.now.speed, approach.slowest);
        const Vec track = approach.hull.speed > 0 ? unit(speed * ahead - approach.hull.velocity) : ahead;
        range_ = dot(approach.mouth, track);
        miss_ = approach.mouth - range_ * track;
    }

    /// Whether it is too late to stop short of the port or to turn away from it.
    bool is_past_return() const {
        const double clear = place_.along - approach_.half_passage;
        const double speed = ship_.now.speed;
        const double to_stop =
            (square(speed) - square(approach_.slowest)) / (2 * ship_.limits.braking) + speed * ship_.time_step;
        const double to_swerve = approach_.hull.swerving_distance(ship_, speed);
        const bool near_axis = place_.across < approach_.hull.radius + place_.along / 2;
        return established_ && near_axis && approach_.hull.centre.z > 0 &&
               clear < std::min(to_swerve, to_stop + approach_.hull.swerving_distance(ship_, approach_.slowest));
    }

    /// The final's course, or nothing if the ship is not on it, or has spoiled it.
    std::optional<Final> fly() const {
        const bool bound = is_past_return();
        if (!bound && !is_in_position()) return {};
        if (bound || (is_aimed() && is_time_to_enter())) {
            if (const auto entry = enter(bound)) return entry;
        }
        if (is_out_of_room()) return {};
        const Course line = course(ACE_PHASE_LINE_UP, safe_speed_);
        return Final{line, roll_to_aim(ship_, HeadingError(line.heading), {}, aim_slack * approach_.room / range_)};
    }

private:
    /// Steering fades out over the last stretch, where it could only swing the nose.
    Course course(ace_phase phase, double speed) const {
        const double last_stretch =
            std::max(approach_.half_passage, 2 * approach_.room) + 2 * ship_.now.speed * ship_.time_step;
        const double range = std::max(range_, 0.0);
        return {phase, unit(ahead + range / square(std::max(range, last_stretch)) * miss_), speed, range};
    }

    bool is_in_position() const {
        const double error = established_ ? 2 * final_entry_error : final_entry_error;
        if (approach_.axis.z > -0.5 || length(miss_) > error * std::max(range_, 0.0) + approach_.room / 2) return false;
        if (established_) return approach_.in_cone(place_, cone_hysteresis);
        if (ship_.is_well_above(safe_speed_) && std::abs(miss_.x) > wild_miss * approach_.room) return false;
        return approach_.in_cone(place_, 1) && place_.range < approach_.final_range;
    }

    bool is_out_of_room() const { return place_.along < approach_.break_off; }

    bool is_aimed() const {
        const double clear = std::max(place_.along - approach_.half_passage, 0.0);
        const double time_left = time_to_cover(ship_, clear, ship_.limits.top_speed, 0) - ship_.reaction_time;
        const double late_pitch =
            std::clamp(late_pitch_share * time_left * ship_.limits.pitch.rate, 0.0, late_pitch_limit);
        const double allowed = (committed_ ? keep_miss : commit_miss) * approach_.room;
        return std::abs(miss_.x) < allowed && std::abs(miss_.y) < allowed + late_pitch * range_;
    }

    /// Far out, there is no need to roll with the slot yet.
    bool is_time_to_enter() const {
        return committed_ || safe_speed_ < ship_.limits.top_speed ||
               range_ < ship_.limits.top_speed * levelling_time(ship_);
    }

    /// A change of speed changes the heading that keeps up with a drifting port, so it may spend only the spare aim.
    double spare_speed() const {
        const Vec drift = across(approach_.hull.velocity, approach_.axis);
        const double spare_miss = std::max(commit_miss * approach_.room - length(miss_), 0.0);
        return dot(drift, drift) > 0
                   ? spare_miss * square(ship_.now.speed) / (2 * std::abs(range_) * length(drift) + tiny)
                   : never;
    }

    /// Flies in at the highest speed that meets the slot level. Only a ship that is `bound` to does so if none does.
    std::optional<Final> enter(bool bound) const {
        const ace_port& port = approach_.port;
        const Slot slot(ship_, port);
        const double tolerance = port.level_tolerance > 0 ? port.level_tolerance : default_level_tolerance;
        const double allowed = (committed_ ? keep_shortfall : commit_shortfall) * tolerance;
        const double distance = std::max(place_.along + approach_.half_passage, 0.0);
        const double port_speed = dot(approach_.hull.velocity, approach_.axis);
        const double now = ship_.now.speed;
        const double top = ship_.limits.top_speed;
        const double spare = spare_speed();

        double best_speed = now;
        Levelling best = {0, 0, never};
        for (const double wanted : {top, now, std::min(now, brake_plan_share * top), 0.0}) {
            const double speed = std::max(std::clamp(wanted, now - spare, now + spare), approach_.slowest);
            const double time = time_to_cover(ship_, distance, speed, port_speed);
            const Levelling plan = plan_levelling(ship_, slot, std::min(time, levelling_time(ship_)));
            if (plan.shortfall < best.shortfall) {
                best = plan;
                best_speed = speed;
            }
            if (best.shortfall < allowed) break;
        }
        if (!bound && best.shortfall >= allowed) return {};
        Course line = course(ACE_PHASE_ENTER, best_speed);
        line.sweep = enter_sweep * std::min(square(best.angle / sweep_roll), 1.0) *
                     std::min(std::abs(ship_.now.roll_rate) / (enter_onset * ship_.limits.roll.rate), 1.0);
        return Final{line, roll_to_level(ship_, best)};
    }

    const Ship& ship_;
    const Approach& approach_;
    const Place& place_;
    bool established_, committed_;
    double safe_speed_;  ///< From which the ship can still slow down by the nearest gate.
    double range_;       ///< Along the present track, to where it passes the mouth.
    Vec miss_;           ///< From there to the mouth.
};

}  // namespace ace
