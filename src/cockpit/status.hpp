/// \file
/// The few words over the view: who is flying and what they are doing, the time, and what to press next.
#pragma once

#include <string>

#include "cockpit/display.hpp"

namespace dockit::cockpit {

/// For a title or a screen reader, so it seldom changes: who is flying, or how the flight ended.
std::string summary(const Session& session);

void draw_status(DrawList& list, const Layout& layout, const Session& session, const Display& display);

}  // namespace dockit::cockpit
