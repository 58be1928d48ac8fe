// A pointing ship as the law sees it: its own frame, and the times and distances that follow from its limits.
#pragma once

#include <cstdint>

#include "autopilot/port.hpp"
#include "autopilot/tuning.hpp"

namespace ace {

/// How far the host's description is trusted. Every caller of ace.h is taken to be imperfect.
enum class Host : std::uint8_t { imperfect, exact };

// What an imperfect host is allowed: limits that are 20% overstated, with a little to spare; commands that take effect
// three steps late; and a hitch, which is a step fifteen times as long as it said.
constexpr double trusted_share = 0.75;
constexpr double lag_steps = 3;
constexpr double hitch_steps = 15;

/// Rates of turn and a speed, in the ship's frame.
struct Controls {
    double roll, pitch, yaw, speed;
};

/// One axis, as plans count on it. An axis that the ship does not have has a rate of zero.
struct Turn {
    Turn(const ace_turn_limits& limits, double most_rate, double share)
        : rate(std::min(limits.rate, most_rate)),
          ramp(rate > 0 ? share * limits.ramp : 1),
          stop_ramp(rate > 0 && limits.stop_ramp > 0 ? share * limits.stop_ramp : ramp),
          ramp_time(rate / ramp) {}

    double rate, ramp, stop_ramp;
    double ramp_time;  ///< To reach the top rate.
};

/// The rate after `time` of moving from `rate` toward `wanted`.
inline double ramped(double rate, double wanted, const Turn& turn, double time) {
    const bool slows = rate * (wanted - rate) < 0;
    const double slowing =
        slows ? std::min(time, std::min(std::abs(rate), std::abs(wanted - rate)) / turn.stop_ramp) : 0;
    return rate + clamp_size(wanted - rate, turn.stop_ramp * slowing + turn.ramp * (time - slowing));
}

inline Vec port_velocity(const ace_input& input) { return input.port != nullptr ? input.port->velocity : Vec{}; }

/// The direction in which the nose and the speed would take the ship, as seen from the port.
inline Vec track_of(const ace_input& input) {
    const double speed = std::max({input.ship.speed, 2 * length(port_velocity(input)), input.limits.top_speed / 1000});
    return unit(speed * unit(input.ship.forward) - port_velocity(input));
}

/// The law always turns hardest by pitch. For a ship that yaws faster, it swaps `up` and `right`, which swaps pitch and
/// yaw and reverses roll.
struct Ship {
    /// `step` is the longest that recent steps have been.
    Ship(const ace_input& input, Host host, double step, bool entering = false)
        : exact(host == Host::exact),
          swapped(input.limits.yaw.rate > input.limits.pitch.rate),
          slide(input.limits.slip * (input.ship.velocity - port_velocity(input))),
          sideways_slide(input.limits.slip > 0 ? across(slide, track_of(input)) : Vec{}),
          skid(length(sideways_slide)),
          run_on(entering ? input.limits.slip : 0),
          frame(input.ship.position + (entering ? sideways_slide : slide), input.ship.forward,
                swapped ? input.ship.right : input.ship.up, swapped ? input.ship.up : input.ship.right),
          limits(input.limits),
          hull(hull_reach(limits.hull_radius, limits.hull_box)),
          now(converted({input.ship.roll_rate, input.ship.pitch_rate, input.ship.yaw_rate, input.ship.speed})),
          share(exact ? 1 : trusted_share),
          step(step),
          lag(exact ? 0 : lag_steps * step),
          // However long the step, the ship must be able to roll faster than the port spins.
          roll(limits.roll, std::max(ACE_MAX_TURN_PER_STEP / step, input.port ? 2 * std::abs(input.port->spin) : 0),
               share),
          pitch(swapped ? limits.yaw : limits.pitch, ACE_MAX_TURN_PER_STEP / step, share),
          yaw(swapped ? limits.pitch : limits.yaw, ACE_MAX_TURN_PER_STEP / step, share),
          braking(share * limits.braking),
          time_per_radian(1 / (share * (roll.rate == 0 && yaw.rate > 0 ? yaw.rate : pitch.rate))),
          reaction_time(step + lag + pitch.ramp_time / 2),
          aiming_time((roll.rate > 0 ? 1 / roll.rate + roll.ramp_time / 2 : 0) + reaction_time + time_per_radian / 4 +
                      limits.slip),
          aiming_distance(limits.top_speed * aiming_time),
          hitch(exact ? 0 : std::min(hitch_steps * step, aiming_time / 3)) {}

