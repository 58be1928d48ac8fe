/// \file
/// The buttons, which are also the lights that show who presses which key.
#pragma once

#include "cockpit/display.hpp"

namespace dockit::cockpit {

void draw_buttons(DrawList& list, const Layout& layout, const Session& session, const Display& display);

}  // namespace dockit::cockpit
