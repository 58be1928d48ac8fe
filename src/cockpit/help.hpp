/// \file
/// What this is, and what every key does.
#pragma once

#include "cockpit/style.hpp"

namespace dockit::cockpit {

/// Without a keyboard it explains the buttons.
void draw_help(DrawList& list, Rect area, bool keyboard);

}  // namespace dockit::cockpit
