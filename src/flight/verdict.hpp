/// \file
/// How a flight's result is closed, whether it flies alone or on lanes.
#pragma once

#include "dockit/flight.hpp"

namespace dockit {

/// Whether the player is outside the corridor of Result::through_slot.
bool strays(const State& state);

/// Whether the player is inside the station's hull, and neither in the slot nor in that corridor.
bool is_in_hull(const Station& station);

/// Sets the outcome, the cause and `through_slot` from the tick that ended the flight.
void close(Result& result, const Step& ending, bool strayed, const Rules& rules);

void time_out(Result& result);

}  // namespace dockit
