/// \file
/// The unseen things that the game flies by: the orbit point, the safe zone, the approach cone and the docking point.
#pragma once

#include "cockpit/captions.hpp"

namespace dockit::cockpit {

/// `scale` is the radius of what the picture takes in. A landmark fades where it is too large or small to make sense.
void draw_orbit_and_zone(const Lens& lens, Captions& captions, const Scene& scene, const Flight& flight, double scale);

void draw_approach(const Lens& lens, Captions& captions, const Pose& station, const Rules& rules, double scale);

}  // namespace dockit::cockpit
