/// \file
/// The panel that shows why the pilot did what it did, and what would happen at the slot.
#pragma once

#include "cockpit/readings.hpp"

namespace dockit::cockpit {

/// Where there is too little room, it leaves out the rows that matter least.
void draw_inspector(DrawList& list, Rect area, Panel panel);

}  // namespace dockit::cockpit
