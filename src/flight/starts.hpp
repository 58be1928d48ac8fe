/// \file
/// The pieces that places, built-in scenarios and populations make their starts from.
#pragma once

#include "dockit/scenario.hpp"
#include "flight/geometry.hpp"

namespace dockit {

/// A body with this unit nose and roof, and side = roof × nose.
Body body_at(geometry::Vec position, geometry::Vec nose, geometry::Vec roof, Signed roll = 0, Signed pitch = 0);
/// A spinning planet, likewise.
Body planet_at(geometry::Vec position, geometry::Vec nose, geometry::Vec roof);
/// A rolling station, likewise.
Station station_at(geometry::Vec position, geometry::Vec nose, geometry::Vec roof);

/// The planet as hyperspace and launching leave it.
Body arrival_planet(const Vector& position);
/// Where hyperspace leaves the planet. A star system's `depth` is from 3 to 6.
Vector arrival_position(int depth);
State arrival_state(int depth);
State launch_state();

/// Whether the classic pilot needs `dock` pressed in the safe zone, for a start with or without a station.
bool docks_by_key(const Rules& rules, Pilot pilot, bool has_station);
/// Turns the autopilot on, or where that will not do, has `dock` pressed in the safe zone.
void engage(Scenario& scenario);
/// Puts the planet dead ahead, as far off as it was, and the ship at top speed.
void head_for_planet(State& state);

}  // namespace dockit
