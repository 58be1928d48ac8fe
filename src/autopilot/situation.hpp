// Everything that one decision depends on, gathered in the ship's frame.
#pragma once

#include <optional>

#include "autopilot/approach.hpp"
#include "autopilot/avoidance.hpp"
#include "autopilot/leaving.hpp"
#include "autopilot/turning_port.hpp"

namespace ace {

struct Situation {
    Situation(const ace_input& input, const ace_memory& memory, Host host)
        : ship(input, host, std::max(input.time_step, memory.long_step),
               memory.task == ACE_PHASE_ENTER || memory.task == ACE_PHASE_IDLE),
          hazards(ship.quarter_turn_time()),
          has_hitched(memory.has_hitched != 0),
          keys_stick(has_hitched && memory.keys.step > 0),
          leaving(input.port != nullptr && input.leaving != 0),
          port_is_unsteady(input.port != nullptr && is_unsteady(*input.port)) {
        const auto [roll, pitch, yaw, speed] = memory.commanded;
        ship.last = {roll, pitch, yaw, std::max({speed, memory.wanted[3], ship.now.speed})};
        if (!ship.exact && memory.task != ACE_PHASE_IDLE)
            ship.steady_speed = memory.steady_speed + (ship.now.speed - memory.steady_speed) / 16;
        if (input.port != nullptr) {
            add_port(*input.port, memory);
            has_left = leaving && (memory.has_left != 0 || !is_in_corridor(*approach, place));
        }
        if (input.port == nullptr || leaving) search_point = ship.frame.point(input.search_point);
        stays_near = leaving && approach->sphere.nearest(search_point).gap < approach->cushion;
        for (std::size_t i = 0; i < input.obstacle_count; ++i) {
            add_obstacle({ship.frame, input.obstacles[i], ship.hull}, static_cast<ptrdiff_t>(i));
        }
    }

    /// A course, in the terms that avoidance takes.
    Wish wish_for(const Course& course) const {
        const ace_limits& limits = ship.limits;
        const Vec velocity = std::clamp(course.speed, limits.least_speed, limits.top_speed) * course.heading;
        // The course's length is as seen from the port, which may be coming to meet the ship.
        const bool drifts = approach && approach->speed > 0;
        const double stretch = drifts ? length(velocity) / (length(velocity - approach->sphere.velocity) + tiny) : 1;
        return {velocity,
                std::min(stretch, 2.0) * course.distance,
                ship.now.speed * ahead,
                limits.least_speed,
                limits.top_speed,
                ship.traffic_time(),
                ship.is_flat()};
    }

    /// The hazards that the route from `from` must be bent round. In front of the port the route keeps clear of it by
    /// itself, and must be let in.
    std::span<const Hazard> in_way_from(const Place& from) const {
        const bool in_front = approach && (from.along >= approach->half_passage || approach->in_slot(from));
        return in_front ? hazards.obstacles() : hazards.all();
    }

    Ship ship;
    std::optional<Approach> approach;  ///< If a port is known.
    Place place{};                     ///< The ship's, about that port.
    Vec search_point{};                ///< If none is.
    Hazards hazards;
    Verdict verdict;
    bool has_hitched;  ///< The host has been seen to take a much longer step than it said.
    bool keys_stick;   ///< And it flies on keys, so that such a step holds a key down for all its length.
    bool leaving;
    bool has_left = false;    ///< It is leaving, and has been clear of the corridor.
    bool stays_near = false;  ///< It is leaving, but for a point in the port, so it goes to wait instead.
    bool port_is_unsteady;

private:
    void add_port(const ace_port& port, const ace_memory& memory) {
        if (port_is_unsteady) {
            approach.emplace(ship, leaving ? straightened(port, 0) : port_on_arrival(ship, port, memory.attempts),
                             memory.attempts);
        } else {
            approach.emplace(ship, port, memory.attempts);
        }
        place = approach->locate({});
        // From straight behind the port, the slightest noise would change the side by which the ship goes round.
        if (place.across < -place.along / 200) place.outward = unit_across({0, 1, 1}, approach->axis);
        const Shape sphere =
            port_is_unsteady ? Shape(ship.frame, {port.position, port.velocity, port.keep_out_radius, {}}, ship.hull)
                             : approach->sphere;
        hazards.add_port(sphere, tuned.guard * approach->cushion, tuned.berth * approach->cushion + ship.skid);
        verdict = {check_fit(ship, *approach, leaving)};
        if (verdict.status == ACE_STATUS_OK) verdict = verdict_of(port.clearance);
    }

