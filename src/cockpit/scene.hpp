/// \file
/// Where everything is at an instant, which may lie between two ticks.
#pragma once

#include <optional>

#include "cockpit/timeline.hpp"

namespace dockit::cockpit {

/// All in the frame of Fix.
struct Scene {
    Pose player;
    Pose planet;
    std::optional<Pose> station;
    FixedList<Pose, max_ships> ships;
    Vec3 travelled{};
    Axes stage{1};
    int speed = 0;
};

/// The scene `fraction` of the way through the timeline's last tick.
Scene scene_of(const Timeline& timeline, double fraction);

}  // namespace dockit::cockpit
