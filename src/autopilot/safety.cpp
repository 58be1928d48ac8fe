#include "autopilot/safety.hpp"

#include <utility>

#include "autopilot/trail.hpp"

namespace ace {
namespace {

/// For how long the way ahead must be clear: time to slow down from `speed`, and then to turn back twice over.
double clear_time(const Ship& ship, double speed) {
    return std::abs(speed) / ship.braking + 2 * (pi * ship.time_per_radian + ship.aiming_time);
}

/// A command may be held through two hitches, since a second can come before the answer to the first takes effect.
double longest_hold(const Ship& ship) { return ship.step + 2 * ship.hitch; }

/// What a search asks of an escape.
struct Standard {
    double guard_share;
    double to_beat, enough;  ///< It ignores scores up to the first, and stops at the second.
    /// A turn is tried in stages, which fall elsewhere on the next step. So a way ahead that is to be relied on must be
    /// clear after two stages running.
    bool relied_on;
};

/// The best escape that could follow a command.
class Escape {
public:
    /// The command is held for `time`. The commands that the host has yet to apply are taken to be like it, since one
    /// step of evasion among them changes little.
    Escape(const Ship& ship, std::span<const Hazard> hazards, const Controls& command, double time, Standard standard)
        : score(standard.to_beat),
          ship_(ship),
          standard_(standard),
          traffic_(std::any_of(hazards.begin(), hazards.end(), [](const Hazard& hazard) { return hazard.speed > 0; })),
          start_(ship, hazards, standard.guard_share, standard.enough) {
        const Controls pending = {command.roll, command.pitch, command.yaw, std::max(command.speed, ship.last.speed)};
        start_.fly(pending, ship.lag + ship.run_on, score);
        start_.fly(command, time, score);
        start_.rely_on_engine();
        try_each(0, 0);
    }

    /// Also tries the escapes that roll through `angle` as they begin.
    void try_rolling(double angle) {
        const double rate = ship_.share * ship_.roll.rate;
        if (rate > 0) try_each(std::copysign(rate, angle), std::abs(angle) / rate);
    }

    double score;
    Controls controls = {};          ///< With which it begins.
    const Hazard* threat = nullptr;  ///< What spoiled the first that was tried.

private:
    /// Gentle ones come first, and then the turn that the ship was last told.
    void try_each(double roll, double roll_time) {
        const ace_limits& limits = ship_.limits;
        const double pitch_rate = sign(ship_.last.pitch) * ship_.share * ship_.pitch.rate;
        const double least = limits.least_speed;
        const double steady = std::clamp(ship_.steady_speed, least, limits.top_speed);
        const double top = std::max(ship_.share * limits.top_speed, least);
        for (const auto& [speed, later_speed] : {std::pair(least, least), {steady, steady}, {top, top}, {least, top}}) {
            if (speed == later_speed && roll == 0) note(go_straight(start_, speed), {0, 0, 0, speed});
            for (const double pitch : {pitch_rate, -pitch_rate}) {
                if (score >= standard_.enough) return;
                turn(start_, {roll, pitch, 0, speed}, roll_time, later_speed);
            }
            // Speed only helps in getting out of the way of something that moves.
            if (!traffic_) return;
        }
    }

    /// Pitches until the way ahead is clear, or for a whole circle.
    void turn(Trail trail, const Controls& first, double roll_time, double later_speed) {
        constexpr int stages = static_cast<int>(pi / Trail::longest_turn) + 1;
        const double circle_time = 2 * pi / std::abs(first.pitch) + ship_.pitch.ramp_time;
        trail.fly(first, roll_time, score);
        double earlier = -never;
        for (int stage = 0; stage < stages && trail.score() > score; ++stage) {
            trail.fly({0, first.pitch, 0, first.speed}, circle_time / stages, score);
            const double straight = go_straight(trail, later_speed);
            note(standard_.relied_on ? std::min(straight, earlier) : straight, first);
            earlier = straight;
        }
        // Turning on the spot gets a ship out of nothing's way.
        if (trail.speed() > 0) note(trail.score(), first);
    }

