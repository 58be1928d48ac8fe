// The ship as the law sees it: its own frame, and the times and distances that follow from its limits.
#pragma once

#include <span>

#include "autopilot/geometry.hpp"

namespace ace {

/// In the ship's frame x is right, y is up and z is forward, whatever the host's handedness.
constexpr Vec ahead = {0, 0, 1};

/// The ship's axes, squared up about `forward`.
class Frame {
public:
    explicit Frame(const ace_ship& ship) : origin_(ship.position), forward_(unit(ship.forward)) {
        const Vec side = unit(cross(ship.up, ship.forward));
        up_ = cross(forward_, side);
        right_ = dot(side, ship.right) > 0 ? side : -side;
    }

    Vec direction(Vec host) const { return {dot(host, right_), dot(host, up_), dot(host, forward_)}; }
    Vec point(Vec host) const { return direction(host - origin_); }
    Vec host_point(Vec own) const { return origin_ + own.x * right_ + own.y * up_ + own.z * forward_; }

private:
    Vec origin_, forward_, up_, right_;
};

/// The time that an axis takes to reach its top rate.
inline double ramp_time(const ace_turn_limits& turn) { return turn.rate / turn.ramp; }
inline double stop_ramp(const ace_turn_limits& turn) { return turn.stop_ramp > 0 ? turn.stop_ramp : turn.ramp; }

/// The share of the brakes, and of a turn's stopping ramp, that plans count on. The rest makes up for a late start.
constexpr double braking_share = 0.95;
/// Plans spread a stop from top speed over at least this many steps, however strong the brakes.
constexpr double fewest_braking_steps = 8;
/// Radians: the size of error that `aiming_time` allows for.
constexpr double small_error = 0.25;

struct Ship {
    explicit Ship(const ace_input& input)
        : frame(input.ship),
          limits(input.limits),
          now(input.ship),
          obstacles(input.obstacles, input.obstacle_count),
          time_step(input.time_step),
          braking(std::min(limits.braking, limits.top_speed / (fewest_braking_steps * time_step))),
          time_per_radian(1 / limits.pitch.rate),
          reaction_time(time_step + ramp_time(limits.pitch) / 2),
          aiming_time(1 / limits.roll.rate + ramp_time(limits.roll) / 2 + reaction_time +
                      small_error * time_per_radian),
          aiming_distance(limits.top_speed * aiming_time) {}

    /// The speed, or for a ship at rest a crawl, so that it still has a track to look along.
    double looking_speed() const { return std::max(now.speed, 0.001 * limits.top_speed); }
    double turn_radius(double speed) const { return speed * time_per_radian; }
    double quarter_turn_time() const { return reaction_time + right_angle * time_per_radian; }

    /// The highest speed from which the brakes bring the ship down to `final_speed` within `distance`.
    double speed_to_slow_within(double distance, double final_speed) const {
        const double speed = root(square(final_speed) + 2 * braking_share * braking * distance);
        return std::max(final_speed, speed - braking * time_step);
    }

    /// Whether the ship is further above `speed` than a coarse throttle explains: two steps, and 5% of its range.
    bool is_well_above(double speed) const {
        return now.speed > speed + 2 * braking * time_step + 0.05 * limits.top_speed;
    }

    /// The time to close `distance` on something that comes on at `oncoming`, while the speed moves to `target`.
    double time_to_cover(double distance, double target, double oncoming) const {
        const double start = now.speed + oncoming;
        const double end = std::max(target + oncoming, tiny);
        const double rate = end > start ? limits.acceleration : -limits.braking;
        const double changing = (square(end) - square(start)) / (2 * rate);
        if (distance < changing) return 2 * distance / (start + root(square(start) + 2 * rate * distance) + tiny);
        return (end - start) / rate + (distance - changing) / end;
    }

    Frame frame;
    const ace_limits& limits;
    const ace_ship& now;
    std::span<const ace_obstacle> obstacles;
    double time_step;
    double braking;          ///< As plans count on it.
    double time_per_radian;  ///< Of pitch, by which every turn is planned.
    double reaction_time;    ///< The delay before a turn takes effect.
    double aiming_time;      ///< To take out a small error in any direction: roll a radian toward it, then pitch.
    double aiming_distance;  ///< Flown in that time at top speed.
};

constexpr bool is_final(ace_phase phase) { return phase == ACE_PHASE_LINE_UP || phase == ACE_PHASE_ENTER; }

/// What a phase asks of the ship, in the ship's frame.
struct Course {
    ace_phase phase;
    Vec heading;  ///< A unit vector.
    double speed;
    double distance;  ///< How far the course runs. What lies beyond is not in the way.
    Vec next_turn{};  ///< Toward where the ship will turn next, so that it can roll for that early. Up to 1 long.
};

}  // namespace ace
