// A drifting ship's call on the port's queue.
#include <dockit/ace.h>

#include "autopilot/drift_plan.hpp"

ace_clearance ace_drift_queue_request(ace_queue* queue, uint64_t ship, const ace_drift_input* input, double now) {
    using namespace ace;
    ace_clearance answer = ACE_CLEARANCE_WAIT;
    if (queue != nullptr && drift::check_input(input) == ACE_STATUS_OK && input->port != nullptr &&
        std::isfinite(now)) {
        // A ship's place does not depend on what is in its way.
        ace_drift_input alone = *input;
        alone.obstacle_count = 0;
        const drift::Plan plan(alone, {});
        const bool leaving = plan.task == drift::Task::leave;
        if (leaving && plan.has_left()) {
            answer = ACE_CLEARANCE_GRANTED;
        } else if (plan.check_fit(leaving) == ACE_STATUS_OK) {
            Pace pace = plan.pace();
            if (leaving) pace.range = plan.waiting_range() - length(plan.dock->port.dock);
            return request(*queue, ship, pace, 6 * plan.waiting_range(), now) ? ACE_CLEARANCE_GRANTED
                                                                              : ACE_CLEARANCE_WAIT;
        }
    }
    ace_queue_leave(queue, ship);
    return answer;
}
