/// \file
/// Running the recorded routine vectors on each instruction set.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "support/recordings.hpp"

namespace dockit {

using Outputs = std::vector<std::vector<Signed>>;

/// Gives each vector's `out`. The routine's name has no version in front.
using RunRoutine = Outputs(const std::string& routine, std::span<const recordings::RoutineVector> vectors,
                           const Rules& rules);

namespace one {
RunRoutine run_routine;
}

std::vector<std::pair<std::string_view, RunRoutine*>> simd_routine_runners();

}  // namespace dockit
