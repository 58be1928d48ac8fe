// A game of our own for ace to fly in: floating point, world coordinates, seconds, and nothing of Elite's model.
#pragma once

#include <dockit/ace.h>

#include <cstdint>
#include <functional>
#include <random>
#include <span>
#include <vector>

namespace host {

using Vec = ace_vec3;

Vec operator+(Vec a, Vec b);
Vec operator-(Vec a, Vec b);
Vec operator*(double k, Vec a);
double dot(Vec a, Vec b);
double length(Vec a);
Vec cross(Vec a, Vec b);
/// Turns `from` toward `to`, and `to` with it.
void turn(Vec& from, Vec& to, double angle);
/// From a point to an obstacle's surface.
double gap_to(const ace_obstacle& obstacle, Vec point);

/// The same numbers from every standard library, which the standard's distributions do not promise.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    double between(double low, double high);
    /// Uniform in the logarithm.
    double ratio_between(double low, double high);
    bool coin() { return between(0, 1) < 0.5; }
    Vec direction();

private:
    std::mt19937_64 engine_;
};

/// A random direction that is square to `axis`.
Vec square_to(Vec axis, Random& random);

/// Points `forward` as given, and turns the other two axes at random about it, with either handedness.
void orient(Vec forward, Vec& up, Vec& right, bool left_handed, Random& random);

/// Moves the ship's rates and speed toward the command as its limits allow, then turns it and flies it forward.
void fly(ace_ship& ship, const ace_limits& limits, const ace_command& command, double seconds);
void advance(ace_port& port, double seconds);

enum class Verdict : std::uint8_t { flying, docked, collided, timed_out };

/// Judges a step that moved the ship from `before`, relative to the port's centre, to where it is now. Inside the
/// keep-out sphere the whole hull must be in the slot, and at the dock the ship must face it and be level.
Verdict judge(Vec before, const ace_ship& ship, const ace_limits& limits, const ace_port& port);

/// How a host falls short of what it tells ace.
struct Flaws {
    enum class Thrusters : std::uint8_t {
        smooth,
        on_off,  ///< Each is at full strength toward the command, or off.
        keys,    ///< Likewise, as ace_press_keys says.
    };

    double turning = 1;   ///< The true rates and ramps of turn, as a share of those stated.
    double throttle = 1;  ///< The same for acceleration, braking and top speed.
    int lag = 0;          ///< Steps before a command takes effect.
    Thrusters thrusters = Thrusters::smooth;
    /// At 1, the ship is reported up to 10% of its hull, 0.2 degrees, and 2% of its top rates and speed from the truth.
    double noise = 0;
    double hitch = 0;       ///< Seconds. Every three seconds on average, one step lasts this long without warning.
    bool undamped = false;  ///< A turn goes on when its key is let go.
    /// Miswiring: these change what ace is told, and what the ship is told.
    std::function<void(ace_ship&, ace_port&)> misreport = {};
    std::function<void(ace_command&)> misapply = {};
};

/// One ship and one port.
struct Trial {
    ace_ship ship{};
    ace_limits limits{};
    ace_port port{};
    double shortest_step = 1.0 / 60;  ///< Each step's length is drawn between these two.
    double longest_step = 1.0 / 60;

    std::vector<ace_obstacle> obstacles = {};
    Flaws flaws = {};
    int leaving = 0;
    Vec destination = {};    ///< After leaving.
    std::uint64_t seed = 1;  ///< For the steps, the noise and the hitches.

    [[nodiscard]] ace_input input() const { return input(obstacles); }
    [[nodiscard]] ace_input input(std::span<const ace_obstacle> seen) const;
    /// Many times what any sensible approach takes.
    [[nodiscard]] double time_limit() const;
};

/// A ship with the handling of Elite's at 13.6 ticks a second, at rest 5,000 units from a port that it points at.
Trial cobra();
/// Nothing like it: metres, a hull that nearly fills the slot, yaw, slow roll, weak brakes, and a speed it must keep.
Trial barge();
/// The step in which the ship can turn an eighth of a radian.
double longest_fair_step(const ace_limits& limits);
/// The trial numbered `seed`, from the ranges that docs/embedding-ace.md lists.
Trial random_trial(std::uint64_t seed);

struct Ending {
    Verdict verdict = Verdict::flying;
    double seconds = 0;
    int go_arounds = 0;
    bool commands_in_limits = true;
    ace_command last{};
    ace_status first_complaint = ACE_STATUS_OK;  ///< The first status that was not OK.
};

bool is_within(const ace_command& command, const ace_limits& limits);

/// Lets ace fly the trial to its end, which it leaves in `trial`. After each step, `watch` may change the trial.
Ending run(Trial& trial, const std::function<void(const Ending&)>& watch = {});

}  // namespace host
