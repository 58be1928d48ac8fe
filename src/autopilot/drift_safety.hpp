// The safety stage. It overrules any command after which the ship could not brake to rest in a straight line without
// touching something. A ship that is already too fast for that, as when it is engaged at speed, swerves instead.
#pragma once

#include <optional>

#include "autopilot/drift_steering.hpp"
#include "autopilot/hazards.hpp"

namespace ace::drift {

/// A stretch of flight under a constant acceleration, which begins `start` from now.
struct Arc {
    Vec position, velocity, acceleration;
    double start, duration;

    Vec position_at(double time) const { return position + time * (velocity + (time / 2) * acceleration); }
    Vec velocity_at(double time) const { return velocity + time * acceleration; }
    Arc then(Vec next_acceleration, double next_duration) const {
        return {position_at(duration), velocity_at(duration), next_acceleration, start + duration, next_duration};
    }

    /// The shape is convex, so the ship cannot touch it before crossing the tangent plane at its nearest point. Each
    /// round moves on to that crossing.
    bool comes_within(double margin, const Shape& shape) const {
        const Arc seen = {position - start * shape.velocity, velocity - shape.velocity, acceleration, 0, duration};
        double time = 0;
        for (int round = 0; round < 16; ++round) {
            const Vec at = seen.position_at(time);
            const Nearest nearest = shape.nearest(at);
            const double left = nearest.gap - margin;
            if (left <= std::abs(margin) / 64) break;
            const Vec inward = (1 / (nearest.gap + shape.radius + tiny)) * (nearest.core - at);
            const double closing = dot(inward, seen.velocity_at(time));
            const double squared_at_plane = square(closing) + 2 * dot(inward, acceleration) * left;
            const double mean_closing = (closing + root(squared_at_plane)) / 2;
            if (squared_at_plane < 0 || mean_closing * (duration - time) <= left) return false;
            time += left / mean_closing;
        }
        return true;
    }
};

/// `from` turned toward `to`, which is square to it, by the angle whose half has this tangent.
inline Vec turned(Vec from, Vec to, double half_tangent) {
    const double squared = square(half_tangent);
    return (1 / (1 + squared)) * ((1 - squared) * from + (2 * half_tangent) * to);
}

struct Evasion {
    Demand demand;
    const Hazard* threat;
};

class Safety {
public:
    Safety(const Craft& craft, std::span<const Hazard> hazards) : craft_(craft), hazards_(hazards) {}

    /// The first hazard that the ship would come too near, if it kept `acceleration` for a moment and then stopped.
    /// Too near is within this many of the hazard's guard margins.
    const Hazard* blocks_stop(Vec acceleration, double moment_length, double guards,
                              double slack = burn_slack / 2) const {
        const Arc moment = {{}, craft_.velocity, acceleration, 0, moment_length};
        const Vec velocity = moment.velocity_at(moment.duration);
        const double speed = length(velocity);
        const Vec back = (-1 / (speed + tiny)) * velocity;
        const double turning = std::min(craft_.time_to_point(back, slack), speed / (craft_.weak + tiny));
        const Arc turn = moment.then(craft_.weak * back, turning);
        const double braking = craft_.main + craft_.spare_toward(back);
        const Arc burn = turn.then(braking * back, (speed - craft_.weak * turning) / braking);
        const Vec end = burn.position_at(burn.duration);
        const double bend = length(acceleration) * square(moment_length);
        for (const Hazard& hazard : hazards_) {
            // The path is nearly straight, so most things that stand still are quickly passed over.
            if (hazard.speed == 0 && hazard.shape.nearest({}, end).gap > 1.1 * guards * hazard.guard + bend) continue;
            // Once at rest, the ship must still have time to get out of the way of anything that moves.
            const Arc rest = burn.then({}, dodging_time(hazard));
            if (touches(hazard, std::array{moment, turn, burn, rest}, guards)) return &hazard;
        }
        return nullptr;
    }

    /// What to do in place of the demand, which gives `acceleration`, if that is unsafe.
    std::optional<Evasion> overrule(const Demand& demand, Vec acceleration, bool is_detour, bool was_evading) const {
        const double guards = was_evading ? 1.5 : 1;
        const Hazard* threat = hazards_.empty() ? nullptr : blocks_stop(acceleration, craft_.response, guards);
        if (threat == nullptr) return {};
        // A ship that is braking straight for the port points a little off its track, and its engine works from there.
        const bool is_braking = demand.phase == ACE_PHASE_BRAKE && !is_detour && threat->index == ACE_NO_OBSTACLE;
        if (is_braking && blocks_stop(acceleration, craft_.response, guards, 2 * burn_slack) == nullptr) return {};

        if (const Hazard* worse = blocks_stop({}, craft_.response / 2, 0.25)) {
            const Vec direction = way_out(*worse);
            // An engine that already pushes away from the threat is kept burning while the nose swings round.
            const double slack = worse->from_ship.core.z < 0 ? 3 * burn_slack : slack_for(direction, *worse);
            return Evasion{evade(2 * craft_.thrust.z * direction, direction, slack), worse};
        }
        const double speed = length(craft_.velocity);
        // The ship leans away from what it is passing, so that an error of aim cannot push it nearer.
        const Vec way = (craft_.response + speed / (2 * craft_.main)) * (craft_.velocity - threat->shape.velocity);
        const Nearest passing = threat->shape.nearest({}, way);
        const Vec aside = across(unit(passing.share * way - passing.core), unit(way));
        const Vec push =
            at_most((1 / craft_.response) * (burn_slack * speed * aside - craft_.velocity), 2 * craft_.thrust.z);
        // Once it is nearly at rest the ship turns as it wished to, or it would face the wrong way for ever.
        const bool needs_main = speed > craft_.weak * craft_.response + threat->guard / (4 * craft_.flip_time);
        const Vec nose = needs_main ? push - craft_.unpowered : demand.nose;
        return Evasion{evade(push, nose, burn_slack * (0.5 + length(aside))), threat};
    }

private:
    /// What an escape is judged by: the guard margins to keep, and how much better than planned the ship must perform.
    struct Terms {
        double guards, luck;
    };

