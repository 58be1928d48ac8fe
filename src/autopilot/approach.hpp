// The way in to a port, sized for one pointing ship.
//
//      dock  mouth      break-off   nearest gate        restart
//   (----+-----+-----)------+------------+-----------------+-----> axis
//                 keep-out
//
// The final is flown inside a cone whose tip is at the mouth, and begins no nearer than the nearest gate. A ship that
// is not aimed by the break-off point must turn away. It then goes around, out to the restart range.
#pragma once

#include "autopilot/port.hpp"
#include "autopilot/ship.hpp"

namespace ace {

/// Radians: how far the ship may head into a moving port's drift. That is about a third of the port's tolerance, and
/// most of what a long hull can `tilt` in the slot.
inline double crab_angle(const ace_port& port, double tilt) {
    return std::min(0.36 * (port.facing_tolerance > 0 ? port.facing_tolerance : default_facing_tolerance), 0.75 * tilt);
}

/// The share of the port's contact speed that the ship aims to arrive with.
constexpr double contact_share = 0.75;

inline bool is_unsteady(const ace_port& port) {
    return dot(port.acceleration, port.acceleration) + dot(port.axis_rate, port.axis_rate) > 0;
}

/// The scale of the ship's margins near something of this size: nearly the smaller of that and its aiming distance.
inline double cushion_for(const Ship& ship, double size) {
    return size * ship.aiming_distance / (size + ship.aiming_distance);
}

struct Approach : Port {
    /// After failed `attempts`, the final is made longer.
    Approach(const Ship& ship, const ace_port& port, int attempts = 0)
        : Port(ship.frame, port, ship.limits.hull_radius, ship.limits.hull_box),
          up(ship.frame.direction(ship.swapped ? port.right : port.up)),
          right(ship.frame.direction(ship.swapped ? port.up : port.right)),
          swing(ship.frame.direction(port.axis_rate)),
          spin(ship.swapped ? -port.spin : port.spin),
          speed(length(sphere.velocity)),
          cushion(cushion_for(ship, sphere.radius) + speed * ship.reaction_time),
          slowest(std::max(ship.limits.least_speed, speed / crab_angle(port, facing))),
          contact_speed(port.contact_speed > 0 ? contact_share * port.contact_speed : never),
          stops(port.stop_at_dock != 0),
          upright(port.upright != 0),
          swapped(ship.swapped) {
        // With all the room of a very wide slot, the ship would still be turning inside it.
        room = std::min(room, sphere.radius / 6);
        const double for_angle = (ship.exact ? 1 : 0.5) * tuned.cone_room * std::max(room, 0.0);
        cone_slope = std::min(for_angle / (half_passage + tiny), tuned.cone_facing * facing);
        const double drift = length(across(sphere.velocity, axis));
        holds_speed = drift * ship.aiming_time > room / 4 || is_unsteady(port);
        // A crawling ship would be in the slot long enough for the wall to drift into it. And a throttle that is on or
        // off may ignore a wish for less than one step's gain.
        const double outruns_wall = drift * 2 * half_passage / (std::max(room, tiny) / 4);
        const double one_step = speed > 0 ? ship.limits.acceleration * ship.step : 0;
        slowest = std::max(slowest, std::min(std::max(outruns_wall, one_step), ship.limits.top_speed / 8));
        if (port.contact_speed > 0 || stops || is_unsteady(port)) {
            // The ship must come in gently, so it gives up the speed that it keeps for getting out of a port's way.
            chase = -dot(sphere.velocity, axis);
            const double keeping_up = drift / crab_angle(port, facing);
            const double closing = holds_speed ? std::min(contact_speed / 2, ship.limits.top_speed / 10) : 0;
            slowest = std::max(ship.limits.least_speed, std::max(chase, 0.0) + std::max(keeping_up, closing));
        }

        const double crawl = std::min(slowest, ship.limits.top_speed);
        const double guard = tuned.guard * cushion;
        const double guarded = sphere.radius + guard;
        const double swerve = root(guarded * (guarded + 2 * ship.turn_radius(crawl))) - guarded +
                              crawl * (ship.reaction_time + ship.hitch) + speed * ship.quarter_turn_time();
        // An imperfect host's ship aims and then rolls level, where an exact host's does both at once.
        const double final_length = guard + (ship.exact ? 1 : 2) * tuned.shortest_final * ship.aiming_time * crawl;
        break_off = half_passage + guard + swerve;
        // After a failed attempt, an imperfect host's ship also leaves itself more aiming times for what is left.
        time_in_hand = ship.exact ? 0 : attempts * ship.aiming_time / 2;
        corridor = break_off + final_length + sphere.radius;
        nearest_gate = break_off + (1 + attempts / 2.0) * final_length;
        // A half turn leaves the ship two radii off the axis, and it needs as much again to get back.
        restart_range = 1.5 * nearest_gate + 4 * ship.turn_radius(crawl) + cushion;
        furthest_gate = nearest_gate + tuned.furthest_gate * ship.aiming_distance;
    }

