#include "autopilot/evasion.hpp"

#include <array>

#include "autopilot/steering.hpp"

namespace ace {
namespace {

// A swerve is flown ahead for this many quarter turns' time, in this many straight legs.
constexpr double look_ahead = 1.5;
constexpr int legs = 12;
/// A swerve straightens out after this many radians.
constexpr double longest_swerve = 2.0;
/// Among swerves that pass equally near, the one that ends furthest away wins. This is the weight of that distance.
constexpr double ending_weight = 0.05;

/// Where a swerve takes the ship, at equal intervals of time.
using Trail = std::array<Vec, legs>;

double ramped(double rate, double wanted, const ace_turn_limits& turn, double time) {
    if (rate * (wanted - rate) >= 0) return rate + clamp_size(wanted - rate, turn.ramp * time);
    return rate - clamp_size(rate, stop_ramp(turn) * time);
}

Trail fly_swerve(const Ship& ship, double pitch_rate, double target_speed, double interval) {
    const ace_limits& limits = ship.limits;
    Trail trail{};
    Vec position{};
    Vec nose = ahead;
    double rate = ship.now.pitch_rate;
    double speed = ship.now.speed;
    double turned = 0;
    for (Vec& point : trail) {
        const double wanted_rate = std::abs(turned) < longest_swerve ? pitch_rate : 0;
        const double next_rate = ramped(rate, wanted_rate, limits.pitch, interval);
        const double next_speed =
            std::clamp(target_speed, speed - limits.braking * interval, speed + limits.acceleration * interval);
        const double turn = (rate + next_rate) / 2 * interval;
        const Vec next_nose = unit(nose + turn * Vec{0, nose.z, -nose.y});
        position = position + (speed + next_speed) / 4 * interval * (nose + next_nose);
        point = position;
        nose = next_nose;
        rate = next_rate;
        speed = next_speed;
        turned += turn;
    }
    return trail;
}

struct Pass {
    double score = never;  ///< The nearest that the ship comes, in cushions.
    Vec toward{};          ///< From the ship to the hazard at that moment.
};

Pass pass_by(const Trail& trail, const Hazard& hazard, double interval) {
    Vec from = hazard.centre;
    Vec nearest = from;
    double time = 0;
    for (const Vec& point : trail) {
        time += interval;
        const Vec to = hazard.centre + time * hazard.velocity - point;
        const Vec leg = to - from;
        const Vec gap = from + std::clamp(-dot(from, leg) / (dot(leg, leg) + tiny), 0.0, 1.0) * leg;
        if (dot(gap, gap) < dot(nearest, nearest)) nearest = gap;
        from = to;
    }
    const double distance = (1 - ending_weight) * length(nearest) +
                            ending_weight * std::min(length(from), length(nearest) + hazard.cushion);
    return {(distance - hazard.radius) / (hazard.cushion + tiny), nearest};
}

Pass nearest_pass(const Ship& ship, const Hazard* port, const Trail& trail, double interval) {
    Pass nearest = port != nullptr ? pass_by(trail, *port, interval) : Pass{};
    for (const ace_obstacle& obstacle : ship.obstacles) {
        const Pass pass = pass_by(trail, Hazard(ship, obstacle), interval);
        if (pass.score < nearest.score) nearest = pass;
    }
    return nearest;
}

}  // namespace

ace_command evade(const Ship& ship, const Hazard* port) {
    const ace_limits& limits = ship.limits;
    const double interval = look_ahead * ship.quarter_turn_time() / legs;
    ace_command command = {0, 0, 0, limits.least_speed, ACE_PHASE_EVADE, ACE_STATUS_OK};
    Pass best = {-never};
    for (const double speed : {limits.least_speed, ship.now.speed, limits.top_speed}) {
        for (const double pitch_rate : {limits.pitch.rate, -limits.pitch.rate, 0.0}) {
            const Pass pass = nearest_pass(ship, port, fly_swerve(ship, pitch_rate, speed, interval), interval);
            // A faster swerve must pass further off, not merely end further away.
            if (pass.score > best.score + (speed == command.speed ? 0 : ending_weight)) {
                best = pass;
                command.pitch_rate = pitch_rate;
                command.speed = speed;
            }
        }
    }
    // Roll and yaw widen the miss that pitch alone would give.
    const Vec away = unit({-best.toward.x, -best.toward.y, 0});
    if (away.y * command.pitch_rate > 0)
        command.roll_rate = rate_to_close(slope_angle(away.x, away.y), limits.roll, ship.time_step);
    command.yaw_rate = away.x * limits.yaw.rate;
    return command;
}

}  // namespace ace
