/// \file
/// The instruments: scanner, compass, gauges, and the S of the safe zone.
#pragma once

#include "cockpit/style.hpp"

namespace dockit::cockpit {

void draw_safe_zone_light(DrawList& list, Point centre, double size, bool lit);

void draw_dashboard(DrawList& list, Rect area, const Scene& scene, const Player& player);

}  // namespace dockit::cockpit
