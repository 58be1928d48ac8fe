// The way in and out of the slot for a ship with thrusters. Its height and its offset from the axis are controlled
// separately, so that neither starves the other of thrust.
#pragma once

#include "autopilot/drift_dock.hpp"

namespace ace::drift {

class LineUp {
public:
    LineUp(const Craft& craft, const Dock& dock) : craft_(craft), dock_(dock) {}

    bool can_stop_outside() const {
        return dock_.height > dock_.rim &&
               dock_.sinking <= braking_speed(dock_.height - dock_.rim, craft_.retro, craft_.response / 2);
    }

    /// Whether the ship is within this share of the slot's room, and will still be when it has stopped drifting.
    bool is_centred(double share) const {
        const Vec stop = dock_.offset + (craft_.response + length(dock_.drift) / (2 * craft_.side)) * dock_.drift;
        return std::max(dock_.aside, length(stop)) < share * dock_.room;
    }

    Vec to_threshold() const { return centring() + descent(dock_.threshold, 0); }

    /// A ship that is to rest at the dock goes a little past it, so that the host sees it arrive.
    Vec to_dock() const {
        const double past =
            dock_.stated.stop_at_dock != 0 ? std::min(dock_.room, craft_.radius + dock_.rim / 64) / 8 : 0;
        return centring() + descent(dock_.stated.dock_distance - past, contact_speed(craft_, dock_));
    }

    /// Along the axis at `speed`, which is positive outward.
    Vec along_axis(double speed) const {
        const double wanted = clamp_size(speed, top_speed(dock_.axis));
        return centring() + clamp_size((wanted + dock_.sinking) / craft_.dead_time, craft_.main) * dock_.axis;
    }

private:
    Vec centring() const {
        // While the nose is off the axis, some of a sideways push must be made good by the retro thrusters.
        const double spared = craft_.retro / (4 * length(sideways(dock_.axis)) + tiny);
        const double most = std::min(2 * craft_.side, std::max(craft_.weak, spared));
        return dock_.carrying() + at_most(settle(craft_, -dock_.offset, dock_.drift, craft_.side), most);
    }

    /// In a port that turns, this is what the side thrusters can carry round with half of their thrust.
    double top_speed(Vec way) const {
        return std::min(craft_.top_speed_along(way), craft_.side / (4 * length(dock_.axis_rate) + tiny));
    }

    /// The acceleration that takes the ship to `height`, arriving at `final_speed`.
    Vec descent(double height, double final_speed) const {
        const double distance = dock_.height - height;
        const double top = top_speed(-dock_.axis);
        const double wanted = braking_speed(distance, craft_.retro, craft_.dead_time, final_speed);
        double push = (std::min(wanted, top) - dock_.sinking) / craft_.response;
        if (distance < 0 && final_speed == 0) {
            push = settle(craft_, distance * ahead, dock_.sinking * ahead, craft_.weak).z;
        } else if (wanted > final_speed && wanted < top) {
            push = follow_curve(craft_, dock_.sinking, wanted, craft_.retro);
        }
        // The main engine is used more gently, since the retro thrusters may be too weak to take back an overshoot.
        if (push > craft_.retro) push = (push + craft_.retro) / 2;
        return -std::clamp(push, -2 * (craft_.retro + craft_.weight), craft_.thrust.z) * dock_.axis;
    }

    const Craft& craft_;
    const Dock& dock_;
};

}  // namespace ace::drift
