// Guidance out through the slot, for a launch or for a ship that was engaged facing outward.
#pragma once

#include "autopilot/slot.hpp"

namespace ace {

/// Whether the ship is in the slot, or in the part of the corridor that an arriving ship would need.
inline bool is_in_corridor(const Approach& approach, const Place& place) {
    return place.along < approach.corridor && approach.in_cone(place, 4);
}

/// Faces out along the axis and rolls with the slot. It moves off only if `cleared`, and as its aim allows.
inline Controls fly_out(const Ship& ship, const Approach& approach, const Place& place, bool cleared) {
    const Vec track = unit(4 * approach.room / approach.facing * approach.axis - place.across * place.outward);
    const HeadingError error(ship, approach.heading_for(track, ship.now.speed));
    const bool inside = place.along < approach.half_passage;
    // At this speed, the heading error carries the ship a quarter of its room while it is being corrected.
    const double careful = approach.room / (4 * ship.aiming_time * error.angle + tiny);
    const double speed = cleared && error.angle < approach.facing ? careful : 0;
    // A ship with no yaw may have to roll to aim, which is safe once it is outside, or if its hull is a ball.
    const bool must_be_level = inside && (ship.is_box() || error.angle < approach.facing / 2);
    const double roll =
        must_be_level ? match_slot(ship, Slot(approach)).roll_rate : roll_to_aim(ship, error, {}, tuned.roll_slack);
    return steer(ship, error, roll, 0, std::max(speed, approach.speed > 0 ? approach.slowest : 0));
}

}  // namespace ace
