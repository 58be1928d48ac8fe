/// \file
/// The coach: what is on the screen, what to do next, and why a key did nothing.
#pragma once

#include "cockpit/layout.hpp"
#include "cockpit/session.hpp"

namespace dockit::cockpit {

/// What the player most needs to hear now, which may be nothing. It holds no number that changes from tick to tick, so
/// that a screen reader can say it.
/// The player's first flight opens with a sentence on what all this is.
Note advice(const Session& session, bool first_flight);

/// Why the game would ignore `key` now. It is empty if the game would obey.
std::string_view refusal(const Session& session, Key key);

}  // namespace dockit::cockpit
