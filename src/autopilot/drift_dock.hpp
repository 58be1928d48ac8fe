// The port as a drifting ship sees it, and whether the ship could ever dock there.
//
//   centre   dock  mouth  rim    threshold     aim
//      +-------+-----+-----)---------+----------+-----> axis
//
// A height is a distance along the axis from the centre.
#pragma once

#include "autopilot/drift_steering.hpp"

namespace ace::drift {

struct Dock {
    Dock(const Craft& craft, const ace_port& stated, double guard)
        : stated(stated),
          port(craft.frame, stated, craft.limits.hull_radius, craft.limits.hull_box),
          centre(craft.in_plane(port.sphere.centre)),
          axis(unit(craft.in_plane(port.axis))),
          axis_rate(across(craft.direction(stated.axis_rate), axis)),
          height(-dot(centre, axis)),
          offset(-across(centre, axis)),
          aside(length(offset)),
          velocity(craft.velocity - height * axis_rate + dot(offset, axis_rate) * axis),
          sinking(-dot(velocity, axis)),
          drift(across(velocity, axis)),
          rim(port.sphere.radius),
          mouth(rim - port.half_passage),
          threshold(rim + 2 * guard + (craft.strafes ? 0 : run_in_length * stated.keep_out_radius)),
          room(std::min(port.room, rim / 2)) {}

    Vec at_height(double along) const { return centre + along * axis; }
    bool is_in_slot() const {
        const double half_slot = std::max(stated.slot_width, stated.slot_height) / 2;
        return dot(centre, centre) < square(rim) && height > -half_slot && aside < half_slot;
    }

    /// Whether a flat ship can be in the slot and level without leaving its plane.
    bool is_in_plane(const Craft& craft) const {
        const Vec normal = craft.frame.direction(craft.swapped ? stated.up : stated.right);
        const double level = angle_of(length({0, normal.y, normal.z}),
                                      stated.upright != 0 && craft.swapped ? normal.x : std::abs(normal.x));
        return std::abs(port.mouth.x) < port.room && level < std::min(port.level, port.facing);
    }

    /// The height that the route makes for.
    double aim() const {
        const double off = height > threshold ? aside : length(at_height(threshold));
        return threshold + aim_height * std::min(off, stated.keep_out_radius);
    }

    /// The acceleration that carries a ship on the axis round with a port that turns.
    Vec carrying() const { return -2 * sinking * axis_rate - height * dot(axis_rate, axis_rate) * axis; }

    const ace_port& stated;
    Port port;
    Vec centre, axis, axis_rate;
    double height;      ///< Of the ship.
    Vec offset;         ///< From the axis to the ship.
    double aside;       ///< The length of that.
    Vec velocity;       ///< As seen by someone who turns with the axis.
    double sinking;     ///< The part of that which is inward along the axis.
    Vec drift;          ///< The part that is across the axis.
    double rim, mouth;  ///< The heights at which the hull meets the keep-out sphere, and of the middle of the passage.
    double threshold;   ///< Where the ship stops until it is ready to enter.
    double room;        ///< How far from the axis it may be in the slot.
};

/// Pointing along the axis with the wings level, and turning with the port.
struct Attitude {
    Attitude(const Craft& craft, const Dock& dock, Vec nose)
        : nose(nose), facing_error(off_nose(nose)), rates(sideways(sign(dot(nose, dock.axis)) * dock.axis_rate)) {
        if (craft.flat || nose.z <= 0) return;
        const Vec up = craft.frame.direction(dock.stated.up);
        const Vec right = craft.frame.direction(dock.stated.right);
        roll = dock.stated.upright != 0 ? sign(up.x) * angle_of(std::abs(up.x), up.y) : slope_angle(up.x, up.y);
        rates.z = sign(right.x * up.y - right.y * up.x) * dock.stated.spin;
    }

    /// Whether the ship is within this share of the tolerances, and will still be when it has stopped turning.
    bool is_held(const Craft& craft, const Port& port, double share) const {
        const Vec excess = craft.rates - rates;
        const Vec swung = sideways(nose) - craft.overrun(sideways(excess), craft.swing);
        const double rolled = roll - craft.overrun(excess.z * ahead, planned_share * craft.torque.z).z;
        return std::max(facing_error, length(swung)) < share * port.facing &&
               std::max(std::abs(roll), std::abs(rolled)) < share * port.level;
    }

    Demand demand(ace_phase phase, Vec acceleration) const { return {phase, acceleration, nose, 0, roll, rates}; }

    Vec nose;
    double facing_error;
    Vec rates;
    double roll = 0;
};

/// The speed at which to reach the dock. With no limit, it is one that is quickly gained from the threshold.
inline double contact_speed(const Craft& craft, const Dock& dock) {
    if (dock.stated.stop_at_dock != 0) return 0;
    // In gravity the speed may be out by what the thrusters' error adds before the ship responds.
    const double aimed = contact_share * dock.stated.contact_speed;
    if (aimed > 0) return std::max(aimed - (1 - planned_share) * craft.weight * craft.response, aimed / 2);
    return root(craft.main * (dock.threshold - dock.stated.dock_distance)) / 2;
}

/// The main engine stops pushing at this speed, so that one more pulse of an on-off engine stays under `limit`.
inline double short_of(const Craft& craft, double limit) { return std::max(limit - craft.pulse, limit / 2); }

/// The share of each tolerance that a ship must keep within. It widens once met, so that the phase does not flicker.
inline double allowed_share(bool already_met) { return already_met ? (1 + tolerance_share) / 2 : tolerance_share; }

}  // namespace ace::drift
