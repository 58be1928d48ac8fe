// The way in to the law for a caller inside dockit.
#pragma once

#include <dockit/ace.h>

namespace ace {

/// As ace_decide, for a host whose input is known to be usable and exact. It checks nothing and allows for no error, so
/// it is quicker, and docks sooner.
ace_command decide_for_exact_host(ace_pilot& pilot, const ace_input& input);

/// As ace_plan_path, for such a host.
size_t plan_path_for_exact_host(const ace_pilot& pilot, const ace_input& input, ace_vec3* points, size_t capacity);

}  // namespace ace
