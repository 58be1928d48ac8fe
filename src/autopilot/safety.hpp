// The last stage of a decision, which may overrule all the others.
//
// Its invariant is that a way to stop or swerve always remains. An escape is to slow down, hold the speed or speed up,
// while pitching until the way ahead is clear or the ship has flown a circle. It is clean if it keeps outside every
// hazard's guard. A command passes only if a clean escape can follow it.
#pragma once

#include "autopilot/hazards.hpp"
#include "autopilot/ship.hpp"

namespace ace {

struct Ruling {
    Controls controls;
    bool evades;           ///< The steering was overruled, and not just the speed.
    const Hazard* threat;  ///< Why the command was changed, or null if it was not.
};

/// What keeps the command from passing, or null.
const Hazard* threat_to(const Ship& ship, std::span<const Hazard> hazards, Controls command);

/// The command if it passes; or else the same steering at a lower speed, if that does; or else the best escape.
Ruling keep_safe(const Ship& ship, std::span<const Hazard> hazards, const Controls& command);

/// Whether some escape can be begun now, after the commands that are still on their way. With a `guard_share` of 0 it
/// need only touch nothing. With 1 it must be clean, even after a hitch.
bool can_escape(const Ship& ship, std::span<const Hazard> hazards, double guard_share);

}  // namespace ace