    double go_straight(Trail trail, double speed) {
        trail.fly({0, 0, 0, speed}, clear_time(ship_, std::max(speed, trail.speed())), score);
        if (threat == nullptr) threat = trail.threat();
        return trail.score();
    }

    void note(double tried, const Controls& first) {
        // Of two that are nearly as good, taking each in turn would lose both.
        const bool reverses = first.pitch * ship_.last.pitch < 0 && controls.pitch * ship_.last.pitch > 0;
        if (tried <= score + (reverses ? 0.25 : 0)) return;
        score = tried;
        controls = first;
    }

    const Ship& ship_;
    Standard standard_;
    bool traffic_;
    Trail start_;
};

/// What would leave no clean escape after `command` has been held for `time`, or null.
const Hazard* threat_after(const Ship& ship, std::span<const Hazard> hazards, const Controls& command, double time,
                           double guard_share) {
    const Escape escape(ship, hazards, command, time, {guard_share, -tiny, 0, guard_share > 0});
    return escape.score >= 0 ? nullptr : escape.threat;
}

/// Whether the ship could brake before reaching any hazard's guard, whichever way it turned.
bool is_far_from_all(const Ship& ship, std::span<const Hazard> hazards) {
    const double held = ship.lag + ship.run_on + longest_hold(ship);
    const double speed = std::min(std::abs(ship.now.speed) + ship.limits.acceleration * held,
                                  std::max(std::abs(ship.now.speed), ship.limits.top_speed));
    const double time = held + clear_time(ship, speed);
    const double reach = speed * held + square(speed) / (2 * ship.braking) + ship.limits.least_speed * time;
    return std::all_of(hazards.begin(), hazards.end(), [&](const Hazard& hazard) {
        return hazard.from_ship.gap - hazard.guard > reach + hazard.speed * time;
    });
}

/// The first escape that has a whole guard to spare, or else the best.
Controls evade(const Ship& ship, std::span<const Hazard> hazards) {
    if (const Escape sure(ship, hazards, ship.last, 0, {1, -tiny, 1, true}); sure.score >= 0) return sure.controls;
    Escape escape(ship, hazards, ship.last, 0, {1, -never, 1, false});
    // These are kept in reserve: no command is passed on the strength of them.
    for (const double angle : {pi / 4, -pi / 4, right_angle}) {
        if (escape.score < -0.5) escape.try_rolling(sign(ship.last.roll) * angle);
    }
    return escape.controls;
}

}  // namespace

const Hazard* threat_to(const Ship& ship, std::span<const Hazard> hazards, Controls command) {
    if (is_far_from_all(ship, hazards)) return nullptr;
    // A throttle that may be on overshoots in a hitch. That counts for no more than twice the speed, or twice the gain
    // that was asked for, or the ship could never creep up to anything.
    const double speed = ship.now.speed;
    if (ship.hitch > 0 && command.speed > 0.9 * speed) {
        command.speed =
            std::min(std::max(2 * speed, 2 * command.speed - speed), std::max(ship.limits.top_speed, speed));
    }
    return threat_after(ship, hazards, command, longest_hold(ship), 1);
}

Ruling keep_safe(const Ship& ship, std::span<const Hazard> hazards, const Controls& command) {
    const Hazard* threat = threat_to(ship, hazards, command);
    if (threat == nullptr) return {command, false, nullptr};

    // A ship that is refused a dash may still have room to creep.
    const double least = ship.limits.least_speed;
    Controls slower = command;
    for (const double share : {1.0 / 4, 1.0 / 16, 1.0 / 64, 0.0}) {
        slower.speed = least + share * (command.speed - least);
        if (slower.speed < command.speed && threat_to(ship, hazards, slower) == nullptr) return {slower, false, threat};
    }
    // A ship that has stopped by something still loses nothing by turning, and only turning will get it out.
    if (least == 0 && threat->speed == 0 && square(ship.now.speed) < ship.braking * threat->guard / 50)
        return {slower, false, threat};
    return {evade(ship, hazards), true, threat};
}

bool can_escape(const Ship& ship, std::span<const Hazard> hazards, double guard_share) {
    return is_far_from_all(ship, hazards) ||
           threat_after(ship, hazards, ship.last, guard_share * ship.hitch, guard_share) == nullptr;
}

}  // namespace ace
