// The last line of defence: stay able to stop for whatever is ahead, and failing that, swerve.
#pragma once

#include "autopilot/hazard.hpp"

namespace ace {

/// Tries each way of pitching and of using the throttle, and takes the one that passes furthest from everything.
/// `port` may be null.
ace_command evade(const Ship& ship, const Hazard* port);

/// The alarm sounds this many cushions before the ship would come to rest, so that it never waits there for good.
constexpr double alarm_cushions = 0.05;

/// What the ship's present velocity is leading it into. It watches the obstacles from the start.
class Lookout {
public:
    Lookout(const Ship& ship, ace_phase previous) : ship_(ship), evading_(previous == ACE_PHASE_EVADE) {
        for (const ace_obstacle& obstacle : ship.obstacles) watch({ship, obstacle}, ship.limits.least_speed);
    }

    /// `slowest` is the speed at which the ship would turn away from this hazard.
    void watch(const Hazard& hazard, double slowest) {
        const Vec velocity = ship_.looking_speed() * ahead - hazard.velocity;
        // An evasion goes on until the ship would pass with twice the margin.
        const double reach = hazard.guard_radius() + (evading_ ? guard_cushions * hazard.cushion : 0);
        const double time = hazard.time_to_enter(reach, velocity);
        if (time == never) return;

        const double closing = length(velocity);
        const double oncoming = std::max(-dot(hazard.velocity, velocity) / closing, 0.0);
        const double room =
            time * closing - hazard.swerving_distance(ship_, slowest) - oncoming * ship_.quarter_turn_time();
        const double limit = ship_.speed_to_slow_within(room, slowest) + std::max(hazard.velocity.z, 0.0);
        const bool too_fast = evading_ ? ship_.now.speed > limit : ship_.is_well_above(limit);
        speed_limit_ = std::min(speed_limit_, limit);
        alarmed_ = alarmed_ || too_fast || room < alarm_cushions * hazard.cushion;
    }

    /// The command, slowed as need be, or an evasion if braking will not do.
    ace_command guard(ace_command command, const Hazard* port) const {
        command.speed = std::min(command.speed, speed_limit_);
        return alarmed_ ? evade(ship_, port) : command;
    }

private:
    const Ship& ship_;
    bool evading_;
    bool alarmed_ = false;
    double speed_limit_ = never;
};

}  // namespace ace