    /// Keeps the whole approach within `headroom` of the mouth, because something lies across the axis there.
    void fit_within(double headroom) {
        restart_range = std::min(restart_range, std::max(headroom - sphere.radius, corridor));
        nearest_gate = std::min(nearest_gate, restart_range - sphere.radius);
        furthest_gate = std::clamp(headroom / 2, nearest_gate, std::max(furthest_gate, nearest_gate));
    }

    /// The range from which a final may begin.
    double longest_final(const Ship& ship) const { return nearest_gate + ship.aiming_distance; }

    /// How far behind the mouth a ship may be and still count as in the slot.
    double depth() const { return std::max(sphere.radius / 2, half_passage + room); }

    /// The highest speed from which the ship can be down to its slowest within `distance` of the port's own frame.
    double speed_to_crawl_within(const Ship& ship, double distance) const {
        const double unhurried = std::max(std::max(distance, room) / (time_in_hand + tiny), slowest - chase);
        return chase + std::min(ship.speed_to_slow_within(distance, slowest - chase), unhurried);
    }

    /// Whether a place is in the cone, if that were `widening` times as wide. Inside the sphere, the cone is the slot.
    bool in_cone(const Place& place, double widening = 1) const {
        if (place.along < half_passage) return place.along > -depth() && place.across < widening * room;
        return place.across < widening * (cone_slope * place.along + room / 8);
    }

    bool in_slot(const Place& place) const { return place.along < half_passage && in_cone(place); }

    double braking_point() const {
        return holds_speed ? nearest_gate : break_off + tuned.braking_point * (nearest_gate - break_off);
    }

    /// The heading that makes good a track, as seen from the port, although the port drifts.
    Vec heading_for(Vec track, double own_speed) const {
        if (speed == 0) return track;
        const Vec sideways = across(sphere.velocity, track);
        // A ship that is well below its slowest is about to speed up. One just below may never, if its throttle is
        // coarse.
        const double expected = std::max(own_speed, 0.625 * slowest);
        return unit(sideways + root(square(expected) - dot(sideways, sideways)) * track);
    }

    Vec up, right;
    Vec swing;  ///< The velocity of the tip of `axis`, for a port that turns.
    double spin;
    double speed;  ///< The port's.
    double cushion;
    double slowest;    ///< The least speed at which the ship can both face the slot and keep up with the port.
    double chase = 0;  ///< For a gentle arrival: how fast the port moves away along its axis.
    double contact_speed;
    bool stops, upright, swapped;
    double time_in_hand;  ///< The least time that the way to the braking point should take, at the present speed.
    double cone_slope;
    /// A change of speed changes the heading that keeps up with a drifting port. If the drift is large enough for that
    /// to spoil the aim, the final is flown at the slowest speed throughout.
    bool holds_speed;

    // Distances from the mouth.
    double break_off, nearest_gate, furthest_gate, restart_range;
    double corridor;  ///< The part of the axis that must be free of obstacles.
};

/// Why this ship could never dock at this port, or leave it, or ACE_STATUS_OK.
inline ace_status check_fit(const Ship& ship, const Approach& approach, bool leaving = false) {
    if (approach.room <= 0) return ACE_STATUS_SHIP_TOO_BIG;
    if (std::abs(approach.spin) > ship.limits.roll.rate) return ACE_STATUS_SPIN_TOO_FAST;
    if (approach.slowest > ship.limits.top_speed) return ACE_STATUS_PORT_TOO_FAST;
    if (leaving) return ACE_STATUS_OK;
    const double at_rest = approach.room / ship.aiming_time / 100;
    // A key may leave the speed up to one step's gain too high.
    const double gentle = approach.contact_speed / contact_share - ship.limits.acceleration * ship.step;
    const double allowed = approach.stops ? at_rest : std::max(gentle, approach.contact_speed);
    return approach.slowest - approach.chase > allowed ? ACE_STATUS_SHIP_TOO_FAST : ACE_STATUS_OK;
}

/// Twice the time of a go-around that flies `way_out` out and back, during which a healthy ship comes no nearer.
inline double patience(const Ship& ship, double way_out) {
    const ace_limits& limits = ship.limits;
    const double turning = 2 * pi * ship.time_per_radian + 4 * ship.aiming_time;
    const double throttling = limits.top_speed * (1 / limits.acceleration + 1 / limits.braking);
    return 2 * (turning + throttling + 4 * way_out / limits.top_speed);
}

}  // namespace ace
