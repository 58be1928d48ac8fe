/// \file
/// A picture of the safe zone.
#pragma once

#include "dockit/scenario.hpp"
#include "draw/draw_list.hpp"

namespace dockit::plots {

/// The planet, the orbit and the zone at the scenario's start, from above and from the side, and the spread of
/// altitudes at which the game's station appears.
drawing::DrawList zone_plot(const Scenario& scenario);

}  // namespace dockit::plots
