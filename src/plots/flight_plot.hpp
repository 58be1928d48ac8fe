/// \file
/// A picture of one flight.
#pragma once

#include "dockit/scenario.hpp"
#include "draw/draw_list.hpp"

namespace dockit::plots {

/// Flies the scenario. Shows its path in the station's frame, whole and close up, above its distance and speed.
drawing::DrawList flight_plot(const Scenario& scenario);

}  // namespace dockit::plots
