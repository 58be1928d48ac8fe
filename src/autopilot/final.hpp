// Guidance on the final: line up while still able to break off, then roll level and enter.
#pragma once

#include "autopilot/aim.hpp"
#include "autopilot/situation.hpp"
#include "autopilot/slot.hpp"

namespace ace {

/// For a ship that is in front of the slot.
class Final {
public:
    Final(const Situation& now, const Approach& approach)
        : ship_(now.ship),
          approach_(approach),
          place_(now.place),
          slow_(approach.slowest),
          fast_(approach.holds_speed ? slow_
                                     : std::max(std::min(entry_speed_limit(now), contact_speed_limit()), slow_)),
          aim(now.ship, approach, now.place, fast_) {
        earliest_ = time_left(fast_);
        latest_ = time_left(slow_);
        const Slot slot(approach);
        levelling_ = ship_.exact ? meet_slot(ship_, slot, earliest_, latest_) : match_slot(ship_, slot);
        coasts_ = now.has_hitched && aim.can_coast();

        const double to_dock = length(approach.dock) - approach.room;
        const Wish straight_in = now.wish_for({aim.heading, (ship_.now.speed + fast_) / 2, to_dock});
        in_way = to_dock > 0 ? first_in_way(now.hazards.obstacles(), straight_in, &Hazard::guard) : nullptr;
    }

    bool can_be_level() const { return levelling_.time <= latest_; }

    /// Whether the aim is good enough to commit, or to stay committed.
    bool is_aimed(bool committed) const {
        // While it is still slowing, the heading that keeps up with a drifting port is still changing.
        if (!committed && approach_.holds_speed && ship_.now.speed > slow_ + ship_.limits.top_speed / 16) return false;
        // So it is while it speeds up, and a ship that slips would be slow to make good the error.
        if (!committed && ship_.limits.slip > 0 && ship_.now.speed < slow_ - ship_.limits.top_speed / 16) return false;
        if (committed && coasts_) return true;
        if (!ship_.exact) return aim.is_within((committed ? 2 : 1) * tuned.early_miss, committed);
        // At the break-off point, anything that fits is better than a go-around.
        if (committed || place_.along < approach_.break_off + approach_.room) return aim.is_within(1, true);
        return aim.is_within(safe_speed() < ship_.limits.top_speed ? 1 : tuned.early_miss, false);
    }

    /// Aims, slowly enough to finish turning, and to stop short if need be.
    Controls line_up() const {
        const double speed =
            std::clamp(speed_to_correct(ship_, aim.range, aim.error.angle), approach_.slowest, safe_speed());
        // Once yaw can take out what is left, roll is free for getting level.
        if (!ship_.exact && std::abs(aim.error.right) < ship_.yaw.rate * ship_.aiming_time / 4)
            return steer(ship_, aim.error, levelling_.roll_rate, 0, speed);
        return steer(ship_, aim.error, roll_to_aim(ship_, aim.error, {}, 0), 1, speed);
    }

