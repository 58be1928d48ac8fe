/// \file
/// The flight seen from outside: its trail, the other pilot's ghost, and what the game steers by.
#pragma once

#include "cockpit/display.hpp"

namespace dockit::cockpit {

void draw_outside_view(DrawList& list, const Layout& layout, const Session& session, const Display& display);

/// Such as "ship 2: run in", or "ship 1 docks".
std::string ship_caption(const Moment& now, int number);

/// The number of the ship that is drawn at `place`, which is 0 for the player's.
std::optional<int> ship_at(Point place, const Layout& layout, const Session& session, const Display& display);

}  // namespace dockit::cockpit
