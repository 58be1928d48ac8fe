// Random drifting ships.
#pragma once

#include <array>
#include <string_view>

#include "autopilot/drift/host.hpp"

namespace host::drift {

/// A ship with a strong main engine and weak thrusters, at rest 5 km from a spinning port and behind it.
Trial tug();
/// The same with no thrusters.
Trial rocket();
/// A field of rocks between those ships and their port, moving at up to `top_speed`.
std::vector<ace_obstacle> rocks(std::size_t count, double top_speed);

struct Range {
    double low, high;
};

struct Family {
    std::string_view name;
    Range radius;     ///< Of the keep-out sphere.
    Range main;       ///< The main engine's acceleration.
    Range thrusters;  ///< The others', as a share of that if `shares`.
    bool shares;
    Range turn_acceleration;
    double top_spin;
    Range contact_speed;
    bool flat;  ///< All is in one plane, and half of the ships have only a main engine.
};

inline constexpr std::array<Family, 5> families = {{
    {"freighter", {300, 5000}, {10, 100}, {0.1, 0.65}, true, {0.05, 4}, 0.1, {5, 50}, false},
    {"capsule", {10, 100}, {2, 12}, {0.1, 1}, false, {0.05, 2}, 0.1, {0.3, 2}, false},
    {"arcade", {100, 1000}, {10, 60}, {0.3, 1}, true, {1, 8}, 1, {5, 50}, false},
    {"main-only", {100, 1000}, {5, 50}, {0, 0}, true, {0.3, 4}, 0.3, {5, 50}, false},
    {"flat", {100, 1000}, {5, 50}, {0.1, 1}, true, {0.3, 8}, 0, {5, 50}, true},
}};

/// The family's trial numbered `seed`, from the ranges that docs/drifting-ships.md lists.
Trial random_trial(const Family& family, std::uint64_t seed);

/// One more thing for a trial to cope with.
enum class Twist : std::uint8_t {
    box_hull,
    upright,
    shapes,
    turning_port,
    drag,
    latency,
    uneven_steps,
    long_steps,
    hitches,
    pulses,
    noise,
    launch
};
inline constexpr std::array<std::string_view, 12> twist_names = {"box_hull", "upright", "shapes",       "turning_port",
                                                                 "drag",     "latency", "uneven_steps", "long_steps",
                                                                 "hitches",  "pulses",  "noise",        "launch"};

void add(Twist twist, Trial& trial, std::uint64_t seed);

}  // namespace host::drift
