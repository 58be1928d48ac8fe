// Choosing a drifting ship's phase, and what that phase asks of it.
#pragma once

#include "autopilot/drift_line_up.hpp"
#include "autopilot/drift_plan.hpp"
#include "autopilot/drift_safety.hpp"

namespace ace::drift {

class Guidance {
public:
    Guidance(const Plan& plan, ace_phase previous)
        : plan_(plan), craft_(plan.craft), previous_(previous), route_(route_to(craft_, plan.hazards, plan.goal)) {}

    const Hazard* diverted_by() const { return route_.round; }

    Demand demand() const {
        if (plan_.task == Task::search) return travel(ACE_PHASE_SEARCH);
        const Dock& dock = *plan_.dock;
        if (plan_.task == Task::leave) return dock.is_in_slot() ? launch(dock) : travel(ACE_PHASE_LEAVE);
        return craft_.strafes ? dock_on_thrusters(dock) : dock_on_main(dock);
    }

private:
    Cruise cruise() const {
        return {craft_, route_, craft_.velocity - plan_.goal_velocity, plan_.dock ? -plan_.dock->axis : Vec{}};
    }

    ace_phase approach_phase() const { return route_.round != nullptr ? ACE_PHASE_DETOUR : ACE_PHASE_CRUISE; }

    /// To the goal, with no attitude to hold when there.
    Demand travel(ace_phase phase) const {
        const Cruise way = cruise();
        Demand demand = way.burn(phase).value_or(Demand{phase, way.glide(), {}});
        if (plan_.task == Task::wait || plan_.task == Task::leave) demand.phase = phase;
        return demand;
    }

    Demand dock_on_thrusters(const Dock& dock) const {
        const Attitude level(craft_, dock, -dock.axis);
        const LineUp line_up(craft_, dock);
        const bool can_stop = line_up.can_stop_outside();
        if (dock.is_in_slot() && plan_.verdict.status == ACE_STATUS_CORRIDOR_BLOCKED)
            return level.demand(ACE_PHASE_HOLD, line_up.along_axis(0));
        // A ship that can no longer stop goes on, even if it has lost its place in the queue.
        const bool is_aimed = dock.height > 0 && line_up.is_centred(1) && level.is_held(craft_, dock.port, 1);
        if (dock.is_in_slot() || (!can_stop && (previous_ == ACE_PHASE_ENTER || (is_aimed && is_slow_enough(dock)))))
            return level.demand(ACE_PHASE_ENTER, line_up.to_dock());
        if (plan_.task == Task::wait) return travel(ACE_PHASE_HOLD);

        const Cruise way = cruise();
        const auto burn = way.burn(approach_phase());
        const bool was_lining_up = previous_ == ACE_PHASE_LINE_UP || previous_ == ACE_PHASE_ENTER;
        const double above = dock.height - dock.rim;
        const bool lines_up = was_lining_up ? above > 0 && level.facing_error < 2 * burn_slack
                                            : can_stop && level.facing_error < burn_slack && above > dock.aside / 4 &&
                                                  (!burn || dock.aside < dock.room) && route_.distance < dock.rim;
        if (!lines_up || (route_.round != nullptr && route_.round->index != ACE_NO_OBSTACLE))
            return burn.value_or(level.demand(approach_phase(), way.glide()));

        const double share = allowed_share(previous_ == ACE_PHASE_ENTER);
        const bool is_ready = line_up.will_be_centred(share) && level.is_held(craft_, dock.port, share);
        return is_ready ? level.demand(ACE_PHASE_ENTER, line_up.to_dock())
                        : level.demand(ACE_PHASE_LINE_UP, line_up.to_threshold());
    }

    /// Whether the retro thrusters can bring the ship down to the port's contact speed by the dock.
    bool is_slow_enough(const Dock& dock) const {
        const double limit = dock.stated.stop_at_dock != 0 ? 0 : or_never(dock.stated.contact_speed);
        const double distance = dock.height - dock.stated.dock_distance;
        return dock.sinking <= braking_speed(distance, craft_.strafes ? craft_.retro : 0, craft_.response, limit);
    }

    Demand dock_on_main(const Dock& dock) const {
        const Attitude level(craft_, dock, -dock.axis);
        const RunIn run_in(craft_, dock);
        const bool is_cleared = plan_.task == Task::dock;
        const bool was_entering = previous_ == ACE_PHASE_ENTER;
        if (dock.is_in_slot() || (was_entering && is_cleared && run_in.stays_in_cone(0, 1))) return run_in.enter(level);
        const bool was_lining_up = previous_ == ACE_PHASE_LINE_UP;
        const bool is_aimed = was_lining_up ? run_in.is_on_course() || run_in.can_steer(0, 2)
                                            : run_in.is_on_course() && level.is_held(craft_, dock.port, 1);
        // A ship that can no longer stop goes on, even if it has lost its place in the queue.
        if (was_entering || (is_aimed && is_slow_enough(dock))) {
            const Hazard* blocker = Safety(craft_, plan_.hazards.all()).blocks_stop({}, craft_.response, 1);
            if (blocker != nullptr && blocker->index == ACE_NO_OBSTACLE) return run_in.enter(level);
        }
        if (!is_cleared) return travel(ACE_PHASE_HOLD);

        const double share = allowed_share(was_lining_up);
        const double coast = 2 * std::max(dock.sinking, 0.0) * craft_.flip_time;
        const bool is_near = was_lining_up || dock.height < 2 * dock.threshold - dock.rim + coast;
        if (route_.round == nullptr && is_near) {
            const double turning = craft_.time_to_point(level.nose, dock.port.facing / 2);
            const double time = turning + (was_lining_up ? 0 : run_in.levelling_time());
            if (run_in.stays_in_cone(time, share) && run_in.can_steer(time, share)) {
                const bool is_ready = level.is_held(craft_, dock.port, tolerance_share);
                return is_ready ? run_in.enter(level) : level.demand(ACE_PHASE_LINE_UP, craft_.unpowered);
            }
        }
        return travel(approach_phase());
    }

    /// Out of the slot. A ship with thrusters backs out if it faces inward, and any other turns round first.
    Demand launch(const Dock& dock) const {
        const bool backs_out = craft_.strafes && dock.axis.z < 0;
        const Attitude level(craft_, dock, backs_out ? -dock.axis : dock.axis);
        const bool is_under_way = previous_ == ACE_PHASE_LEAVE;
        const bool may_go = plan_.verdict.status == ACE_STATUS_OK || (is_under_way && !craft_.strafes);
        const bool goes = may_go && (is_under_way || level.is_held(craft_, dock.port, tolerance_share));
        // The ship can stop within half of the way to where others wait.
        const double clear = plan_.waiting_range() / 4;
        const double speed =
            std::min(braking_speed(clear, craft_.main, craft_.flip_time), craft_.top_speed_along(dock.axis));
        if (craft_.strafes)
            return level.demand(goes ? ACE_PHASE_LEAVE : ACE_PHASE_HOLD,
                                LineUp(craft_, dock).along_axis(goes ? speed : 0));
        const RunIn run_in(craft_, dock);
        return goes ? run_in.leave(level, speed) : run_in.hover(level);
    }

    const Plan& plan_;
    const Craft& craft_;
    ace_phase previous_;
    Route route_;
};

}  // namespace ace::drift
