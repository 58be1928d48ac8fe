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
    bool is_centred(double share) const { return std::max(dock_.aside, length(stopping_point())) < share * dock_.room; }

    /// Whether the ship would be within this share of the slot's room by the rim, if it set off down the slot now.
    bool will_be_centred(double share) const {
        const double room = share * dock_.room;
        if (dock_.aside < room) return is_centred(share);
        const Vec outward = unit(dock_.offset);
        // The ship may stop short of the axis, since it will then go on closing, but it must not overshoot.
        const Vec stop = stopping_point();
        if (length(stop - std::clamp(dot(stop, outward), 0.0, dock_.aside) * outward) >= room) return false;
        // It must get within the room sooner than full thrust could take it to the rim.
        const double closing = -dot(dock_.drift, outward);
        const double mean_closing =
            (closing + std::min(closing, braking_speed(room, craft_.side, craft_.dead_time))) / 2;
        const double above = dock_.height - dock_.rim;
        const double fastest = root(square(dock_.sinking) + 2 * craft_.thrust.z * above);
        return (dock_.aside - room) * (dock_.sinking + fastest) / 2 < above * mean_closing;
    }

    /// This and the next two give the acceleration to ask for.
    Vec to_threshold() const { return centring() + descent(dock_.threshold, 0); }

    /// A ship that is to rest at the dock goes a little past it, so that the host sees it arrive, but not so far
    /// that it crosses the dock above the contact speed.
    Vec to_dock() const {
        const double gentle = or_never(dock_.stated.contact_speed) * craft_.response;
        const double past = dock_.stated.stop_at_dock != 0
                                ? std::min({dock_.room / 8, (craft_.radius + dock_.rim / 64) / 8, gentle})
                                : 0;
        // Any drift that is left counts toward the speed of contact.
        const double contact = root(square(contact_speed(craft_, dock_)) - dot(dock_.drift, dock_.drift));
        return centring() + descent(dock_.stated.dock_distance - past, contact);
    }

    /// Along the axis at `speed`, which is positive outward.
    Vec along_axis(double speed) const {
        const double wanted = clamp_size(speed, top_speed(dock_.axis));
        return centring() + clamp_size((wanted + dock_.sinking) / craft_.dead_time, craft_.main) * dock_.axis;
    }

private:
    /// While the nose is off the axis, the retro thrusters must cancel part of a sideways push, which limits that push.
    double most_sideways() const {
        return std::max(craft_.weak, craft_.retro / (4 * length(sideways(dock_.axis)) + tiny));
    }

    /// The offset at which the ship would come to rest if it cancelled its drift now.
    Vec stopping_point() const {
        const double braking = std::min(craft_.side, most_sideways());
        return dock_.offset + (craft_.response + length(dock_.drift) / (2 * braking)) * dock_.drift;
    }

    /// The acceleration that brings the ship onto the axis and keeps it there.
    Vec centring() const {
        const double most = std::min(2 * craft_.side, most_sideways());
        return dock_.carrying() + at_most(settle(craft_, -dock_.offset, dock_.drift, craft_.side), most);
    }

    /// In a port that turns, a faster ship would need over half of its side thrust to follow the axis round.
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
        if (push > 0 && final_speed > 0)
            push = std::clamp((short_of(craft_, wanted) - dock_.sinking) / craft_.response, 0.0, push);
        // The main engine is used more gently, since the retro thrusters may be too weak to take back an overshoot.
        const double gain = std::max(craft_.response / craft_.burn_time / 2, craft_.retro / craft_.main);
        if (push > craft_.retro) push = craft_.retro + std::min(gain, 0.5) * (push - craft_.retro);
        return -std::clamp(push, -2 * (craft_.retro + craft_.weight), craft_.thrust.z) * dock_.axis;
    }

    const Craft& craft_;
    const Dock& dock_;
};

}  // namespace ace::drift
