// How well the ship is aimed at the slot.
#pragma once

#include "autopilot/approach.hpp"
#include "autopilot/steering.hpp"

namespace ace {

class Aim {
public:
    /// `entry_speed` is that at which the ship would fly in.
    Aim(const Ship& ship, const Approach& approach, const Place& place, double entry_speed)
        : ship_(ship),
          approach_(approach),
          place_(place),
          speed_(std::max(ship.now.speed, entry_speed)),
          // The ship aims at the mouth until it is this near, and then at a point on the axis that keeps this far
          // ahead. From the slot's edge, that point is two thirds of the facing tolerance away.
          last_stretch_(std::max(approach.half_passage, 1.5 * approach.room / approach.facing) +
                        std::abs(ship.now.speed) * (ship.step + ship.lag)),
          target_(approach.mouth - std::max(last_stretch_ - place.along, 0.0) * approach.axis),
          spare_room_(std::max(approach.room - approach.half_passage * place.across /
                                                   (std::max(place.along, approach.half_passage) + tiny),
                               approach.room / 4)),
          range(length(target_)),
          heading(approach.heading_for(unit(target_), crabbing_speed(ship, approach, entry_speed))),
          error(ship, heading) {}

    /// Whether the ship will miss by under this share of the room that its angle to the axis leaves.
    bool is_within(double share, bool committed) const {
        const double allowed = (share * spare_room_ - skid_at_sphere()) / (range + tiny);
        if (allowed <= 0) return false;
        const double sideways = worst_error(error.right, ship_.now.yaw, ship_.yaw);
        const double vertical = worst_error(error.up, ship_.now.pitch, ship_.pitch);
        if (!ship_.exact) {
            return square(sideways * lasting_share(sideways, ship_.yaw)) +
                       square(vertical * lasting_share(vertical, ship_.pitch)) <
                   square(allowed);
        }

        // An exact host's ship can be trusted to finish pitching on the way in. The roll that it flies meanwhile turns
        // some of that error sideways, where it stays.
        const double late = std::max(vertical - allowed, 0.0);
        if (sideways + tuned.roll_leak * late >= allowed) return false;
        const double to_sphere = std::max(place_.along - approach_.half_passage, 0.0);
        return late == 0 || time_to_pitch(late) < (committed ? 2 : 1) * tuned.late_pitch *
                                                      ship_.time_to_cover(to_sphere, ship_.limits.top_speed, 0);
    }

    /// How far from the axis the ship would come in the slot if it pitched and yawed no more, as a share of its room.
    double coasting_miss() const {
        const Controls& now = ship_.now;
        const Vec nose = unit({ship_.overrun(now.yaw, ship_.yaw), ship_.overrun(now.pitch, ship_.pitch), 1});
        const Vec track = (approach_.holds_speed ? ship_.steady_speed : speed_) * nose - approach_.sphere.velocity;
        const double inward = -dot(track, approach_.axis);
        if (inward <= 0 || angle_between(nose, -approach_.axis) > 0.8 * approach_.facing) return never;
        const auto off_axis = [&](double depth) {
            return length(
                across(std::max(place_.along + depth, 0.0) / inward * track - approach_.dock, approach_.axis));
        };
        const double furthest = std::max(off_axis(-approach_.half_passage), off_axis(approach_.half_passage));
        return (furthest + ship_.skid) / approach_.room;
    }

    /// Whether the ship is aimed well enough to leave pitch and yaw alone. From far off that takes a perfect aim. The
    /// allowance widens as the slot comes nearer, so that a ship that has begun to coast goes on coasting.
    bool can_coast() const {
        constexpr double most = 0.85;
        const double perfect = 1 - spare_room_ / approach_.room;
        const double time = std::max(place_.along, 0.0) / (speed_ + tiny);
        return coasting_miss() < perfect + (most - perfect) / (1 + time / ship_.aiming_time);
    }

    /// From 0 to 1: how much room there is to take the nose off the mouth and bring it back.
    double room_to_sweep() const { return std::clamp(range / (2 * last_stretch_) - 1, 0.0, 1.0); }

private:
    /// The speed for which the ship heads into the port's drift. One that is holding the slowest speed ignores the
    /// noise in its reported speed. One that is about to speed up steers for that already.
    static double crabbing_speed(const Ship& ship, const Approach& approach, double entry_speed) {
        if (!approach.holds_speed) return std::max(ship.now.speed, entry_speed);
        const double noise = ship.limits.top_speed / 32;
        return ship.now.speed < approach.slowest + noise ? std::min(ship.steady_speed, approach.slowest + noise)
                                                         : ship.now.speed;
    }

    /// How far a ship that slips will still be from its line on entering the sphere, if it speeds up meanwhile.
    double skid_at_sphere() const {
        if (ship_.limits.slip == 0) return 0;
        const double to_sphere = std::max(place_.along - approach_.half_passage, 0.0);
        const double slips =
            std::min(ship_.time_to_cover(to_sphere, ship_.limits.top_speed, approach_.speed) / ship_.limits.slip, 1e6);
        return ship_.skid / (1 + slips * (1 + slips / 2 * (1 + slips / 3)));  // Nearly an exponential decay.
    }

    /// The share of the range that the ship flies before this turn has taken out an error.
    double lasting_share(double angle, const Turn& turn) const {
        if (turn.rate == 0) return 1;
        const double time = 2 * (settling_time(ship_, turn) + std::sqrt(angle / turn.ramp)) +
                            angle / (ship_.share * turn.rate) + ship_.hitch + ship_.limits.slip;
        return std::min((last_stretch_ + speed_ * time) / (range + tiny), 1.0);
    }

    /// The size of an error, now or once the turn that is under way has come to a stop.
    double worst_error(double angle, double rate, const Turn& turn) const {
        return std::max(std::abs(angle), std::abs(angle - ship_.overrun(rate, turn)));
    }

    /// To ramp up from the present rate, and turn through the angle.
    double time_to_pitch(double angle) const {
        const double ramp_left = 1 - std::max(sign(error.up) * ship_.now.pitch * ship_.time_per_radian, 0.0);
        const double ramping =
            std::min(square(ramp_left) * ship_.pitch.ramp_time / 2, std::sqrt(angle / ship_.pitch.ramp));
        return ramping + angle * ship_.time_per_radian + settling_time(ship_, ship_.pitch);
    }

    const Ship& ship_;
    const Approach& approach_;
    const Place& place_;
    double speed_;  ///< The most that it will have on the way in.
    double last_stretch_;
    Vec target_;
    double spare_room_;

public:
    double range;  ///< To the point that it aims at.
    Vec heading;   ///< That would hit that point.
    HeadingError error;
};

}  // namespace ace
