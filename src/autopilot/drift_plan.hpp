// What a drifting ship is to do now: search, wait, leave or dock, and so where it is making for and what is in the way.
#pragma once

#include "autopilot/drift_cruise.hpp"
#include "autopilot/drift_run_in.hpp"
#include "autopilot/progress.hpp"

namespace ace::drift {

enum class Task : unsigned char { search, wait, leave, dock };

class Plan {
public:
    Plan(const ace_drift_input& input, const ace_drift_memory& memory)
        : craft(input, memory), guard(guard_for(craft, input.port)), hazards(craft.flip_time + craft.dead_time) {
        goal = craft.in_plane(craft.frame.point(input.search_point));
        if (input.port != nullptr) {
            dock.emplace(craft, *input.port, guard);
            choose_task(input, memory.fault);
            add(dock->port.sphere, ACE_NO_OBSTACLE);
        }
        for (std::size_t i = 0; i < input.obstacle_count; ++i) {
            const Shape shape(craft.frame, input.obstacles[i], craft.radius);
            if (!dock || !dock->port.encloses(shape)) add(shape, static_cast<ptrdiff_t>(i));
        }
    }
    Plan(const Plan&) = delete;
    Plan& operator=(const Plan&) = delete;

    /// Ships wait no nearer to the mouth than this, which leaves room for one that swings wide on its way in.
    double waiting_range() const { return dock->threshold + 4 * berth_guards * guard; }

    /// Whether a ship that is leaving has got out of the way of the next.
    bool has_left() const { return length(dock->port.mouth) > waiting_range() / 2 && !dock->is_in_slot(); }

    Pace pace() const {
        const double size = dock ? dock->rim : guard;
        const double creeping = dock && contact_speed(craft, *dock) > 0 ? size / contact_speed(craft, *dock) : 0;
        const double crossing = root(size / (craft.strafes ? craft.weak : craft.main));
        const double top_speed = std::min(or_never(craft.limits.top_speed), craft.main / (craft.limits.drag + tiny));
        const double stopping = length(craft.velocity) / craft.main;
        const double patience = 32 * craft.flip_time + 8 * (crossing + stopping + size / top_speed) + creeping;
        const double range = task == Task::dock || task == Task::wait ? length(dock->port.dock) : length(goal);
        return {range, patience, std::min(craft.main * patience / 8, top_speed)};
    }

    /// Why this ship could never use this port, or ACE_STATUS_OK.
    ace_status check_fit(bool leaving) const {
        const ace_port& port = dock->stated;
        if (dock->room <= 0) return ACE_STATUS_SHIP_TOO_BIG;
        // A ship that rolls too far before its thrusters answer could not aim them.
        const double top_spin = std::min(contact_share * craft.top_rates.z, pi / 4 / craft.lag);
        if (std::abs(port.spin) > (craft.flat ? 0 : top_spin)) return ACE_STATUS_SPIN_TOO_FAST;
        if (!craft.can_hover() || (craft.flat && !dock->is_in_plane(craft))) return ACE_STATUS_THRUST_TOO_WEAK;
        if (leaving)
            return craft.strafes || RunIn(craft, *dock).can_leave() ? ACE_STATUS_OK : ACE_STATUS_THRUST_TOO_WEAK;

        const double turning = length(dock->axis_rate);
        const double mouth_speed = length(craft.carried + dock->threshold * dock->axis_rate);
        const bool outruns = mouth_speed > contact_share * or_never(craft.limits.top_speed) ||
                             turning > tolerance_share * craft.top_swing ||
                             square(turning) * dock->threshold > (craft.strafes ? craft.weak : craft.main) / 4;
        if (outruns) return ACE_STATUS_PORT_TOO_FAST;
        return craft.strafes || RunIn(craft, *dock).is_possible() ? ACE_STATUS_OK : ACE_STATUS_THRUST_TOO_WEAK;
    }

    Craft craft;
    double guard;  ///< The gap that the safety stage keeps.
    std::optional<Dock> dock;
    Task task = Task::search;
    Verdict verdict;
    Vec goal;
    Vec goal_velocity{};
    Hazards hazards;  ///< With the port's sphere among them, unless many obstacles are nearer.

private:
    /// The gap grows with how far the ship can stray before it responds. A ship with no size still keeps one.
    static double guard_for(const Craft& craft, const ace_port* port) {
        const double size = std::max(craft.radius, port != nullptr ? port->keep_out_radius / 64 : 0);
        return guard_hulls * size + (craft.weight + craft.main / 64) * square(craft.response);
    }

    Verdict check_way(const ace_drift_input& input) const {
        if (const ace_status misfit = check_fit(input.leaving != 0); misfit != ACE_STATUS_OK) return {misfit};
        Verdict found = verdict_of(input.port->clearance);
        // What is behind a ship that is on its way in does not block it.
        const bool is_inbound = input.leaving == 0 && dock->height > 0 && dock->aside < dock->room;
        const double reach = (is_inbound ? std::min(dock->threshold, dock->height) : dock->threshold) - dock->mouth;
        for (std::size_t i = 0; i < input.obstacle_count && found.status == ACE_STATUS_OK; ++i) {
            const Shape shape(craft.frame, input.obstacles[i], craft.radius);
            if (dock->port.encloses(shape)) continue;
            found = check_corridor(dock->port, shape, static_cast<ptrdiff_t>(i), reach, guard);
        }
        return found;
    }

    void choose_task(const ace_drift_input& input, ace_status fault) {
        const double inner = waiting_range();
        const bool leaving = input.leaving != 0;
        if (!leaving || dock->is_in_slot()) verdict = fault != ACE_STATUS_OK ? Verdict{fault} : check_way(input);
        task = leaving ? Task::leave : verdict.status == ACE_STATUS_OK ? Task::dock : Task::wait;
        if (task == Task::dock) {
            goal = dock->at_height(dock->aim());
            goal_velocity = dock->aim() * dock->axis_rate;
        } else if (task == Task::wait || length(goal - dock->port.mouth) < inner) {
            goal = craft.in_plane(way_to_wait(dock->port, dock->port.locate({}), inner, 3 * inner));
        }
    }

    void add(Shape shape, ptrdiff_t index) {
        shape.velocity = craft.in_plane(shape.velocity) - craft.carried;
        Hazard* hazard = hazards.add(shape, index);
        if (hazard == nullptr) return;
        // A fast ship keeps further off, the more so if it is slow to turn. But no margin may cover the goal.
        const double speed = length(craft.velocity - shape.velocity);
        const double from_goal = shape.nearest(goal).gap;
        const double straying = std::max(speed * craft.response, std::min(speed * craft.burn_time, from_goal));
        hazard->guard = guard + std::clamp(hazard->from_ship.gap / 4, 0.0, straying) / berth_guards;
        const double narrowest = task == Task::dock ? hazard->guard : 2 * hazard->guard;
        hazard->berth = std::clamp(0.9 * from_goal, narrowest, berth_guards * hazard->guard);
    }
};

/// The first thing that makes the input unusable, or ACE_STATUS_OK.
ace_status check_input(const ace_drift_input* input);

}  // namespace ace::drift