    /// From the host's axes to the law's, or back.
    Controls converted(const Controls& controls) const {
        return swapped ? Controls{-controls.roll, controls.yaw, controls.pitch, controls.speed} : controls;
    }

    bool is_flat() const { return roll.rate == 0 && yaw.rate == 0; }
    bool is_box() const { return hull > limits.hull_radius; }
    double turn_radius(double speed) const { return speed * time_per_radian; }
    double quarter_turn_time() const { return reaction_time + right_angle * time_per_radian; }
    /// Traffic may yet change course, so it matters only when it is as near in time as a stop and three quarter turns.
    double traffic_time() const { return 3 * quarter_turn_time() + now.speed / braking; }

    /// The highest speed from which the brakes bring the ship down to `final_speed` within `distance`.
    double speed_to_slow_within(double distance, double final_speed) const {
        return braking_speed(distance, braking, step + lag + run_on + hitch, final_speed);
    }

    /// The angle through which a turn runs on, if it is told to stop now.
    double overrun(double rate, double ramp) const { return rate * (lag + std::abs(rate) / (2 * ramp)); }
    double overrun(double rate, const Turn& turn) const { return turn.rate > 0 ? overrun(rate, turn.stop_ramp) : 0; }

    /// The time to close `distance` on something that comes on at `oncoming`, while the speed moves to `target`.
    double time_to_cover(double distance, double target, double oncoming) const {
        const double start = now.speed + oncoming;
        const double end = std::max(target + oncoming, tiny);
        const double rate = end > start ? limits.acceleration : -braking;
        const double changing = (square(end) - square(start)) / (2 * rate);
        if (distance < changing) return 2 * distance / (start + root(square(start) + 2 * rate * distance) + tiny);
        return (end - start) / rate + (distance - changing) / end;
    }

    bool exact, swapped;
    // A ship that slips would slide this far, as seen from the port, if its speed were cut. The law flies the point
    // where it would stop, which goes exactly where the nose points, and the ship follows. While entering, that point
    // would be beyond the dock, so the law flies the point beside the ship on the same line.
    Vec slide, sideways_slide;
    double skid;    ///< The size of the sideways slide, by which the ship may cut a corner.
    double run_on;  ///< The time by which the flown point is late in stopping.
    Frame frame;
    const ace_limits& limits;
    double hull;  ///< The radius of a ball round the hull.
    Controls now;
    Controls last = now;              ///< The turns that it was last told, and the most speed that it may yet take up.
    double steady_speed = now.speed;  ///< Averaged over the last few steps, to lose the noise.
    double share;                     ///< Of each limit, that plans count on.
    double step;
    double lag;  ///< Before a command takes effect.
    Turn roll, pitch, yaw;
    double braking;
    double time_per_radian;  ///< Of the turns by which the route is planned.
    double reaction_time;    ///< Before a turn is well under way.
    double aiming_time;      ///< To take out a small error in any direction: roll a radian toward it, then pitch.
    double aiming_distance;  ///< Flown in that time at top speed.
    double hitch;            ///< For how much longer than a step a command may be held without warning.
};

/// What guidance asks of the ship, in the ship's frame.
struct Course {
    Vec heading;  ///< A unit vector.
    double speed;
    double distance;  ///< How far the course runs. What lies beyond is not in the way.
    Vec next_turn{};  ///< Toward where the ship will turn next, so that it can roll for that early. Up to 1 long.
};

}  // namespace ace
