/// \file
/// The pieces that places, built-in scenarios and populations make their starts from.
#pragma once

#include "classic/geometry.hpp"
#include "dockit/scenario.hpp"

namespace dockit {

/// A body with this unit nose and roof, and side = roof × nose.
Body body_at(geometry::Vec position, geometry::Vec nose, geometry::Vec roof, Signed roll = 0, Signed pitch = 0);
/// A spinning planet, likewise.
Body planet_at(geometry::Vec position, geometry::Vec nose, geometry::Vec roof);
/// A rolling station, likewise.
Station station_at(geometry::Vec position, geometry::Vec nose, geometry::Vec roof);

/// The planet as hyperspace and launching leave it.
Body arrival_planet(const Vector& position);
/// As hyperspace leaves it. A star system's `depth` is from 3 to 6.
State arrival_state(int depth);
State launch_state();

/// The settings that a Scenario and a Plan share.
void validate_limits(int max_ticks, const std::optional<double>& approach_cone, const Tuning& tuning);

/// The state as its game reads it: a game that docks at once has no autopilot to leave on.
State as_read_by(State state, const Rules& rules);

inline bool docks_in_zone(const KeyPress& press) { return press.when_in_zone && press.key == Key::dock; }
/// Whether ace flies at the start, or after some handover.
bool involves_ace(const Scenario& scenario);

/// Whether the classic pilot needs `dock` pressed in the safe zone, for a start with or without a station.
bool docks_by_key(const Rules& rules, Pilot pilot, bool has_station);
/// Gives the start to the scenario's pilot. The classic one has the autopilot on or, where that will not do, has `dock`
/// pressed in the safe zone. The others have it off.
void engage(Scenario& scenario);
/// Puts the planet dead ahead, as far off as it was, and the ship at top speed.
void head_for_planet(State& state);
/// Does that if the ship must coast to the safe zone, and is not already pointing at the planet.
void aim_if_coasting(Scenario& scenario);

}  // namespace dockit
