/// \file
/// Pictures from the cockpit, with its dashboard and none of its buttons: one at a time, or as a film.
#pragma once

#include <functional>
#include <optional>

#include "canvas/draw_list.hpp"
#include "cockpit/look.hpp"
#include "dockit/scenario.hpp"

namespace dockit::cockpit {

/// A state alone, with no trail or ghost. The clock shows `ticks_flown`.
canvas::DrawList still(const State& state, const Rules& game, const Look& look = {}, int ticks_flown = 0);

/// A scenario after `tick` ticks. Past its last tick, the picture shows how it ended.
canvas::DrawList still(const Scenario& scenario, int tick, const Look& look = {});

struct Reel {
    static constexpr int most_frames = 2'000;

    int from = 0;                ///< The first tick.
    std::optional<int> to = {};  ///< The last, or else the flight's end.
    /// How many times as fast as the game. Left out, the film starts fast and slows to the game's pace at the end.
    std::optional<int> warp = {};
};

/// Calls `add` with each frame, through the closing sequence, and the centiseconds that it lasts.
/// Throws std::invalid_argument if the reel's warp would give it more than Reel::most_frames.
void film(const Scenario& scenario, const Look& look, const Reel& reel,
          const std::function<void(const canvas::DrawList&, int)>& add);

}  // namespace dockit::cockpit
