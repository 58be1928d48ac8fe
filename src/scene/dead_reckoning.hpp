/// \file
/// Where the player is in a frame that stands still.
///
/// The game keeps the player at the origin and moves everything else, so a trail or an outside view has to work this
/// out. The frame begins as the player's own. It is pinned to the station, or to the planet while there is none, so
/// that a trail ends in the slot however far the game's rounding lets those two drift.
#pragma once

#include "dockit/step.hpp"
#include "scene/pose.hpp"

namespace dockit::scene {

struct Fix {
    Pose player;
    Vec travelled;  ///< The sum of the ship's own moves: smoother than its position, but it drifts.
    /// The station or the planet, when the frame was pinned to it. Its nose points out of the slot, or out of the
    /// planet toward the ship.
    Pose anchor;
};

Fix first_fix(const State& start);

/// Follows one completed tick, which gave `step` and left `state`.
void follow(Fix& fix, const Step& step, const State& state);

}  // namespace dockit::scene
