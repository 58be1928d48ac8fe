/// \file
/// Where the player is in a frame that stands still.
///
/// The game keeps the player at the origin and moves everything else, so a trail or an outside view has to work this
/// out. The frame begins as the player's own. It is pinned to the station, or to the planet while there is none, so
/// that a trail ends in the slot however far the game's rounding lets those two drift.
#pragma once

#include "dockit/step.hpp"
#include "scene/geometry.hpp"

namespace dockit::scene {

struct Fix {
    Vec3 position{};
    Turn attitude = no_turn;
    Vec3 travelled{};  ///< The sum of the ship's own moves: smoother than `position`, but it drifts.
    Vec3 anchor{};     ///< Where the station is, or the planet.
    /// Forward is out of the slot, or out of the planet toward the ship. Up is toward where the ship was then.
    Axes stage{1};
};

Fix first_fix(const State& start);

/// Follows one completed tick, which gave `step` and left `state`.
void follow(Fix& fix, const Step& step, const State& state);

}  // namespace dockit::scene
