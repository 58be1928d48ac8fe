// Finding Elite's station, which is not there until the ship enters the safe zone.
#pragma once

#include "dockit/ace.h"
#include "dockit/step.hpp"

namespace dockit {

/// How far from the slot's axis a flight may be and still count as `through_slot`.
inline constexpr double slot_room = 20;

inline ace_vec3 to_ace(const Vector& v) {
    const auto [x, y, z] = values(v);
    return {x, y, z};
}

/// Where to fly so as to be near the station when it appears.
ace_vec3 search_point(const Body& planet);

/// Whether the ship is a few tests of the safe zone from where the station could first appear.
bool is_nearing_zone(const Body& planet);

/// The station appears wherever the orbit point is on the first test that passes, and that point goes nearly half way
/// round between tests. So arriving a little later can bring it much nearer. This is how many ticks to brake for, now.
int ticks_to_brake_for_station(const State& state, const Rules& rules);

}  // namespace dockit
