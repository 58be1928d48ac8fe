/// \file
/// The panel that shows why the pilot did what it did, and what would happen at the slot.
#pragma once

#include "cockpit/style.hpp"
#include "cockpit/timeline.hpp"

namespace dockit::cockpit {

void draw_inspector(DrawList& list, Rect area, const Timeline& timeline);

}  // namespace dockit::cockpit
