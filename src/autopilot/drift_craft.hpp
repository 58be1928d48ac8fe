// A drifting ship as the law sees it: its own frame, and the accelerations and times that follow from its limits.
//
// Every vector is in the ship's frame, and every velocity is relative to the port. A turn is a vector too: x is yaw,
// y is pitch and z is roll. A ship that can only yaw has x and y swapped, so that every flat ship flies in x = 0.
#pragma once

#include "autopilot/drift_constants.hpp"
#include "autopilot/port.hpp"

namespace ace::drift {

/// `vector`, shortened if it is longer than `most`.
inline Vec at_most(Vec vector, double most) {
    const double squared = dot(vector, vector);
    return squared > square(most) ? (most / std::sqrt(squared)) * vector : vector;
}

/// The part of a vector that is square to the nose.
constexpr Vec sideways(Vec vector) { return {vector.x, vector.y, 0}; }

/// The angle from the nose to `direction`.
inline double off_nose(Vec direction) { return angle_of(length(sideways(direction)), direction.z); }

/// The time to go `distance` and stop there, from `speed` toward it.
inline double travel_time(double distance, double speed, double acceleration, double top_speed) {
    const double stopping = square(speed) / (2 * acceleration);
    const bool overshoots = speed > 0 && stopping > distance;
    const double from_rest = overshoots ? stopping - distance : stopping + distance;
    const double peak = std::min(std::sqrt(acceleration * from_rest), top_speed);
    return (peak + (overshoots ? speed : -speed)) / acceleration + from_rest / (peak + tiny);
}

/// A limit for which 0 means none.
constexpr double or_never(double limit) { return limit > 0 ? limit : never; }

struct Craft {
    Craft(const ace_drift_input& input, const ace_drift_memory& memory)
        : limits(input.limits),
          swapped(limits.turn_acceleration.pitch == 0),
          flat(limits.turn_acceleration.roll == 0),
          frame(input.ship.position, input.ship.forward, swapped ? input.ship.right : input.ship.up,
                swapped ? input.ship.up : input.ship.right),
          thrust(in_plane(own(limits.thrust))),
          reverse_thrust(in_plane(own(limits.reverse_thrust))),
          torque(own(limits.turn_acceleration)),
          top_rates(own(ace_turns{or_never(limits.top_rates.roll), or_never(limits.top_rates.pitch),
                                  or_never(limits.top_rates.yaw)})),
          rates(flat ? Vec{0, own(input.ship.rates).y, 0} : own(input.ship.rates)),
          radius(hull_reach(limits.hull_radius, limits.hull_box)),
          // A command is half a step old on average, so three steps of lag are a delay of three and a half.
          response(response_steps *
                   std::max({input.time_step, memory.long_step, (limits.latency + input.time_step / 2) / 3.5})),
          dead_time(2 * response),
          carried(input.port != nullptr ? direction(input.port->velocity) : Vec{}),
          velocity(direction(input.ship.velocity) - carried) {
        const Vec falling = input.gravity - (input.port != nullptr ? input.port->acceleration : Vec{});
        const Vec pull = direction(falling) - limits.drag * carried;
        weight = length(pull);
        unpowered = pull - limits.drag * velocity;
        // Thrusters that are stronger or weaker than stated would hold the ship off its mark against gravity or drag.
        if (memory.step > 0)
            surprise = at_most((1 / dead_time) * (velocity - direction(memory.expected)), length(unpowered) / 2);
        unpowered = unpowered + surprise;

        const auto least = [&](Vec part) { return flat ? part.y : std::min(part.x, part.y); };
        // A ship that cannot hold its own weight has a status for that, and meanwhile does what it can.
        main = std::max(planned_share * thrust.z - weight, useful_thrusters * thrust.z);
        retro = planned_share * reverse_thrust.z - weight;
        side = planned_share * std::min(least(thrust), least(reverse_thrust)) - weight;
        strafes = std::min(retro, side) > useful_thrusters * thrust.z && can_hover();
        weak = strafes ? std::min({main, retro, side}) : 0;
        swing = planned_share * least(torque);
        top_swing = least(top_rates);
        flip_time = turn_time(pi - burn_slack, 0);
        burn_time = std::max(response, shortest_burn * flip_time);
    }

    Vec swap(Vec vector) const { return swapped ? Vec{vector.y, vector.x, vector.z} : vector; }
    Vec own(ace_axes axes) const { return swap({axes.right, axes.up, axes.forward}); }
    Vec own(ace_turns turns) const { return swap({turns.yaw, turns.pitch, turns.roll}); }
    Vec in_plane(Vec vector) const { return {flat ? 0 : vector.x, vector.y, vector.z}; }
    Vec direction(Vec host) const { return in_plane(frame.direction(host)); }

    bool can_hover() const { return planned_share * thrust.z > weight; }

    /// The time to turn the nose through `angle`, starting at `rate` toward it.
    double turn_time(double angle, double rate) const {
        return travel_time(angle, rate, swing, top_swing) + 2 * dead_time * angle / (angle + 1);
    }

    /// The time until the nose is within `slack` of the unit vector `direction`, to stay.
    double time_to_point(Vec direction, double slack = burn_slack) const {
        const double aside = length(sideways(direction));
        const double angle = angle_of(aside, direction.z) - slack;
        const double rate = dot(rates, sideways(direction)) / (aside + tiny);
        if (angle <= 0 && square(rate) <= 2 * swing * (rate > 0 ? angle + 2 * slack : -angle)) return 0;
        return turn_time(std::max(angle, 0.0), rate);
    }

    /// How much further a turn at `rate` goes if it is stopped now.
    Vec overrun(Vec rate, double braking) const { return (response + length(rate) / (2 * braking + tiny)) * rate; }

    /// The velocity that the ship should have after `time` with this acceleration from its thrusters, in the host's
    /// frame. It carries over the error behind `surprise`, which so fades only over the dead time.
    Vec expected_after(double time, Vec acceleration) const {
        return frame.host_direction(velocity - dead_time * surprise + time * (acceleration + unpowered));
    }

    /// The highest speed along `heading` that keeps within the ship's top speed.
    double top_speed_along(Vec heading) const {
        if (limits.top_speed == 0) return never;
        const double along = dot(carried, heading);
        return std::max(root(square(limits.top_speed) - dot(carried, carried) + square(along)) - along, 0.0);
    }

    const ace_drift_limits& limits;
    bool swapped, flat;
    Frame frame;
    Vec thrust, reverse_thrust, torque, top_rates;
    Vec rates;
    double radius;     ///< Of a ball round the hull.
    double response;   ///< The time in which an error of velocity is taken out.
    double dead_time;  ///< The delay that braking curves allow for. Being twice the response, it damps the approach.
    Vec carried;       ///< The port's own velocity.
    Vec velocity;
    Vec unpowered;   ///< The ship's acceleration with every thruster off.
    Vec surprise{};  ///< The part of that which is not stated, but has lately been felt.
    double weight;   ///< The size of that for a ship at rest.

    // The accelerations that plans count on, once the weight is paid for.
    double main, retro, side;
    bool strafes;             ///< Whether the ship has useful thrust in every direction.
    double weak;              ///< In any direction without turning, or 0 if it does not strafe.
    double swing, top_swing;  ///< The nose's angular acceleration and top rate, in its worse direction.
    double flip_time;         ///< To turn end for end and light the engine.
    double burn_time;         ///< The main engine's counterpart of `response`.
};

}  // namespace ace::drift
