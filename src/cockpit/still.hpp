/// \file
/// One picture from the cockpit, with its dashboard and none of its buttons. Paint it with canvas::rgb, png or svg.
#pragma once

#include "canvas/draw_list.hpp"
#include "cockpit/look.hpp"
#include "dockit/scenario.hpp"

namespace dockit::cockpit {

/// A state alone, with no trail or ghost. The clock shows `ticks_flown`.
canvas::DrawList still(const State& state, const Rules& game, const Look& look = {}, int ticks_flown = 0);

/// A scenario after `tick` ticks. Past its last tick, the picture shows how it ended.
canvas::DrawList still(const Scenario& scenario, int tick, const Look& look = {});

}  // namespace dockit::cockpit
