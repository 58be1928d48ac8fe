// The ship as the law sees it: its own frame, and the times and distances that follow from its limits.
#pragma once

#include <span>

#include "autopilot/geometry.hpp"

namespace ace {

/// In the ship's frame x is right, y is up and z is forward, whatever the host's handedness.
constexpr Vec ahead = {0, 0, 1};

class Frame {
public:
    explicit Frame(const ace_ship& ship)
        : origin_(ship.position),
          forward_(unit(ship.forward)),
          up_(unit(across(ship.up, forward_))),
          right_(unit(across(across(ship.right, forward_), up_))) {}

    Vec direction(Vec host) const { return {dot(host, right_), dot(host, up_), dot(host, forward_)}; }
    Vec point(Vec host) const { return direction(host - origin_); }
    Vec host_point(Vec own) const { return origin_ + own.x * right_ + own.y * up_ + own.z * forward_; }

private:
    Vec origin_, forward_, up_, right_;
};

/// The time that an axis takes to reach its top rate.
inline double ramp_time(const ace_turn_limits& turn) { return turn.rate / turn.ramp; }
inline double stop_ramp(const ace_turn_limits& turn) { return turn.stop_ramp > 0 ? turn.stop_ramp : turn.ramp; }

/// The share of the brakes that plans count on. The rest makes up for a late start.
constexpr double braking_share = 0.9;

constexpr double small_error = 0.25;

struct Ship {
    explicit Ship(const ace_input& input)
        : frame(input.ship),
          limits(input.limits),
          now(input.ship),
          obstacles(input.obstacles, input.obstacle_count),
          time_step(input.time_step),
          time_per_radian(1 / limits.pitch.rate),
          reaction_time(time_step + ramp_time(limits.pitch) / 2),
          aiming_time(1 / limits.roll.rate + ramp_time(limits.roll) / 2 + reaction_time +
                      small_error * time_per_radian) {}

    double turn_radius(double speed) const { return speed * time_per_radian; }
    double quarter_turn_time() const { return reaction_time + right_angle * time_per_radian; }

    /// The highest speed from which the brakes bring the ship down to `final_speed` within `distance`.
    double speed_to_slow_within(double distance, double final_speed) const {
        const double lost_in_a_step = limits.braking * time_step;
        const double speed = root(square(final_speed) + 2 * braking_share * limits.braking * distance);
        return std::max(final_speed, speed - lost_in_a_step);
    }

    /// Whether the ship is further above `speed` than the steps of its throttle explain.
    bool is_well_above(double speed) const {
        return now.speed > speed + 2 * limits.braking * time_step + limits.top_speed / 20;
    }

    Frame frame;
    const ace_limits& limits;
    const ace_ship& now;
    std::span<const ace_obstacle> obstacles;
    double time_step;
    double time_per_radian;  ///< Of pitch, which flies every turn.
    double reaction_time;    ///< The delay before a turn takes effect.
    double aiming_time;      ///< To take out a small error in any direction: roll to it, pitch, and settle.
};

constexpr bool is_final(ace_phase phase) { return phase == ACE_PHASE_LINE_UP || phase == ACE_PHASE_ENTER; }

/// What a phase asks of the ship, in the ship's frame.
struct Course {
    ace_phase phase;
    Vec heading;  ///< A unit vector.
    double speed;
    double distance;  ///< How far the course runs. What lies beyond is not in the way.
    Vec next_turn{};  ///< Toward where the ship will turn next, so that it can roll for that early. Up to 1 long.
    double sweep = 1;
};

}  // namespace ace
