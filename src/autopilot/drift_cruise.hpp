// Flying to a goal and stopping there, with two brakes. Thrusters are weak but prompt. The main engine is strong, but
// half a turn late.
#pragma once

#include <optional>

#include "autopilot/avoidance.hpp"
#include "autopilot/drift_steering.hpp"

namespace ace::drift {

struct Route {
    Vec heading;          ///< A unit vector.
    double distance;      ///< Within which the ship must be able to stop.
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
    /// `velocity` is relative to the goal.
    Cruise(const Craft& craft, const Route& route, Vec velocity)
        : craft_(craft),
          heading_(route.heading),
          distance_(route.distance),
          speed_(dot(velocity, heading_)),
          drift_(velocity - speed_ * heading_),
          settling_(craft.dead_time + (craft.strafes ? 0 : craft.burn_time)),
          top_(craft.top_speed_along(heading_)),
          on_thrusters_(thruster_limit(craft.dead_time)),
          before_flip_(main_limit(craft.flip_time)),
          free_(std::min(std::max(on_thrusters_, before_flip_), top_)),
          urgency_(drift_gain * std::max(length(velocity), free_ / 2) / (distance_ + tiny)) {}

    /// A burn of the main engine, or the turn before one, if that is needed or would save time.
    std::optional<Demand> burn(ace_phase phase) const {
        const double beyond_thrusters = thruster_limit(craft_.response) + craft_.weak * craft_.response;
        if (speed_ > before_flip_ && speed_ > beyond_thrusters && saving(speed_) > craft_.time_to_point(-heading_))
            return brake();

        // The ship aims a little above the speed at which it must flip, or it would never quite get there.
        const double target = std::max(on_thrusters_, 1.1 * before_flip_);
        const double push = std::min((target - speed_) / craft_.burn_time, (top_ - speed_) / craft_.response);
        const Vec wanted =
            at_most(steer(craft_.burn_time), 2 * craft_.thrust.z) + clamp_size(push, craft_.thrust.z) * heading_;
        const Vec nose = wanted - craft_.unpowered;
        return is_worth_turning(nose) ? std::optional(Demand{phase, wanted, nose, burn_slack}) : std::nullopt;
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
        const double last_speed = craft_.weak * craft_.flip_time;
        const double distance = distance_ - last_speed * craft_.flip_time / 2;
        return distance > 0 ? less_drift(braking_speed(distance, craft_.main, settling_ + delay, last_speed)) : 0;
    }

    /// The acceleration that cancels the drift in good time, but no faster than in `least_time`.
    Vec steer(double least_time) const { return -std::min(urgency_, 1 / least_time) * drift_; }

    /// Turns end for end, coasts until the main engine's braking curve is met, and follows that.
    Demand brake() const {
        const Vec aside = at_most(steer(craft_.burn_time), craft_.main);
        const Vec nose = aside - std::min(craft_.main, speed_ / settling_) * heading_ - craft_.unpowered;
        const double limit = std::min(std::max(main_limit(craft_.time_to_point(unit(nose))), on_thrusters_), top_);
        const double falling = std::min(speed_ / (limit + craft_.main * settling_), 1.0);
        const double response = craft_.strafes ? craft_.response : std::max(craft_.response, craft_.burn_time / 2);
        const double push =
            std::clamp((limit - speed_) / response - falling * craft_.main, -2 * craft_.main, craft_.weak);
        // A ship that has fallen behind the curve cannot wait for the nose to settle.
        const bool is_late = push < -1.5 * craft_.main;
        return {ACE_PHASE_BRAKE, aside + push * heading_, nose, is_late ? 1 : burn_slack};
    }

    /// The time that the main engine saves over the thrusters on this change of speed.
    double saving(double change) const { return change / (craft_.weak + tiny) - change / craft_.main; }

    bool is_worth_turning(Vec nose) const {
        const double gain = std::sqrt(dot(drift_, drift_) + square(std::max(free_ - speed_, 0.0)));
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
    double settling_;

    // Limits on the speed.
    double top_;
    double on_thrusters_;  ///< Up to this, the thrusters can stop the ship.
    double before_flip_;   ///< At this, the flip must begin if the main engine is to stop it.
    double free_;          ///< Up to this, the ship may point anywhere.

    double urgency_;  ///< The share of the drift to cancel in a unit of time.
};

}  // namespace ace::drift
