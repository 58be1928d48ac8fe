/// \file
/// The library's values as the structs of dockit.h, and back.
#pragma once

#include "dockit/dockit.h"
#include "dockit/flight.hpp"

namespace dockit::c {

// These throw InputError, naming the field, for anything that `step` may not be given.
State checked_state(const dockit_state& state, const Rules& rules);
Body checked_planet(const dockit_body& planet, const Rules& rules);
Surroundings checked_surroundings(const dockit_surroundings& around);
Keys checked_keys(std::int32_t bits);

void store(const State& state, dockit_state& to);
void store(const Result& result, dockit_result& to);

dockit_decision to_c(const Decision& decision);
dockit_docking to_c(const DockingTest& test);
dockit_zone to_c(const ZoneTest& zone);
dockit_tick to_c(const Step& step, Keys held);

}  // namespace dockit::c
