/// \file
/// The colours of the pilots' phases.
#pragma once

#include "canvas/palette.hpp"
#include "dockit/flight.hpp"

namespace dockit::scene {

/// Each of one pilot's phases has its own colour. Those of two pilots that do the same job share one.
canvas::Colour colour_of(FlightPhase phase, const canvas::Palette& palette);

}  // namespace dockit::scene
