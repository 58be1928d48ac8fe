/// \file
/// The corridor for a single flight, which is lanes of width one.

#include "flight/verdict.hpp"
#include "lanes/one.hpp"
// clang-format off
#include "classic/game.hpp"
#include "flight/corridor.hpp"
// clang-format on

[[gnu::flatten]] bool dockit::strays(const State& state) {
    one::World world;
    one::put(world, 0, state);
    return one::strays(world, false);
}
