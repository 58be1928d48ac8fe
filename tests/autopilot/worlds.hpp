// Trials that are harder than one ship in empty space.
#pragma once

#include <functional>
#include <string_view>

#include "autopilot/float_host.hpp"

namespace host {

/// Backs the ship away from the port until it has twice the room that it needs to stop or turn. A start that is doomed
/// shows nothing.
void give_room(Trial& trial);

/// A random ship on a randomly flawed host, among planets and structures. docs/embedding-ace.md lists the ranges.
Trial rough_trial(std::uint64_t seed);

/// The same, flown on the keys that ace_press_keys gives.
Trial keyed_trial(std::uint64_t seed);

/// A rough trial, with a velocity that lags the nose by up to a second.
Trial slipping_trial(std::uint64_t seed);

/// Metres and seconds, at 60 steps a second. A shuttle, the same with yaw, a fighter and a freighter take turns, from 5
/// to 10 km away with any attitude and speed. The port is at the origin, and faces +z.
Trial everyday_trial(std::uint64_t seed);

/// Something that games do to an autopilot, applied to an everyday trial. The ship should dock all the same.
struct Case {
    std::string_view name;
    std::function<void(Trial&, Random&)> set_up;
    std::function<void(Trial&, double seconds)> meddle = {};
};

std::span<const Case> cases();
Trial set_up(const Case& which, std::uint64_t seed);
Ending run(const Case& which, std::uint64_t seed);

}  // namespace host
