/// \file
/// The block of width one, which runs anywhere.

#include "fleet/block.hpp"
#include "lanes/one.hpp"
// After the lanes.
#include "fleet/block_lanes.hpp"
