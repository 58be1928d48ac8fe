/// \file
/// The flight from end to end as a strip, coloured by phase.
#pragma once

#include "cockpit/style.hpp"
#include "cockpit/timeline.hpp"

namespace dockit::cockpit {

void draw_timeline_bar(DrawList& list, Rect area, const Timeline& timeline);

/// The position that lies at `x` along the strip.
int position_at(double x, Rect area, const Timeline& timeline);

}  // namespace dockit::cockpit
