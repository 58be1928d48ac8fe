// A Newtonian game of our own for ace to fly in, in metres and seconds. Its ships answer late, and are stronger or
// weaker than they say.
#pragma once

#include <array>
#include <deque>
#include <functional>
#include <numbers>
#include <optional>
#include <vector>

#include "autopilot/float_host.hpp"

namespace host::drift {

using std::numbers::pi;

Vec unit(Vec v);
/// The part of `v` that is square to the unit vector `axis`.
Vec across(Vec v, Vec axis);

/// As stated, in any direction that the ship can move.
double weakest_thrust(const ace_drift_limits& limits);
double half_turn_time(const ace_drift_limits& limits);

/// The true acceleration of each control, as a share of the stated one.
struct Strength {
    ace_axes thrust = {1, 1, 1};
    ace_axes reverse_thrust = {1, 1, 1};
    ace_turns torque = {1, 1, 1};
};

/// A ship with its true handling.
struct Vessel {
    ace_drift_ship ship{};
    ace_drift_limits limits{};  ///< As ace is told them.
    Strength strength;
    std::size_t lag = 0;           ///< Steps before a command takes effect.
    bool pulses = false;           ///< Each thruster is on or off, and is pulsed as docs/drifting-ships.md advises.
    std::array<double, 6> owed{};  ///< What each has been asked for and has not yet fired.
    std::deque<ace_drift_command> pending;
    double fuel = 0;  ///< The change of speed that all its thrusters have given, summed.

    /// Takes a command, and returns the accelerations of the one that is now due.
    ace_drift_command respond(const ace_drift_command& command);
    void fly(const ace_drift_command& command, Vec gravity, double seconds);
};

/// One ship and one port.
struct Trial {
    Vessel vessel;
    ace_port port{};
    std::vector<ace_obstacle> obstacles;
    Vec gravity{};
    double step = 1.0 / 60;
    double shortest_step = 0;  ///< If above 0, each step's length is drawn between this and `step`.
    double hitch = 0;          ///< Seconds. Every three seconds on average, one step lasts this long without warning.
    /// At 1, the ship is reported up to 2% of the slot's height, 2% of the contact speed, 0.2 degrees, and 0.2 degrees
    /// a second from the truth.
    double noise = 0;
    std::optional<Vec> destination;  ///< From the port, for a ship that is leaving. Getting near it counts as docking.

    [[nodiscard]] ace_drift_input input() const;
};

/// At the origin with its axis along z: a sphere of 200 m, and a slot of 90 by 40 that spins.
ace_port shuttle_port();

void move_port(ace_port& port, double seconds);

/// Inside the keep-out sphere the whole hull must be in the slot, facing it and level, and at the dock it must be slow
/// enough. `before` is where the ship was a step ago, from the port's centre.
Verdict judge(Vec before, const Vessel& vessel, const ace_port& port, bool leaving = false);

struct Ending {
    Verdict verdict = Verdict::flying;
    double seconds = 0;
    double fuel = 0;
    ace_status status = ACE_STATUS_OK;  ///< The last.
};

using Law = std::function<ace_drift_command(const ace_drift_input&)>;

/// A fresh ace.
Law ace_law();

/// Flies the trial to its end, which it leaves in `trial`.
Ending run(Trial& trial, double time_limit, const Law& law = ace_law());

}  // namespace host::drift
