/// \file
/// Seeded random states, far wilder than play makes.
#pragma once

#include <random>

#include "dockit/keys.hpp"
#include "dockit/rules.hpp"
#include "dockit/state.hpp"

namespace dockit {

/// Any state within the ranges of state.hpp, with no ships. Its numbers favour zeros and the limits, and its axes need
/// not be square, so that sums overflow.
State wild_state(std::mt19937& random, const Rules& rules);

/// Mostly none or a few, but any chord.
Keys random_keys(std::mt19937& random);

}  // namespace dockit
