#include "classic/routines.hpp"

#define HWY_TARGET_INCLUDE "classic/routines_simd.cpp"
#include "lanes/each_target.hpp"

HWY_BEFORE_NAMESPACE();
#if DOCKIT_TARGET_HAS_LANES
#include "lanes/simd.hpp"
// After the lanes.
#include "classic/routines_lanes.hpp"
#endif
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
std::vector<std::pair<std::string_view, dockit::RunRoutine*>> dockit::simd_routine_runners() {
    return DOCKIT_ON_EACH_TARGET(run_routine);
}
#endif
