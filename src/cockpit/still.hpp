/// \file
/// One picture from the cockpit, with its dashboard and none of its buttons. Paint it with paint::rgb, png or svg.
#pragma once

#include "cockpit/look.hpp"
#include "dockit/scenario.hpp"
#include "draw/draw_list.hpp"

namespace dockit::cockpit {

/// A state alone, with no trail or ghost. The clock shows `ticks_flown`.
drawing::DrawList still(const State& state, const Rules& game, const Look& look = {}, int ticks_flown = 0);

/// A scenario after `tick` ticks. Past its last tick, the picture shows how it ended.
drawing::DrawList still(const Scenario& scenario, int tick, const Look& look = {});

}  // namespace dockit::cockpit
