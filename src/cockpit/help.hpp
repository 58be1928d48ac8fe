/// \file
/// The list of every key.
#pragma once

#include "cockpit/style.hpp"

namespace dockit::cockpit {

void draw_help(DrawList& list, Rect area);

}  // namespace dockit::cockpit
