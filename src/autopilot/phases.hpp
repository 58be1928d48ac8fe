// The one place where the phase changes.
#pragma once

#include "autopilot/final.hpp"
#include "autopilot/safety.hpp"

namespace ace {

constexpr bool is_final(ace_phase phase) { return phase == ACE_PHASE_LINE_UP || phase == ACE_PHASE_ENTER; }

/// Whether the ship is near enough to the axis, and faces the slot well enough, for a final to be worth considering.
inline bool is_facing_slot(const Ship& ship, const Approach& approach, const Place& place) {
    return approach.axis.z < -0.5 && place.along > -approach.depth() &&
           place.range < 2 * approach.longest_final(ship) && place.across < approach.room + std::abs(place.along) / 2;
}

/// To keep a ship on the boundary from dithering, it may stray further from a final than it could begin one from.
inline bool is_in_position(const Situation& now, const Approach& approach, const Final& final, ace_phase previous) {
    if (final.in_way != nullptr) return false;
    if (is_final(previous)) {
        return approach.in_cone(now.place, previous == ACE_PHASE_ENTER ? 1.5 : 1.25) &&
               final.aim.error.angle < 2 * tuned.entry_error;
    }
    return approach.in_cone(now.place) && final.aim.error.angle < tuned.entry_error &&
           now.place.range < approach.longest_final(now.ship);
}

/// Whether the ship could still miss the port itself, however narrowly.
inline bool can_turn_away(const Situation& now) { return can_escape(now.ship, now.hazards.all().first(1), 0); }

/// A ship that cannot turn back does better to go on, even if it has lost its aim or its turn in the queue. So does one
/// that could barely turn back, and would probably still fit the slot.
inline bool must_go_on(const Situation& now, const Final& final, ace_phase previous) {
    const Ship& ship = now.ship;
    if (now.approach->in_slot(now.place)) return true;
    if (previous != ACE_PHASE_ENTER && previous != ACE_PHASE_IDLE) return false;
    const bool slides_in = ship.run_on > 0 && previous == ACE_PHASE_ENTER &&
                           now.place.along - length(ship.slide) < now.approach->break_off;
    if (slides_in || !can_turn_away(now)) return true;
    return !ship.exact && final.in_way == nullptr && final.aim.is_within(1.5, true) &&
           !can_escape(ship, now.hazards.all(), 1);
}

/// The phase of a ship at `place` that is not on its final.
inline ace_phase phase_on_route(const Ship& ship, const Approach& approach, const Place& place, ace_phase previous) {
    // Too near the axis to turn onto it, and too near the slot for a final. One that faces away needs all of a final.
    const double tightest = ship.turn_radius(approach.slowest);
    const double final_length = approach.nearest_gate - approach.break_off;
    double too_near =
        approach.break_off + (approach.in_cone(place) ? 0 : std::clamp(tightest, final_length / 4, final_length));
    if (approach.axis.z > 0) too_near = approach.nearest_gate;
    const bool cramped = place.along > -approach.half_passage && place.along < too_near &&
                         place.across < approach.cushion / 2 + tightest;
    // The axis of a port that turns may swing away from the ship as fast as it flies out.
    const double way_out = approach.holds_speed ? std::max(place.along, place.range / 1.5) : place.along;
    if (previous == ACE_PHASE_GO_AROUND ? way_out < approach.restart_range : cramped) return ACE_PHASE_GO_AROUND;

    const double turn_range =
        approach.restart_range + 2 * ship.turn_radius(ship.limits.top_speed) + ship.aiming_distance / 2;
    return place.range < (previous == ACE_PHASE_TURN_IN ? 1.5 : 1) * turn_range ? ACE_PHASE_TURN_IN : ACE_PHASE_CRUISE;
}

/// What the ship should do next, in order of priority. `final` is there if the ship is facing the slot.
inline ace_phase next_phase(const Situation& now, const std::optional<Final>& final, ace_phase previous) {
    if (!now.approach) return ACE_PHASE_SEARCH;
    const Approach& approach = *now.approach;
    const Place& place = now.place;
    const bool may_dock = now.verdict.status == ACE_STATUS_OK;

    if (now.leaving) return may_dock || now.has_left || !approach.in_slot(place) ? ACE_PHASE_LEAVE : ACE_PHASE_HOLD;
    if (final) {
        const bool in_position = may_dock && is_in_position(now, approach, *final, previous);
        if (in_position && final->is_aimed(previous == ACE_PHASE_ENTER) && final->can_be_level())
            return ACE_PHASE_ENTER;

        if (check_fit(now.ship, approach) == ACE_STATUS_OK && must_go_on(now, *final, previous)) return ACE_PHASE_ENTER;
        // One that can stop can line up however near it is.
        if (in_position && (approach.slowest == 0 || place.along > approach.break_off)) return ACE_PHASE_LINE_UP;
    }
    if (approach.in_slot(place)) return ACE_PHASE_GO_AROUND;
    return may_dock ? phase_on_route(now.ship, approach, place, previous) : ACE_PHASE_HOLD;
}

/// The phase that the host is told of. A detour or an evasion interrupts the task without ending it.
constexpr ace_phase shown_phase(ace_phase task, bool diverted, bool evades) {
    if (evades) return ACE_PHASE_EVADE;
    return diverted && task != ACE_PHASE_HOLD && task != ACE_PHASE_GO_AROUND ? ACE_PHASE_DETOUR : task;
}

}  // namespace ace
