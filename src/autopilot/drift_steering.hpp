// From what the law wants of a drifting ship to thrust and torque.
#pragma once

#include "autopilot/drift_craft.hpp"

namespace ace::drift {

struct Demand {
    ace_phase phase;
    Vec acceleration;  ///< With gravity and drag included.
    Vec nose;          ///< Where to point, at any length. If it is zero, the ship only stops turning.
    double slack = 0;  ///< Radians by which the main engine may push off the wanted direction.
    double roll = 0;   ///< The angle to roll through.
    Vec rates{};       ///< How fast the wanted attitude is itself turning.
};

/// The acceleration that follows a braking curve, on which the speed is `wanted` here.
inline double follow_curve(const Craft& craft, double speed, double wanted, double braking) {
    const double falling = std::clamp(speed / (wanted + braking * craft.dead_time + tiny), 0.0, 1.0);
    return (wanted - speed) / craft.response - falling * braking;
}

/// The acceleration that comes to rest at `offset`. It serves for angles and rates of turn too.
inline Vec settle(const Craft& craft, Vec offset, Vec velocity, double braking, double top_speed = never) {
    const double distance = length(offset);
    const double wanted = braking_speed(distance, braking, craft.dead_time);
    const Vec correction = (1 / craft.response) * (std::min(wanted, top_speed) / (distance + tiny) * offset - velocity);
    if (wanted > top_speed) return correction;
    return correction - braking / std::max(wanted + braking * craft.dead_time, length(velocity)) * velocity;
}

/// A direction as the ship will see it after rolling through a small `angle`.
inline Vec after_roll(Vec direction, double angle) {
    const Vec turned = sideways(direction) + angle * Vec{-direction.y, direction.x, 0};
    return (1 / std::sqrt(1 + square(angle))) * turned + direction.z * ahead;
}

/// The acceleration that the thrusters can give toward `wanted`. The main engine is held back so that the sum points no
/// more than `slack` the wrong way.
inline Vec thrust_for(const Craft& craft, Vec wanted, double slack) {
    // A rolling ship will have turned by the time that its thrusters answer.
    wanted = after_roll(wanted, craft.rates.z * craft.lag);
    const Vec& plus = craft.thrust;
    const Vec& minus = craft.reverse_thrust;
    Vec given = {std::clamp(wanted.x, -minus.x, plus.x), std::clamp(wanted.y, -minus.y, plus.y),
                 std::clamp(wanted.z, -minus.z, plus.z)};
    // The tangent of the angle to the wanted direction, less the slack, is rise / run.
    const double aside = length(sideways(wanted));
    const double rise = aside - slack * wanted.z;
    const double run = wanted.z + slack * aside;
    if (wanted.z > 0 && rise > 0) given.z = std::min(given.z, length(sideways(given)) * run / rise);
    return given;
}

/// An acceleration as shares of the thrusters that would give it. Each of those must exist.
inline Vec shares_of(const Craft& craft, Vec acceleration) {
    const auto share = [&](double Vec::*axis) {
        const double part = acceleration.*axis;
        return part == 0 ? 0 : part / (part > 0 ? craft.thrust : craft.reverse_thrust).*axis;
    };
    return {share(&Vec::x), share(&Vec::y), share(&Vec::z)};
}

/// The shares of yaw, pitch and roll that bring the ship to the demanded attitude.
inline Vec torque_for(const Craft& craft, const Demand& demand) {
    const Vec rates = craft.rates - demand.rates;
    const Vec nose = unit(craft.in_plane(demand.nose));

    // Near a half turn either way round will do, so the ship keeps to the way that it is already turning. A rate
    // that a few steps of torque could give is ignored, or a ship that answers late might swap sides on every step.
    const Vec turning = sideways(rates) - at_most(sideways(rates), craft.swing * craft.response / 2);
    Vec way = sideways(nose) + std::max(-nose.z, 0.0) * craft.overrun(turning, craft.swing);
    if (dot(way, way) == 0) way = {0, 1, 0};
    // A rolling ship aims for where the error will have moved to.
    way = unit(after_roll(way, craft.rates.z * craft.response));
    const auto along_way = [&](Vec most) {
        return 1 / std::max(std::abs(way.x) / (most.x + tiny), std::abs(way.y) / most.y);
    };
    const Vec swing = settle(craft, off_nose(nose) * way, sideways(rates), planned_share * along_way(craft.torque),
                             along_way(craft.top_rates));
    if (craft.flat) return {0, clamp_size(swing.y / craft.torque.y, 1), 0};

    const Vec shares = {swing.x / craft.torque.x, swing.y / craft.torque.y, 0};
    const double scale = std::max({std::abs(shares.x), std::abs(shares.y), 1.0});
    const double spare_rate = std::max(craft.top_rates.z - sign(demand.roll) * demand.rates.z, 0.0);
    const Vec roll = settle(craft, demand.roll * ahead, rates.z * ahead, planned_share * craft.torque.z, spare_rate);
    return {shares.x / scale, shares.y / scale, clamp_size(roll.z / craft.torque.z, 1)};
}

}  // namespace ace::drift
