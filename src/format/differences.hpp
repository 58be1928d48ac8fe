/// \file
/// Comparing two states, field by field.
#pragma once

#include "dockit/verify.hpp"

namespace dockit::format {

/// Every field in which they differ, in a file's order.
std::vector<Difference> differences(const State& expected, const State& found);

/// Of two lists that are not equally long.
Difference difference_in_length(std::string field, std::size_t expected, std::size_t found);

Difference difference_in_outcome(Outcome expected, Outcome found);

}  // namespace dockit::format
