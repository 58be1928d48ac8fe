// Where a pointing ship would go if it were given some commands, and how well that would clear the hazards.
#pragma once

#include "autopilot/hazards.hpp"
#include "autopilot/ship.hpp"

namespace ace {

/// A prediction, flown as straight legs. It may be copied, to try several ways on from one point.
class Trail {
public:
    static constexpr double longest_turn = 0.15;  ///< Radians, in one leg.

    /// `guard_share` is how much of each guard must be kept. The score begins at `top_score`, and can only fall.
    Trail(const Ship& ship, std::span<const Hazard> hazards, double guard_share, double top_score)
        : ship_(ship),
          hazards_(hazards),
          guard_share_(guard_share),
          now_(ship.now),
          score_(top_score),
          jolt_(std::min(std::min(ship.pitch.rate, ship.pitch.ramp * ship.hitch) * ship.hitch / 2, widest_jolt)) {}

    /// Flies for `time`, or until the score is no more than `to_beat`.
    void fly(const Controls& wanted, double time, double to_beat) {
        for (int leg = 0; leg < most_legs && time > 0 && score_ > to_beat; ++leg) time -= fly_leg(wanted, time);
    }

    /// Until now, more acceleration was worse. From here on it is counted on.
    void rely_on_engine() { acceleration_ = ship_.share * ship_.limits.acceleration; }

    double speed() const { return now_.speed; }
    /// The least that was to spare beyond a guard, in guards. From 0 up the trail is clean. Below -1 it touches
    /// something, and is lower the deeper and the sooner that is.
    double score() const { return score_; }
    /// The hazard that set the score, or null.
    const Hazard* threat() const { return threat_; }

private:
    static constexpr int most_legs = 64;
    /// Radians. To allow for more would leave a ship whose steps are long crawling past every obstacle.
    static constexpr double widest_jolt = 0.15;

    struct End {
        Vec position;
        double time;
        double doubt;  ///< How far off the position may be.
    };

    /// The integral over `time` of a value that moves from `from` to `to` at `rate`, and then stays there.
    static double integral(double from, double to, double rate, double time) {
        return to * time - (to - from) * std::min(std::abs(to - from) / rate, time) / 2;
    }

    static double advance(double& rate, double wanted, const Turn& turn, double time) {
        if (turn.rate == 0) return rate = 0;
        const double from = rate;
        rate = ramped(from, wanted, turn, time);
        return integral(from, rate, from * (rate - from) < 0 ? turn.stop_ramp : turn.ramp, time);
    }

    /// For how long the way can be taken as straight, while the speed moves at the rate `changing`.
    double longest_leg(const Controls& wanted, double changing) const {
        const double turning =
            std::max({std::abs(now_.pitch), std::abs(wanted.pitch), std::abs(now_.yaw), std::abs(wanted.yaw)});
        double time = longest_turn / (turning + tiny);
        // A leg ends when a turn does, or the little that is left of the turn would bend a long straight.
        const double straightening = std::max(wanted.pitch == 0 ? std::abs(now_.pitch) / ship_.pitch.stop_ramp : 0,
                                              wanted.yaw == 0 ? std::abs(now_.yaw) / ship_.yaw.stop_ramp : 0);
        if (straightening > 0) time = std::min(time, straightening + ship_.step);
        // While the speed changes, short legs keep track of where the ship is, beside a hazard that moves.
        const double settling = std::abs(wanted.speed - now_.speed) / changing;
        const double shortest = std::min(settling + ship_.step, ship_.aiming_time);
        return settling > 0 ? std::min(time, std::max(settling / 2, shortest)) : time;
    }

