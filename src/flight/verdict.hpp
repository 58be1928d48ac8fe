/// \file
/// How a flight's result is begun and closed, whether it flies alone or on lanes.
#pragma once

#include "dockit/flight.hpp"

namespace dockit {

/// The scenario's start as its game reads it: a game with no autopilot never has it on.
State first_state(const Scenario& scenario);

/// Sets the outcome, the cause and `through_slot` from the tick that ended the flight.
void close(Result& result, const Step& ending, bool strayed, const Rules& rules);

void time_out(Result& result);

}  // namespace dockit
