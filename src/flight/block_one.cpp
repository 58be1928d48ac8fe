/// \file
/// The block of width one, which runs anywhere.

#include "flight/block.hpp"
#include "lanes/one.hpp"
// After the lanes.
#include "flight/block_lanes.hpp"

[[gnu::flatten]] bool dockit::one::strays(const State& state) {
    World world;
    put(world, 0, state);
    return strays(world, false);
}
