// Trials that are harder than one ship in empty space.
#pragma once

#include "autopilot/float_host.hpp"

namespace host {

/// Makes the velocity lag the nose.
void add_slip(Trial& trial, double seconds);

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

}  // namespace host
