// Whether an input can be flown at all.
#pragma once

#include <dockit/ace.h>

namespace ace {

/// The first thing that makes the input unusable, or ACE_STATUS_OK.
ace_status check_input(const ace_input& input);

}  // namespace ace
