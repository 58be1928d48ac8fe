/// \file
/// The unseen things that the game flies by: the orbit point, the safe zone, the approach cone and the docking point.
#pragma once

#include "cockpit/captions.hpp"

namespace dockit::cockpit {

/// A box along the player's axes, by its corners as the player sees them.
struct Box {
    Vec low, high;
};

/// Where a game with a cube makes the station appear: in reach of the orbit point and, if the rules ask, of the planet.
/// The player is inside the zone if the box holds the origin. The game measures along the ship's own axes, so the box
/// turns as the ship does.
Box zone_box(const Scene& scene, const Rules& rules);

/// `scale` is the radius of what the picture takes in. A landmark fades where it is too large or small to make sense.
void draw_orbit_and_zone(const Lens& lens, Captions& captions, const Scene& scene, const Flight& flight, double scale);

void draw_approach(const Lens& lens, Captions& captions, const Pose& station, const Rules& rules, double scale);

}  // namespace dockit::cockpit
