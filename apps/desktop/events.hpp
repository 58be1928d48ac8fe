/// \file
/// SDL's keys, pointers and gamepads, forwarded to the cockpit.
#pragma once

#include "cockpit/cockpit.hpp"
#include "window.hpp"

namespace dockit::desktop {

/// Forwards all that has happened since the last call, and says whether the player wants to go on.
bool forward_events(cockpit::Cockpit& cockpit, Window& window);

}  // namespace dockit::desktop
