/// \file
/// A block for each of Highway's instruction sets.

#include "fleet/targets.hpp"

#define HWY_TARGET_INCLUDE "fleet/block_simd.cpp"
#include "lanes/each_target.hpp"

HWY_BEFORE_NAMESPACE();
#if DOCKIT_TARGET_HAS_LANES
#include "lanes/simd.hpp"
// After the lanes.
#include "fleet/block_lanes.hpp"
#endif
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
std::vector<dockit::Target> dockit::highway_targets() { return DOCKIT_ON_EACH_TARGET(new_block); }
#endif
