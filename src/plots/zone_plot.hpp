/// \file
/// A picture of the safe zone.
#pragma once

#include "canvas/draw_list.hpp"
#include "dockit/scenario.hpp"

namespace dockit::plots {

/// The planet, the orbit and the zone at the scenario's start, from above and from the side, and the spread of
/// altitudes at which the game's station appears.
canvas::DrawList zone_plot(const Scenario& scenario);

}  // namespace dockit::plots
