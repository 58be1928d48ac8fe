/// \file
/// The differences that both the exact and the tolerant check report.
#pragma once

#include "dockit/verify.hpp"

namespace dockit::format {

/// Of two lists that are not equally long.
Difference difference_in_length(std::string field, std::size_t expected, std::size_t found);

Difference difference_in_outcome(Outcome expected, Outcome found);

}  // namespace dockit::format
