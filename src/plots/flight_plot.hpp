/// \file
/// A picture of one flight.
#pragma once

#include "canvas/draw_list.hpp"
#include "dockit/scenario.hpp"

namespace dockit::plots {

/// Flies the scenario. Shows its path in the station's frame, whole and close up, above its distance and speed.
canvas::DrawList flight_plot(const Scenario& scenario);

}  // namespace dockit::plots
