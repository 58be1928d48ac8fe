#include "autopilot/safety.hpp"

#include <utility>

#include "autopilot/steering.hpp"

namespace ace {
namespace {

/// Where the ship would go, as straight legs.
class Trail {
public:
    /// `pending` stands for the commands that the host has been given and has not yet applied.
    Trail(const Ship& ship, const Controls& pending) : ship_(ship), now_(ship.now) {
        fly({pending.roll, pending.pitch, pending.yaw, std::max(pending.speed, ship.now.speed)},
            ship.lag + ship.run_on);
    }

    void fly(const Controls& wanted, double time) {
        while (time > 0 && count_ < most_legs) time -= fly_leg(wanted, time);
    }

    /// Flies until it has slowed down, and has had time for a half turn. It takes up `later_speed` after a quarter
    /// turn.
    void escape(double pitch_rate, double speed, double later_speed) {
        acceleration_ *= ship_.share;  // Until now more was worse. From here it is counted on.
        const double start = time_;
        double turned = 0;
        const double end = start + escape_time(ship_, now_.speed);
        while (time_ < end && count_ + 1 < most_legs) {
            const double before = now_.pitch;
            const double leg =
                fly_leg({0, ship_.share * pitch_rate, 0, turned < right_angle ? speed : later_speed}, end - time_);
            turned += sign(pitch_rate) * (before + now_.pitch) / 2 * leg;
        }
    }

    static double escape_time(const Ship& ship, double speed) {
        return std::max(pi * ship.time_per_radian + ship.pitch.ramp_time, std::abs(speed) / ship.braking);
    }

    struct Pass {
        double clearance = never;  ///< The least, in berths, beyond what must be kept. The trail is clean from 0 up.
        const Hazard* hazard = nullptr;
        Vec away{};  ///< From that hazard to the ship, at the nearest.
    };

    /// `guard_share` is how much of each guard must be kept.
    Pass pass(std::span<const Hazard> hazards, double guard_share) const {
        Pass worst;
        for (const Hazard& hazard : hazards) {
            // No escape can stop a moving hazard from coming nearer while the ship is still getting under way. But that
            // excuse is good for only half of the guard, or step by step it would use up all of it.
            const double unavoidable =
                1e-6 * hazard.guard + std::min(2 * hazard.speed * (ship_.lag + ship_.hitch),
                                               std::max(hazard.from_ship.gap - hazard.guard / 2, 0.0) / 2);
            const double kept = std::min(guard_share * hazard.guard, hazard.from_ship.gap - unavoidable);
            if (hazard.from_ship.gap - (2 - ship_.share) * length_ - hazard.speed * time_ > kept) continue;
            Vec from{};
            double earlier_doubt = 0;
            for (const auto& [position, time, doubt] : std::span(ends_).first(count_)) {
                const Vec to = position - time * hazard.shape.velocity;
                const Nearest nearest = hazard.shape.nearest(from, to);
                const double clearance =
                    (nearest.gap - (nearest.share > 0 ? doubt : earlier_doubt) - kept) / (hazard.berth + tiny);
                if (clearance < worst.clearance)
                    worst = {clearance, &hazard, from + nearest.share * (to - from) - nearest.core};
                from = to;
                earlier_doubt = doubt;
            }
        }
        return worst;
    }

private:
    static constexpr std::size_t most_legs = 64;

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

    /// Gives the time that it flew, which is at most `time`.
    double fly_leg(const Controls& wanted, double time) {
        const double turning =
            std::max({std::abs(now_.pitch), std::abs(wanted.pitch), std::abs(now_.yaw), std::abs(wanted.yaw)});
        const double changing = wanted.speed > now_.speed ? acceleration_ : ship_.braking;
        const double settling = std::abs(wanted.speed - now_.speed) / changing;
        if (count_ + 1 < most_legs) {
            constexpr double longest_turn = 0.15;  // Radians.
            if (turning * time > longest_turn) time = longest_turn / turning;
            // While the speed changes, short legs keep track of where the ship is, beside a hazard that moves.
            const double shortest =
                ship_.exact ? ship_.aiming_time : std::min(settling + ship_.step, ship_.aiming_time);
            if (settling > 0) time = std::min(time, std::max(settling / 2, shortest));
        }

        const double speed = now_.speed + clamp_size(wanted.speed - now_.speed, changing * time);
        const double distance = integral(now_.speed, speed, changing, time);
        now_.speed = speed;
        const Vec nose = forward_;
        const double half_roll = advance(now_.roll, wanted.roll, ship_.roll, time) / 2;
        rotate(up_, right_, half_roll);
        rotate(forward_, up_, advance(now_.pitch, wanted.pitch, ship_.pitch, time));
        rotate(forward_, right_, advance(now_.yaw, wanted.yaw, ship_.yaw, time));
        rotate(up_, right_, half_roll);

        position_ = position_ + distance * unit(nose + forward_);
        length_ += std::abs(distance);
        time_ += time;
        // A roll that runs on for longer or shorter than planned swings the whole swerve round, and a straight leg
        // cuts the corner of a turn.
        rolled_ += 2 * std::abs(half_roll);
        const double doubt = (1 - trusted_share) * std::min(rolled_, 1.0) * length({position_.x, position_.y, 0}) +
                             std::abs(distance) * length(forward_ - nose) / 6;
        ends_[count_++] = {position_, time_, doubt};
        return time;
    }

