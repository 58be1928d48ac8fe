// A drifting ship's planned path: the heading that it would take from each point in turn.
#include <dockit/ace.h>

#include "autopilot/drift_plan.hpp"

namespace ace::drift {
namespace {

std::size_t plan_path(const ace_drift_pilot& pilot, ace_drift_input input, std::span<Vec> points) {
    std::size_t count = 0;
    const auto add = [&](Vec point) { points[std::min(count++, points.size() - 1)] = point; };
    add(input.ship.position);
    if (points.size() == 1) return 1;

    const bool is_final = pilot.phase == ACE_PHASE_LINE_UP || pilot.phase == ACE_PHASE_ENTER;
    for (double near_enough = 0;;) {
        const Plan plan(input, pilot.memory);
        const Frame& frame = plan.craft.frame;
        const bool in_slot = plan.dock && plan.dock->is_in_slot();
        const bool docks = plan.task == Task::dock || (plan.task == Task::wait && in_slot);
        const double distance = length(plan.goal);
        if (near_enough == 0) near_enough = std::max(distance / 100, plan.guard);

        // Two places are kept for the end of the way.
        if (distance < near_enough || count + 2 >= points.size() || (docks && (in_slot || is_final))) {
            if (!docks || !(in_slot || pilot.phase == ACE_PHASE_ENTER)) add(frame.host_point(plan.goal));
            if (docks) add(frame.host_point(plan.dock->port.dock));
            return std::min(count, points.size());
        }
        // Each stride covers a share of the way that is left, so that the points crowd where the path bends.
        const Vec heading = route_to(plan.craft, plan.hazards, plan.goal).heading;
        const Vec stride = in_slot ? plan.dock->at_height(plan.dock->threshold) : distance / 10 * heading;
        input.ship.position = frame.host_point(stride);
        input.ship.velocity = frame.host_direction(plan.craft.carried + length(plan.craft.velocity) * unit(stride));
        add(input.ship.position);
    }
}

}  // namespace
}  // namespace ace::drift

size_t ace_drift_plan_path(const ace_drift_pilot* pilot, const ace_drift_input* input, ace_vec3* points,
                           size_t capacity) {
    if (pilot == nullptr || points == nullptr || capacity == 0 || ace::drift::check_input(input) != ACE_STATUS_OK)
        return 0;
    return ace::drift::plan_path(*pilot, *input, {points, capacity});
}