    /// Until the main engine bears, the push is cut to what the thrusters can give in just that direction. Firing each
    /// of them in full would push the ship off it.
    Demand evade(Vec push, Vec nose, double slack) const {
        if (craft_.strafes && off_nose(push) > slack) {
            const Vec shares = shares_of(craft_, unit(craft_.in_plane(push)));
            const double most = 1 / std::max({std::abs(shares.x), std::abs(shares.y), std::abs(shares.z), tiny});
            push = at_most(push, most - craft_.weight);
        }
        return {ACE_PHASE_EVADE, push, nose, slack};
    }

    /// Where the nose would come to rest if it stopped turning now.
    Vec settled_nose() const {
        const Vec swing = craft_.overrun(sideways(craft_.rates), craft_.swing);
        return turned(ahead, unit(swing), length(swing) / 2);
    }

    /// The more that `direction` points at the threat, the better the nose must be aimed before the engine is lit. A
    /// burn toward the threat is ruled out, since it ends in a faster crash if anything cuts it short.
    static double slack_for(Vec direction, const Hazard& threat) {
        return std::min(burn_slack / 2 - dot(direction, unit(threat.from_ship.core)), burn_slack);
    }

    /// How long the ship needs, from rest, to get out of a moving hazard's way.
    double dodging_time(const Hazard& hazard) const {
        if (hazard.speed == 0) return 0;
        const double way = 4 * (std::min(hazard.shape.radius, hazard.from_ship.gap + craft_.radius) + hazard.berth);
        return craft_.dead_time +
               std::min(root(way / (craft_.weak + tiny)), craft_.flip_time + root(way / craft_.main));
    }

    /// A ship that is already within the margin may stay nearly as close as it is.
    static bool touches(const Hazard& hazard, std::span<const Arc> path, double guards) {
        const double gap = hazard.from_ship.gap;
        const double margin = std::min(guards * hazard.guard, gap - std::abs(gap) / 8);
        return std::any_of(path.begin(), path.end(),
                           [&](const Arc& arc) { return arc.duration > 0 && arc.comes_within(margin, hazard.shape); });
    }

    /// Whether turning to `direction`, and burning until the threat is past, clears everything.
    bool escapes(Vec direction, Terms terms, const Hazard& threat) const {
        const double slack = slack_for(direction, threat);
        if (slack < burn_slack / 4) return false;
        const double luck = terms.luck;
        const double closing = length(craft_.velocity - threat.shape.velocity);
        const double passing = 2 * (length(threat.shape.centre) + threat.shape.radius) / (closing + tiny);
        const Arc moment = {{}, craft_.velocity, {}, 0, craft_.response / (2 * luck)};
        const Arc turn = moment.then(luck * craft_.weak * direction, craft_.time_to_point(direction, slack) / luck);
        const Arc burn =
            turn.then(luck * craft_.main * direction, std::min(closing / craft_.main, passing) + dodging_time(threat));
        const std::array path = {moment, turn, burn};
        const auto is_touched = [&](const Hazard& hazard) { return touches(hazard, path, terms.guards); };
        return !is_touched(threat) && std::none_of(hazards_.begin(), hazards_.end(), is_touched);
    }

    /// The direction in which to burn. It tries safe terms first, and then ever more hopeful ones. On each it prefers
    /// the way that the nose already points, then a swerve, then plain braking.
    Vec way_out(const Hazard& threat) const {
        const Vec passing = craft_.in_plane(craft_.velocity - threat.shape.velocity);
        const Vec back = dot(passing, passing) > 0 ? -unit(passing) : ahead;
        const Vec away = -unit(threat.from_ship.core);
        const Vec in_plane = {0, back.z, -back.y};
        const Vec side = craft_.flat ? sign(dot(in_plane, away)) * in_plane : unit_across(away, back);
        const Vec other = cross(back, side);
        const Vec between = unit(side + other);
        const Vec opposite = unit(side - other);
        const std::array sides = {side, -side, between, opposite, other, -other, -between, -opposite};

        for (const Terms terms : {Terms{berth_guards, 0.8}, {1, 1}, {0.125, 1.1}, {0, 1.4}, {0, 2}, {0, 4}}) {
            if (escapes(settled_nose(), terms, threat)) return settled_nose();
            for (const Vec& toward : std::span(sides).first(craft_.flat ? 2 : sides.size())) {
                for (const double tilt : {0.7, 0.4, 1.0, 0.2, 1.5}) {
                    const Vec direction = turned(back, toward, tilt);
                    if (escapes(direction, terms, threat)) return direction;
                }
            }
            if (escapes(back, terms, threat)) return back;
        }
        return away;
    }

    const Craft& craft_;
    std::span<const Hazard> hazards_;
};

}  // namespace ace::drift
