/// \file
/// The tolerant check of one tick.
#pragma once

#include "dockit/verify.hpp"
#include "format/trace_line.hpp"

namespace dockit::format {

/// A tick as the game flies it, from the remake's own last state.
struct GameTick {
    const Rules& rules;
    const State& before;
    const Step& report;
};

/// `state` comes in as the game's tick left it, and goes out as the line gives it. Gives what is beyond excuse.
std::vector<Difference> check_tolerantly(const GameTick& game, const TraceLine& line, State& state, Leeway& leeway);

}  // namespace dockit::format
