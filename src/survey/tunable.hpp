/// \file
/// What sweeps and the search share.
#pragma once

#include "dockit/population.hpp"

namespace dockit {

/// Throws InputError unless the plan is valid, and is flown by a docking computer that has constants.
void require_tunable(const Plan& plan);

}  // namespace dockit