    void add_obstacle(const Shape& shape, ptrdiff_t index) {
        // A host may list the station, or the ship itself, by mistake.
        if (approach && approach->encloses(shape)) return;
        if (shape.edge_count == 0 && dot(shape.centre, shape.centre) == 0) return;

        const double cushion = approach ? fit_approach_to(shape, index) : cushion_for(ship, ship.aiming_distance / 4);
        if (Hazard* hazard = hazards.add(shape, index)) {
            const double traffic_speed =
                approach && approach->speed > 0 ? length(shape.velocity - approach->sphere.velocity) : hazard->speed;
            const double widened = cushion + traffic_speed * ship.reaction_time;
            hazard->guard = tuned.guard * widened + ship.skid;
            hazard->berth = tuned.berth * widened + ship.skid;
            if (approach && shuts_off_final(*hazard)) hazard->open_end = approach->axis;
        }
    }

    /// Whether the ship is outside a wall such as a hangar's: one that is abreast of the port, and runs well out along
    /// its axis.
    bool shuts_off_final(const Hazard& hazard) const {
        const Shape& shape = hazard.shape;
        if (shape.edge_count < 2) return false;
        const Vec offset = shape.nearest(approach->mouth).core - approach->mouth;
        const double run = std::max(length(offset) / 2, approach->nearest_gate);
        return dot(offset, hazard.from_ship.core) < 0 && dot(offset, approach->axis) < approach->nearest_gate &&
               shape.nearest(approach->mouth + offset + run * approach->axis).gap < shape.radius + run / 8;
    }

    /// Makes the approach allow for an obstacle near the axis, and gives that obstacle's cushion. No margin depends on
    /// an obstacle's size, and none reaches the axis unless the obstacle blocks it.
    double fit_approach_to(const Shape& shape, ptrdiff_t index) {
        Approach& port = *approach;
        const double reach = std::max(port.restart_range, 2 * port.furthest_gate);
        const double from_mouth = shape.nearest(port.mouth).gap;
        if (from_mouth > reach + port.cushion) return port.cushion;

        // What is behind a ship that is already in front of the slot is not in its way.
        const double needed = port.in_cone(place, 2) && !leaving ? std::min(place.along, port.corridor) : port.corridor;
        const double drift = length(shape.velocity - port.sphere.velocity) * ship.reaction_time;
        const Verdict blocked = check_corridor(port, shape, index, needed, port.room);
        if (verdict.status == ACE_STATUS_OK) verdict = blocked;
        if (blocked.status != ACE_STATUS_OK || drift > port.room) return port.cushion;

        const Vec inner_end = port.dock + port.room * port.axis;
        Nearest beside = shape.nearest(inner_end, inner_end + reach * port.axis);
        if (beside.gap < port.room) {
            port.fit_within(from_mouth);
            beside = shape.nearest(inner_end, port.mouth + port.corridor * port.axis);
        } else if (const double along = dot(beside.core - port.mouth, port.axis);
                   along > 0 && along < place.along + shape.radius) {
            port.cone_slope = std::min(port.cone_slope, beside.gap / 2 / along);
        }
        return std::clamp(beside.gap, 0.0, port.cushion);
    }
};

}  // namespace ace