    /// Gives the time that it flew, which is at most `time`.
    double fly_leg(const Controls& wanted, double time) {
        const double changing = wanted.speed > now_.speed ? acceleration_ : ship_.braking;
        time = std::min(time, longest_leg(wanted, changing));
        const double speed = now_.speed + clamp_size(wanted.speed - now_.speed, changing * time);
        const double distance = integral(now_.speed, speed, changing, time);
        now_.speed = speed;

        const Vec nose = forward_;
        const double half_roll = advance(now_.roll, wanted.roll, ship_.roll, time) / 2;
        rotate(up_, right_, half_roll);
        rotate(forward_, up_, advance(now_.pitch, wanted.pitch, ship_.pitch, time));
        rotate(forward_, right_, advance(now_.yaw, wanted.yaw, ship_.yaw, time));
        rotate(up_, right_, half_roll);
        rolled_ += 2 * std::abs(half_roll);

        // A straight leg cuts the corner of a turn, and so does a ship that slips.
        const double slip = ship_.limits.slip;
        if (slip > 0) {
            const double turning = length({now_.pitch, now_.yaw, 0});
            slipped_ = std::max(slipped_ * slip / (slip + time), std::abs(speed) * turning * square(slip) / 2);
        }
        End next = {end_.position + distance * unit(nose + forward_), end_.time + time,
                    slipped_ + std::abs(distance) * length(forward_ - nose) / 6};
        // A roll that runs on for longer or shorter than planned swings the whole swerve round.
        next.doubt += (1 - trusted_share) * std::min(rolled_, 1.0) * length({next.position.x, next.position.y, 0});
        // A thruster that is left on through a hitch sends the ship off line, until it has had time to answer.
        next.doubt += jolt_ * std::abs(speed) * std::min(next.time, 2 * (ship_.lag + ship_.hitch));

        const double reach = root(std::max(dot(end_.position, end_.position), dot(next.position, next.position)));
        for (const Hazard& hazard : hazards_) pass(hazard, next, reach);
        end_ = next;
        return time;
    }

    /// Scores the leg to `next`, no part of which is further than `reach` from the start.
    void pass(const Hazard& hazard, const End& next, double reach) {
        // The ship may get there sooner or later than planned, and so find a moving hazard elsewhere.
        const double doubt_rate = (1 - ship_.share) / 3 * hazard.speed;
        const double widest = hazard.guard + std::max(end_.doubt, next.doubt) + doubt_rate * next.time;
        if (hazard.from_ship.gap - reach - hazard.speed * next.time > (1 + std::max(score_, 0.0)) * widest) return;

        const Shape& shape = hazard.shape;
        const Nearest nearest =
            shape.nearest(end_.position - end_.time * shape.velocity, next.position - next.time * shape.velocity);
        const double time = end_.time + nearest.share * (next.time - end_.time);
        const double doubt = end_.doubt + nearest.share * (next.doubt - end_.doubt) + doubt_rate * time;
        const double kept = gap_to_keep(hazard);
        double score = (nearest.gap - doubt - kept) / (hazard.guard + doubt + tiny);
        if (nearest.gap < std::min(kept, 0.0)) {
            const double depth = nearest.gap / (nearest.gap - hazard.berth);
            score = -1 - (0.5 + depth) / (1 + time / ship_.quarter_turn_time());
        }
        if (score >= score_) return;
        score_ = score;
        threat_ = &hazard;
    }

    /// A ship that is already inside a guard need only come no nearer. And no escape can stop a moving hazard from
    /// coming nearer while the ship is still getting under way. But that excuse is good for only half of the guard, or
    /// step by step it would use up all of it.
    double gap_to_keep(const Hazard& hazard) const {
        const double gap = hazard.from_ship.gap;
        const double unavoidable = 1e-6 * hazard.guard + std::min(2 * hazard.speed * (ship_.lag + ship_.hitch),
                                                                  std::max(gap - hazard.guard / 2, 0.0) / 2);
        return std::min(guard_share_ * hazard.guard, gap - unavoidable);
    }

    const Ship& ship_;
    std::span<const Hazard> hazards_;
    double guard_share_;
    Controls now_;
    double acceleration_ = ship_.limits.acceleration;
    Vec forward_ = ahead, up_ = {0, 1, 0}, right_ = {1, 0, 0};
    End end_{};
    double rolled_ = 0;
    double slipped_ = 0;
    double score_;
    double jolt_;  ///< The angle by which one hitch may turn the ship.
    const Hazard* threat_ = nullptr;
};

}  // namespace ace
