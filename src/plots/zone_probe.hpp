/// \file
/// What the zone's picture shows, found by running the game's own test and tick.
#pragma once

#include <vector>

#include "classic/geometry.hpp"
#include "dockit/step.hpp"

namespace dockit::plots {

/// The orbit points that the game tries, in order, from the planet's centre.
std::vector<geometry::Vec> orbit_points(const Body& planet, const Rules& rules);

/// Where the first of them goes over its next lap, tick by tick.
std::vector<geometry::Vec> orbit(const Body& planet, const Rules& rules);

/// How far from an orbit point the zone reaches in a direction of length one, wherever the planet is.
double zone_reach(const geometry::Vec& direction, const Rules& rules);

/// How near the planet's centre must be on each axis, if the game asks that.
std::optional<double> planet_reach(const Rules& rules);

/// The altitudes at which the station appears to ships that fly straight at the planet's centre at top speed, each with
/// the planet turned a random way. A ship that hits the planet first gives none.
std::vector<double> appearance_altitudes(const Rules& rules, int approaches);

}  // namespace dockit::plots
