// A port as one ship sees it: how the hull fits the slot, and what lies in front of it. Nothing here depends on how the
// ship flies.
//
//   centre   dock  mouth  keep-out
//      +-------+-----+-----)--------------------> axis
#pragma once

#include <span>

#include "autopilot/shape.hpp"

namespace ace {

constexpr double default_facing_tolerance = 26 * pi / 180;
constexpr double default_level_tolerance = 34 * pi / 180;

/// The radius of a ball round a hull.
inline double hull_reach(double radius, ace_box box) {
    return radius + length({box.width, box.height, box.length}) / 2;
}

/// A point's place about the port's axis, measured from the mouth.
struct Place {
    double along, across, range;
    Vec outward;  ///< The unit vector from the axis toward the point.
};

/// In the ship's frame.
struct Port {
    Port(const Frame& frame, const ace_port& port, double hull, ace_box box = {})
        : sphere(frame, {port.position, port.velocity, port.keep_out_radius, {}}, hull_reach(hull, box)),
          axis(frame.direction(unit(port.axis))),
          room(std::min(port.slot_width - box.width, port.slot_height - box.height) / 2 - hull),
          half_passage((sphere.radius - port.dock_distance) / 2),
          dock(sphere.centre + port.dock_distance * axis),
          mouth(dock + half_passage * axis),
          facing(port.facing_tolerance > 0 ? port.facing_tolerance : default_facing_tolerance),
          level(port.level_tolerance > 0 ? port.level_tolerance : default_level_tolerance) {
        // A box's corners swing out as it tilts, so half of the room goes to that, and the tolerances shrink to suit.
        const double span = std::max(box.width, box.height);
        if (span + box.length == 0 || room <= 0) return;
        room /= 2;
        level = std::min(level, room / (span + tiny));
        facing = std::min(facing, room / (box.length + tiny));
    }

    /// For a point on the axis, `outward` is the way that the ship is pointing.
    Place locate(Vec point) const {
        const Vec offset = point - mouth;
        const double along = dot(offset, axis);
        const double range_squared = dot(offset, offset);
        return {along, root(range_squared - square(along)), std::sqrt(range_squared),
                unit_across(offset + 1e-6 * sphere.radius * ahead, axis)};
    }

    /// Whether an obstacle is only the station itself, which a host may list by mistake.
    bool encloses(const Shape& shape) const {
        constexpr double rounding = 1.01;
        double reach = square(shape.radius);
        for (int i = 0; i < shape.edge_count; ++i) reach += square(shape.edges[i].half_length);
        const Vec offset = shape.centre - sphere.centre;
        return dot(offset, offset) < square(sphere.radius) &&
               length(offset) + std::sqrt(reach) < rounding * sphere.radius && shape.nearest(sphere.centre).gap < 0;
    }

    Shape sphere;  ///< The keep-out sphere, grown by the hull.
    Vec axis;      ///< Out through the slot.
    double room;   ///< How far from the axis the ship may be in the slot. It does not fit unless this is above 0.
    double half_passage;   ///< Half the way from the keep-out sphere to the dock.
    Vec dock;              ///< Where the ship has docked.
    Vec mouth;             ///< The middle of that passage, which the ship aims at.
    double facing, level;  ///< The tolerances, in radians.
};

/// Why a ship may not dock, or ACE_STATUS_OK.
struct Verdict {
    ace_status status = ACE_STATUS_OK;
    ptrdiff_t obstacle = ACE_NO_OBSTACLE;
};

inline Verdict verdict_of(ace_clearance clearance) {
    if (clearance == ACE_CLEARANCE_REFUSED) return {ACE_STATUS_PORT_HOSTILE};
    return {clearance == ACE_CLEARANCE_WAIT ? ACE_STATUS_QUEUED : ACE_STATUS_OK};
}

/// Whether an obstacle is within `margin` of the axis, between the dock and `reach` beyond the mouth.
inline Verdict check_corridor(const Port& port, const Shape& shape, ptrdiff_t index, double reach, double margin) {
    // The margin is to the side and not behind the dock, where the ground or a hangar's wall may be.
    const Vec inner_end = port.dock + margin * port.axis;
    const double span = std::max(reach + port.half_passage - margin, 0.0);
    if (shape.nearest(inner_end, inner_end + span * port.axis).gap >= margin) return {};
    const bool buries_port = shape.nearest(port.dock).gap < 0 && shape.nearest(port.sphere.centre).gap < 0;
    return {buries_port ? ACE_STATUS_PORT_IN_OBSTACLE : ACE_STATUS_CORRIDOR_BLOCKED, index};
}

/// The way to the nearest point at which a ship may wait: from `inner` to `outer` from the mouth, and clear of the
/// axis.
inline Vec way_to_wait(const Port& port, const Place& place, double inner, double outer) {
    const Vec from_mouth = unit(place.along * port.axis + place.across * place.outward);
    const double radial = std::clamp(place.range, inner, outer) - place.range;
    const double sideways = place.along > 0 ? std::max(inner - place.across, 0.0) : 0;
    return radial * from_mouth + sideways * place.outward;
}

}  // namespace ace
