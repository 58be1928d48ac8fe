// How well the ship is aimed at the mouth, and whether what is left to correct can wait until it is committed.
#pragma once

#include "autopilot/slot.hpp"
#include "autopilot/steering.hpp"

namespace ace {

/// Pitch may finish after committing, within this many times the time to the keep-out sphere. The mouth is further, and
/// the ship may slow down for the slot.
constexpr double late_pitch_time = 1.2;
/// This share of a vertical miss is still there to be turned sideways by the roll that is flown meanwhile.
constexpr double roll_leak = 0.25;
/// The angle grows as the range closes, so the ship must pitch through this many times as much.
constexpr double closing_stretch = 2.1;
/// A sweep fades out over this many last stretches before the last stretch itself.
constexpr double sweep_stretches = 1.5;

/// A ship that points over 60 degrees from the way in is not heading for the slot, however near it is.
constexpr double least_facing_cosine = 0.5;

class Aim {
public:
    Aim(const Ship& ship, const Approach& approach, const Place& place)
        : ship_(ship), approach_(approach), place_(place) {
        const Vec track = unit(std::max(ship.looking_speed(), approach.slowest) * ahead - approach.hull.velocity);
        const double range = dot(approach.mouth, track);
        miss_ = approach.mouth - range * track;
        range_ = std::max(range, 0.0);
        spare_room_ = approach.room -
                      approach.half_passage * place.across / (std::max(place.along, approach.half_passage) + tiny);
    }

    /// Along the present track, to where it passes the mouth.
    double range() const { return range_; }

    /// Whether the ship is heading for the slot, to within `angle` radians or half its room.
    bool is_roughly_on(double angle) const {
        return approach_.axis.z < -least_facing_cosine && length(miss_) < angle * range_ + approach_.room / 2;
    }

    /// Whether it will miss by under this share of the room that its angle to the axis leaves, while it rolls
    /// at `roll_rate` for the slot.
    bool will_pass_within(double share, double roll_rate) const {
        const double allowed = share * spare_room_;
        // A pitch that will swing right past the slot must be brought back first.
        const double swing = run_on(ship_.now.pitch_rate, ship_.limits.pitch);
        if (swing * miss_.y > 0 && std::abs(swing) > std::abs(miss_.y) + approach_.room) return false;

        const double sideways = worst_miss(miss_.x, ship_.now.yaw_rate, ship_.limits.yaw);
        const double late = std::max(worst_miss(miss_.y, ship_.now.pitch_rate, ship_.limits.pitch) - allowed, 0.0);
        if (late == 0) return sideways < allowed;

        const double pitching = time_to_pitch(late / (range_ + tiny));
        const double to_sphere = std::max(place_.along - approach_.half_passage, 0.0);
        const double time_left = ship_.time_to_cover(to_sphere, ship_.limits.top_speed, 0) - ship_.reaction_time / 4;
        return pitching < late_pitch_time * time_left &&
               sideways + roll_leak * roll_within(pitching, roll_rate) * late < allowed;
    }

    /// The heading that hits the mouth. It fades to straight on over the last stretch.
    Vec heading() const { return unit(ahead + range_ / square(std::max(range_, last_stretch())) * miss_); }

    /// From 0 to 1: how much room there is to take the nose off the mouth and bring it back.
    double room_to_sweep() const { return std::clamp((range_ / last_stretch() - 1) / sweep_stretches, 0.0, 1.0); }

    /// By how much the speed may change in this step. That changes the heading which keeps up with a drifting port, so
    /// in each reaction time it may spend half of what is left of this share of the room, and none near the mouth.
    double spare_speed(double share) const {
        const double drift = length(across(approach_.hull.velocity, approach_.axis));
        if (drift == 0) return never;
        const double spare_miss =
            std::max(share * spare_room_ - length(miss_), 0.0) / 2 * (ship_.time_step / ship_.reaction_time);
        const double fading = std::max(range_ - 4 * approach_.half_passage, 0.0) / (range_ + tiny);
        return fading * spare_miss * square(ship_.now.speed) / (range_ * drift + tiny);
    }

private:
    /// Over this distance, steering could only swing the nose.
    double last_stretch() const {
        return std::max(approach_.half_passage, 2 * approach_.room) + 2 * std::abs(ship_.now.speed) * ship_.time_step;
    }

    /// How far the aim moves while a turn that is under way comes to a stop.
    double run_on(double rate, const ace_turn_limits& turn) const {
        return turn.rate > 0 ? range_ * rate * std::abs(rate) / (2 * stop_ramp(turn)) : 0;
    }

    /// The size of a miss, now or after that.
    double worst_miss(double miss, double rate, const ace_turn_limits& turn) const {
        return std::max(std::abs(miss), std::abs(miss - run_on(rate, turn)));
    }

    /// The roll to expect within `time`. The longer that is, the more the ship will be turning with the slot.
    double roll_within(double time, double wanted_rate) const {
        const double rate = std::abs(ship_.now.roll_rate);
        const double with_slot = std::abs(approach_.port.spin) * std::min(time / levelling_time(ship_), 1.0);
        return std::min(roll_reach(ship_.limits.roll, rate, time),
                        std::max({rate, std::abs(wanted_rate), with_slot}) * time);
    }

    /// To stop any pitch the wrong way, ramp up, turn through the angle, ramp down and settle.
    double time_to_pitch(double angle) const {
        const ace_turn_limits& pitch = ship_.limits.pitch;
        const double rate = sign(miss_.y) * ship_.now.pitch_rate;
        const double reversing = 2 * std::max(-rate, 0.0) / stop_ramp(pitch);
        const double ramp_left = 1 - std::max(rate * ship_.time_per_radian, 0.0);
        const double ramping = std::min(square(ramp_left) * ramp_time(pitch) / 2, std::sqrt(angle / pitch.ramp));
        const double stopping = std::min(pitch.rate / stop_ramp(pitch), std::sqrt(2 * angle / stop_ramp(pitch)));
        return reversing + ramping + closing_stretch * angle * ship_.time_per_radian + stopping +
               settling_time(pitch, ship_.time_step);
    }

    const Ship& ship_;
    const Approach& approach_;
    const Place& place_;
    Vec miss_;  ///< From where the track passes the mouth, to the mouth.
    double range_;
    double spare_room_;
};

}  // namespace ace