    /// Flies in as early as the slot can be met level. A ship that is here only because it cannot turn back slows
    /// down, and aims first if that leaves it time to get level.
    Controls enter() const {
        // In the slot a box cannot roll to aim, so any line that leads to the dock will do.
        const bool stays_level = ship_.is_box() && approach_.in_slot(place_);
        const bool aimed = is_aimed(true) || (stays_level && aim.coasting_miss() < 1);
        // Once its slide would carry it to the mouth, a ship that slips can only spoil its line by turning.
        const bool sliding_in = ship_.limits.slip > 0 && aim.range < length(ship_.slide) + approach_.room;
        const HeadingError error = sliding_in ? HeadingError(ship_, ahead) : aim.error;
        const double before_braking = std::max(ship_.last.speed - slow_, 0.0) * (ship_.lag + ship_.hitch);
        const double to_dock = place_.along + approach_.half_passage - before_braking;
        if (!aimed && !stays_level && time_to_cover(to_dock, slow_) > ship_.aiming_time + levelling_time(ship_)) {
            return steer(ship_, error, roll_to_aim(ship_, error, {}, 0), 1, slow_);
        }
        const double steady = std::clamp(ship_.now.speed, slow_, fast_);
        double speed = levelling_.time <= earliest_ ? fast_ : levelling_.time <= time_left(steady) ? steady : slow_;
        // Rolling can spoil the aim, so an imperfect host's ship stays able to break off until it is level.
        if (!ship_.exact && levelling_.time > 0) speed = std::min(speed, safe_speed());
        if (!aimed || in_way != nullptr) speed = slow_;
        const double sweep = aim.room_to_sweep() * std::min(square(levelling_.angle / tuned.sweep_reach), 1.0);
        Controls controls = steer(ship_, error, levelling_.roll_rate, sweep, speed);
        // A thruster that is off cannot be left on through a hitch.
        if (coasts_) controls.pitch = controls.yaw = 0;
        return controls;
    }

private:
    /// From which the ship can still slow down by the braking point.
    double safe_speed() const {
        return approach_.speed_to_crawl_within(ship_, place_.along - approach_.braking_point());
    }

    /// A ship that must stop aims to do so a little past the dock, or it would never quite arrive.
    double contact_speed_limit() const {
        const double to_dock = place_.along + approach_.half_passage;
        // A key may overshoot by half a step's gain, and a ship that slips takes some times its lag to lose its speed.
        const double contact =
            std::max(approach_.contact_speed - ship_.limits.acceleration * ship_.step / 2, approach_.contact_speed / 2);
        const double settling = length(ship_.slide) + 4 * ship_.limits.slip * contact;
        const double to_contact = approach_.contact_speed < never
                                      ? ship_.speed_to_slow_within(to_dock - approach_.room - settling, contact)
                                      : never;
        const double to_rest = approach_.stops ? ship_.speed_to_slow_within(to_dock + approach_.room / 4, 0) : never;
        return approach_.chase + std::min(to_contact, to_rest);
    }

    /// If a thruster is left on through a hitch, the ship must be slow enough to put that right within half its room.
    double entry_speed_limit(const Situation& now) const {
        // At a port that drifts, slowing down would itself spoil the aim.
        if (!now.has_hitched || ship_.is_box() || approach_.speed > 0) return ship_.limits.top_speed;
        const Turn& pitch = ship_.pitch;
        const double rate = std::min(pitch.rate, pitch.ramp / ship_.share * ship_.hitch);
        const double swing = rate * (ship_.hitch + ship_.lag + rate / (2 * pitch.stop_ramp));
        const double recovery = ship_.hitch + settling_time(ship_, pitch) + 2 * std::sqrt(swing / pitch.ramp);
        const double in_slot = approach_.room / 2 / (swing * recovery + tiny);
        const double slowing = ship_.speed_to_slow_within(place_.along - approach_.half_passage, in_slot);
        // A key that sticks may also add speed.
        const double on_keys = std::max(slowing - ship_.limits.acceleration * ship_.hitch, in_slot);
        return std::min(now.keys_stick ? on_keys : slowing, ship_.limits.top_speed);
    }

    double time_to_cover(double distance, double speed) const {
        if (ship_.run_on > 0) distance -= length(ship_.slide);
        return ship_.time_to_cover(std::max(distance, 0.0), speed, dot(approach_.sphere.velocity, approach_.axis));
    }

    /// Until the ship must be level: at the dock for an exact host, and on entering the sphere for any other.
    double time_left(double speed) const {
        return time_to_cover(place_.along + (ship_.exact ? 1 : -1) * approach_.half_passage, speed);
    }

    const Ship& ship_;
    const Approach& approach_;
    const Place& place_;
    double slow_, fast_;  ///< The speeds that it may ask for now.
    double earliest_, latest_;
    Levelling levelling_;
    bool coasts_;  ///< The host has hitched, and the ship needs no more pitch or yaw.

public:
    Aim aim;
    const Hazard* in_way;  ///< An obstacle between the ship and the dock, or null.
};

}  // namespace ace
