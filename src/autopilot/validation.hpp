// Whether an input can be flown at all.
#pragma once

#include <dockit/ace.h>

namespace ace {

// Within these sizes, no product that the pilot forms can overflow or vanish.
constexpr double largest_number = 1e30;
constexpr double smallest_size = 1e-30;

/// The first thing that makes the input unusable, or ACE_STATUS_OK.
ace_status check_input(const ace_input& input);

}  // namespace ace
