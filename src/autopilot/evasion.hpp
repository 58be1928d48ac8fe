// The last line of defence: stay able to stop for whatever is ahead, and failing that, swerve.
#pragma once

#include "autopilot/hazard.hpp"

namespace ace {

constexpr double watch_cushions = 0.15;

/// What the ship's present velocity is leading it into.
class Lookout {
public:
    Lookout(const Ship& ship, bool evading) : ship_(ship), evading_(evading) {}

    /// `slowest` is the speed at which the ship would turn away from this hazard.
    void watch(const Hazard& hazard, double slowest) {
        // A ship at rest still looks where it points, as that is where it would go.
        const double speed = std::max(ship_.now.speed, 1e-3 * ship_.limits.top_speed);
        const Vec velocity = speed * ahead - hazard.velocity;
        const double radius = hazard.guard_radius() + (evading_ ? guard_cushions * hazard.cushion : 0);
        const double time = time_to_enter(hazard.centre, radius, velocity);
        if (time == never) return;

        const double closing = length(velocity);
        const double oncoming = std::max(-dot(hazard.velocity, velocity) / closing, 0.0);
        const double room =
            time * closing - hazard.swerving_distance(ship_, slowest) - oncoming * ship_.quarter_turn_time();
        const double limit = ship_.speed_to_slow_within(room - watch_cushions * hazard.cushion, slowest) +
                             std::max(hazard.velocity.z, 0.0);
        speed_limit_ = std::min(speed_limit_, limit);
        alarmed_ = alarmed_ || room < 0 || (evading_ ? ship_.now.speed > limit : ship_.is_well_above(limit));
    }

    double speed_limit() const { return speed_limit_; }
    /// Whether braking alone will not do.
    bool is_alarmed() const { return alarmed_; }

private:
    const Ship& ship_;
    bool evading_;
    bool alarmed_ = false;
    double speed_limit_ = never;
};

/// Tries each way of pitching and of using the throttle, and takes the one that passes furthest from everything.
/// `port` may be null.
ace_command evade(const Ship& ship, const Hazard* port);

}  // namespace ace
