// Flying to a goal and stopping there. A ship can brake on its thrusters, which are weak but act at once, or on its
// main engine, which is strong but must first be turned round.
#pragma once

#include <optional>

#include "autopilot/avoidance.hpp"
#include "autopilot/drift_steering.hpp"

namespace ace::drift {

struct Route {
    Vec heading;          ///< A unit vector.
    double distance;      ///< The ship must be able to stop within this.
    const Hazard* round;  ///< What bent the heading, or null.
};

/// Straight at the goal, or past the edge of whatever is in the way.
inline Route route_to(const Craft& craft, const Hazards& hazards, Vec goal) {
    const double distance = length(goal);
    if (distance == 0) return {ahead, 0, nullptr};
    // The speed matters only to where moving obstacles will be met.
    const double usual = std::min(root(craft.main * distance), distance / craft.flip_time) / 2;
    const double speed = std::max(length(craft.velocity), std::min(usual, or_never(craft.limits.top_speed)));
    const double traffic_time = 4 * craft.flip_time + speed / craft.main;
    const Way way = find_way(
        hazards.all(), {speed / distance * goal, distance, craft.velocity, speed, speed, traffic_time, craft.flat});
    const double seen = std::max(hazards.horizon(), craft.radius);
    return {unit(craft.in_plane(way.velocity)), std::min(distance, seen), way.round};
}

class Cruise {
public:
    /// `velocity` is relative to the goal. `last_nose` is where the ship must point once there, or zero for anywhere.
    Cruise(const Craft& craft, const Route& route, Vec velocity, Vec last_nose)
        : craft_(craft),
          heading_(route.heading),
          distance_(route.distance),
          speed_(dot(velocity, heading_)),
          drift_(velocity - speed_ * heading_),
          braking_((craft.main + craft.spare_toward(-heading_)) * (1 - (1 - promised_share) * craft.clumsiness)),
          settling_(craft.response / 2 + (1.5 * craft.response + craft.burn_time) * craft.clumsiness),
          turn_back_(0.6 * (1 + dot(last_nose, heading_)) * craft.flip_time + craft.response),
          top_(craft.top_speed_along(heading_)),
          on_thrusters_(thruster_limit(1.5 * craft.response)),
          before_flip_(main_limit(craft.flip_time)),
          free_(std::min(std::max(on_thrusters_, before_flip_), top_)),
          urgency_(drift_gain * std::max(length(velocity), free_ / 2) / (distance_ + tiny)) {}

    /// A burn of the main engine, or the turn before one, if that is needed or would save time.
    std::optional<Demand> burn(ace_phase phase) const {
        const double beyond_thrusters = thruster_limit(craft_.response) + craft_.weak * craft_.dead_time;
        if (speed_ > before_flip_ && speed_ > beyond_thrusters && saving(speed_) > craft_.time_to_point(-heading_))
            return brake();

        // The ship aims a little above the speed at which it must flip, or it would never quite get there.
        const double target = std::max(on_thrusters_, 1.1 * before_flip_);
        const double push = std::min((target - speed_) / craft_.burn_time, (top_ - speed_) / craft_.response);
        const Vec aside = steer(craft_.burn_time);
        const Vec engines = engines_for(aside + clamp_size(push, craft_.thrust.z) * heading_);
        const double most = length(engines);
        const Vec wanted = at_most(aside, 2 * most) + clamp_size(push, most) * heading_;
        const Vec way = unit(wanted - craft_.unpowered);
        if (!is_worth_turning(way)) return {};
        return Demand{phase, wanted, way - (1 / most) * sideways(engines), burn_slack};
    }

    /// The acceleration to ask of the thrusters when the main engine is not worth a turn.
    Vec glide() const {
        const double push = free_ == on_thrusters_ ? follow_curve(craft_, speed_, free_, craft_.weak)
                                                   : (free_ - speed_) / craft_.response;
        const double most = craft_.strafes ? 2 * std::max(craft_.side, craft_.retro) : 0;
        return at_most(steer(craft_.response), most) + clamp_size(push, most) * heading_;
    }

private:
    /// A limit on the whole speed, as a limit on the part that is along the heading.
    double less_drift(double limit) const { return root(square(limit) - dot(drift_, drift_)); }

