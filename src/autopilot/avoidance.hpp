// Bending a velocity round whatever is in its way. Nothing here depends on how the ship flies.
#pragma once

#include "autopilot/hazards.hpp"

namespace ace {

/// What a ship wants to do, in its own frame.
struct Wish {
    Vec velocity;
    double distance;  ///< How far it means to go. What lies beyond is not in the way.
    Vec present;      ///< Its velocity now. Leaning toward that keeps it to one side of an obstacle.
    double least_speed, top_speed;
    double traffic_time;  ///< A moving obstacle may yet turn, so a meeting that is further off than this is ignored.
    bool flat;            ///< The ship cannot leave the plane x = 0.
};

struct Way {
    Vec velocity;
    const Hazard* round;  ///< The first thing that was in the way, or null if the wish stands.
};

/// The first hazard whose `margin` the wish would enter, or null.
const Hazard* first_in_way(std::span<const Hazard> hazards, const Wish& wish, double Hazard::*margin);

/// The velocity nearest to the wish that keeps outside every berth, or failing that every guard. If there is none, it
/// is the wish's own.
Way find_way(std::span<const Hazard> hazards, const Wish& wish);

}  // namespace ace
