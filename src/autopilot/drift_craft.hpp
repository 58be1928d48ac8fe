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
          lag(std::max(limits.latency + input.time_step / 2, 2 * input.time_step)),
          carried(input.port != nullptr ? direction(input.port->velocity) : Vec{}),
          velocity(direction(input.ship.velocity) - carried) {
        const Vec falling = input.gravity - (input.port != nullptr ? input.port->acceleration : Vec{});
        pull = direction(falling) - limits.drag * carried;
        weight = length(pull);
        unpowered = pull - limits.drag * velocity;
        // The main engine's thrust is a blend of what was measured and what was stated. See `gauge_engine`.
        const double unknown = 1 - memory.engine_known;
        const double engine = thrust.z * (known_share * memory.engine_felt + planned_share * unknown);
        thrust.z *= memory.engine_felt + unknown;
        // A ship that hovers on misstated thrusters would rest off its mark, so the error is measured and cancelled.
        if (memory.step > 0)
            surprise = at_most((1 / dead_time) * (velocity - direction(memory.expected)), length(unpowered) / 2);
        unpowered = unpowered + surprise;

        const auto least = [&](Vec part) { return flat ? part.y : std::min(part.x, part.y); };
        // A ship that cannot hold its own weight has a status for that, and meanwhile does what it can.
        main = std::max(engine - weight, useful_thrusters * thrust.z);
        pulse = thrust.z * input.time_step;
        retro = planned_share * reverse_thrust.z - weight;
        side = planned_share * std::min(least(thrust), least(reverse_thrust)) - weight;
        strafes = std::min(retro, side) > useful_thrusters * limits.thrust.forward && can_hover();
        weak = strafes ? std::min({main, retro, side}) : 0;
        clumsiness = std::max(1 - 4 * weak / main, 0.0);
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

    /// `main` assumes that the engine pushes straight against gravity. This is how much more it gives along the unit
    /// vector `way`.
    double spare_toward(Vec way) const { return planned_share * (weight + dot(pull, way)); }

    bool can_hover() const { return planned_share * limits.thrust.forward > weight; }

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
    /// frame. The present error of velocity is kept in it, so that `surprise` is a mean over the dead time.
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
    double lag;        ///< The likeliest time before a command takes effect.
    Vec carried;       ///< The port's own velocity.
    Vec velocity;
    Vec pull;        ///< Gravity and drag on a ship that keeps pace with the port.
    Vec unpowered;   ///< The ship's acceleration with every thruster off.
    Vec surprise{};  ///< The part of that which was measured, and not stated by the host.
    double weight;   ///< The size of the pull.

    // The accelerations that plans count on, less what it takes to hold the weight.
    double main, retro, side;
    double pulse;             ///< The speed that one step of the main engine adds, if it is only on or off.
    bool strafes;             ///< Whether the ship has useful thrust in every direction.
    double weak;              ///< What it has in every direction without turning, or 0 if it does not strafe.
    double clumsiness;        ///< 1 if only the main engine can steer a burn, down to 0 if the thrusters can do it all.
    double swing, top_swing;  ///< The nose's angular acceleration and top rate, in its worse direction.
    double flip_time;         ///< To turn end for end and light the engine.
    double burn_time;         ///< Like `response`, for an error that the main engine takes out.
};

}  // namespace ace::drift