    struct End {
        Vec position;
        double time;
        double doubt;  ///< How far off this may be.
    };

    const Ship& ship_;
    Controls now_;
    double acceleration_ = ship_.limits.acceleration;
    Vec position_{}, forward_ = ahead, up_ = {0, 1, 0}, right_ = {1, 0, 0};
    double time_ = 0;
    double length_ = 0;
    double rolled_ = 0;
    std::size_t count_ = 0;
    std::array<End, most_legs> ends_;
};

struct Escape {
    Controls controls;
    Trail::Pass pass;
};

/// The first clean escape after `command` has been held for `time`, or else the one that passes furthest. Gentle ones
/// come first.
Escape best_escape(const Ship& ship, std::span<const Hazard> hazards, const Controls& command, double time,
                   double guard_share) {
    const bool traffic =
        std::any_of(hazards.begin(), hazards.end(), [](const Hazard& hazard) { return hazard.speed > 0; });
    const double pitch_rate = sign(ship.exact ? ship.now.pitch : ship.last.pitch) * ship.pitch.rate;
    Escape best = {{0, 0, 0, ship.limits.least_speed}, {-never}};
    const double least = ship.limits.least_speed;
    const double top = std::max(ship.share * ship.limits.top_speed, least);
    for (const auto& [speed, later_speed] :
         {std::pair(least, least), {ship.steady_speed, ship.steady_speed}, {top, top}, {least, top}}) {
        for (const double pitch : {0.0, pitch_rate, -pitch_rate}) {
            Trail trail(ship, command);
            trail.fly(command, time);
            trail.escape(pitch, speed, later_speed);
            const Trail::Pass pass = trail.pass(hazards, guard_share);
            // Of escapes that are not clean, a faster one must be clearly better, the more so the nearer it passes. So
            // must one that reverses a turn that the host has yet to finish.
            const bool is_bolder =
                speed > best.controls.speed || (ship.lag > 0 && 2 * pitch * ship.last.pitch < -square(pitch));
            const double handicap = is_bolder ? std::clamp(-pass.clearance / 2, 0.0, 0.25) : 0;
            if (pass.clearance > best.pass.clearance + handicap) best = {{0, pitch, 0, speed}, pass};
            if (pass.clearance >= 0) return best;
        }
        // Speed only helps in getting out of the way of something that moves.
        if (!traffic) break;
    }
    return best;
}

/// Whether the ship could brake before reaching any hazard's guard, whichever way it turned.
bool is_far_from_all(const Ship& ship, std::span<const Hazard> hazards) {
    const double held = ship.lag + ship.run_on + ship.step + ship.hitch;
    const double speed = std::min(std::abs(ship.now.speed) + ship.limits.acceleration * held,
                                  std::max(std::abs(ship.now.speed), ship.limits.top_speed));
    const double time = held + Trail::escape_time(ship, speed);
    const double reach = speed * held + square(speed) / (2 * ship.braking) + ship.limits.least_speed * time;
    return std::all_of(hazards.begin(), hazards.end(), [&](const Hazard& hazard) {
        return hazard.from_ship.gap - hazard.guard > reach + hazard.speed * time;
    });
}

}  // namespace

Ruling keep_safe(const Ship& ship, std::span<const Hazard> hazards, const Controls& command) {
    if (is_far_from_all(ship, hazards)) return {command, false, nullptr};
    const double held = ship.step + ship.hitch;
    const Trail::Pass as_asked = best_escape(ship, hazards, command, held, 1).pass;
    if (as_asked.clearance >= 0) return {command, false, nullptr};

    // A ship that is refused a dash may still have room to creep.
    const double least = ship.limits.least_speed;
    for (const double speed : {least + (command.speed - least) / 4, least}) {
        const Controls slower = {command.roll, command.pitch, command.yaw, speed};
        if (best_escape(ship, hazards, slower, held, 1).pass.clearance >= 0) return {slower, false, as_asked.hazard};
    }

    auto [escape, pass] = best_escape(ship, hazards, ship.last, 0, 1);
    escape.speed = std::clamp(escape.speed, least, ship.limits.top_speed);
    // A ship that has stopped loses nothing by turning, and only turning will get it out.
    if (escape.speed == 0 && as_asked.hazard != nullptr &&
        square(ship.now.speed) < ship.braking * as_asked.hazard->guard / 50) {
        return {{command.roll, command.pitch, command.yaw, 0}, false, as_asked.hazard};
    }
    if (pass.hazard == nullptr || pass.clearance * pass.hazard->berth > -pass.hazard->guard / 2) {
        // The escape is flown just as it was planned, since a tighter turn may meet what the plan went round.
        escape.pitch *= ship.share;
    } else if (escape.pitch != 0) {
        // Every escape comes too near, so roll and yaw are added, to widen the miss that pitch alone would give.
        const Vec away = unit({pass.away.x, pass.away.y, 0});
        escape.roll = away.y * escape.pitch >= 0 ? rate_to_close(ship, ship.roll, slope_angle(away.x, away.y)) : 0;
        escape.yaw = away.x * ship.yaw.rate;
    }
    return {escape, true, as_asked.hazard};
}

bool can_escape(const Ship& ship, std::span<const Hazard> hazards, double guard_share) {
    return is_far_from_all(ship, hazards) ||
           best_escape(ship, hazards, ship.last, guard_share * ship.hitch, guard_share).pass.clearance >= 0;
}

}  // namespace ace