    double thruster_limit(double delay) const { return less_drift(braking_speed(distance_, craft_.weak, delay)); }

    /// The burn ends in time to turn back, while the thrusters take off the last of the speed.
    double main_limit(double delay) const {
        const double last_speed = craft_.weak * turn_back_;
        const double distance = distance_ - last_speed * turn_back_ / 2;
        return distance > 0 ? less_drift(braking_speed(distance, braking_, settling_ + delay, last_speed)) : 0;
    }

    /// The acceleration that cancels the drift in good time, but no faster than in `least_time`.
    Vec steer(double least_time) const { return -std::min(urgency_, 1 / least_time) * drift_; }

    /// Turns end for end, coasts until the main engine's braking curve is met, and follows that.
    Demand brake() const {
        const Vec aside = at_most(steer(craft_.burn_time), craft_.main);
        const Vec nose = aside - std::min(braking_, speed_ / settling_) * heading_ - craft_.unpowered;
        const double limit = std::min(std::max(main_limit(craft_.time_to_point(unit(nose))), on_thrusters_), top_);
        const double falling = std::min(speed_ / (limit + braking_ * settling_), 1.0);
        const double response = craft_.strafes ? craft_.response : std::max(craft_.response, craft_.burn_time / 2);
        const double push = std::clamp((limit - speed_) / response - falling * braking_, -2 * braking_, 0.0);
        // A ship that has fallen behind the curve cannot wait for the nose to settle.
        const bool is_late = push < -1.5 * braking_;
        return {ACE_PHASE_BRAKE, aside + push * heading_, nose, is_late ? 1 : burn_slack};
    }

    /// The time that the main engine saves over the thrusters on this change of speed.
    double saving(double change) const { return change / (craft_.weak + tiny) - change / craft_.main; }

    /// The change of velocity that is still to be made.
    double to_gain() const { return std::sqrt(dot(drift_, drift_) + square(std::max(free_ - speed_, 0.0))); }

    /// The thrust of a burn toward `way`. Side thrusters add to the main engine if the nose is held at a slant. That
    /// costs fuel, so only strong thrusters do it, and only early in the burn, when extra speed saves the most time.
    /// A ship that faces away from `way` turns toward it first.
    Vec engines_for(Vec way) const {
        const double gain = to_gain();
        const auto side = [&](double Vec::*axis) {
            const double thrust = (way.*axis > 0 ? craft_.thrust : craft_.reverse_thrust).*axis;
            const double share = thrust / craft_.thrust.z;
            const bool pays = square(share) * gain > slant_worth * free_ + craft_.main * craft_.flip_time / 4;
            return craft_.strafes && way.z > 0 && pays ? sign(way.*axis) * thrust : 0;
        };
        return {side(&Vec::x), side(&Vec::y), craft_.thrust.z};
    }

    /// Whether to turn the nose to the unit vector `nose` and use the main engine.
    bool is_worth_turning(Vec nose) const {
        const double gain = to_gain();
        if (!craft_.strafes) {
            // Chasing every small error would keep the ship spinning.
            const double negligible = std::max(speed_ / 64, craft_.radius / (256 * craft_.flip_time));
            return gain + length(craft_.unpowered) * craft_.flip_time > negligible;
        }
        const double turning = std::max(craft_.time_to_point(unit(nose)), craft_.flip_time / 2) + craft_.dead_time;
        return saving(gain) > turning || length(craft_.unpowered) > craft_.weak + craft_.weight;
    }

    const Craft& craft_;
    Vec heading_;
    double distance_;
    double speed_;  ///< Along the heading.
    Vec drift_;     ///< The velocity across it.

    // The braking burn. A ship with weak thrusters steers it by turning, which is slow, so it plans on less thrust and
    // more delay.
    double braking_;
    double settling_;   ///< The delay that the burn allows for.
    double turn_back_;  ///< The time that it leaves for turning to `last_nose` and rolling level.

    // Limits on the speed.
    double top_;
    double on_thrusters_;  ///< Up to this, the thrusters can stop the ship.
    double before_flip_;   ///< At this, the flip must begin if the main engine is to stop it.
    double free_;          ///< Up to this, the ship may point anywhere.

    double urgency_;  ///< The share of the drift to cancel in a unit of time.
};

}  // namespace ace::drift
