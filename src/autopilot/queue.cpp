// The approach controller, which clears one ship at a time.
#include <dockit/ace.h>

#include "autopilot/holding.hpp"
#include "autopilot/progress.hpp"
#include "autopilot/validation.hpp"

namespace ace {
namespace {

std::span<ace_ticket> tickets(ace_queue& queue) {
    return {queue.tickets, std::min<std::size_t>(queue.count, ACE_QUEUE_CAPACITY)};
}

template <class Predicate>
void drop_if(ace_queue& queue, const Predicate& is_dropped) {
    const auto held = tickets(queue);
    if (!held.empty() && is_dropped(held.front())) queue.nearest = 0;
    queue.count = std::remove_if(held.begin(), held.end(), is_dropped) - held.begin();
}

/// Gives the ship a ticket at the back, unless the queue is full.
void join(ace_queue& queue, const ace_ticket& ticket) {
    if (queue.count < ACE_QUEUE_CAPACITY) queue.tickets[queue.count++] = ticket;
}

}  // namespace

bool request(ace_queue& queue, uint64_t ship, const Pace& pace, double joining_range, double now) {
    const ace_ticket renewed = {ship, now + pace.patience};
    drop_if(queue, [&](const ace_ticket& ticket) { return ticket.ship != ship && ticket.expires < now; });

    const auto held = tickets(queue);
    const auto own =
        std::find_if(held.begin(), held.end(), [&](const ace_ticket& ticket) { return ticket.ship == ship; });
    if (own != held.end()) {
        *own = renewed;
    } else if (pace.range < joining_range) {
        join(queue, renewed);
    } else {
        return held.empty();
    }

    if (queue.tickets[0].ship == ship && !is_making_way(queue.nearest, queue.deadline, pace, now)) {
        ace_queue_leave(&queue, ship);
        join(queue, renewed);
    }
    return queue.tickets[0].ship == ship;
}

}  // namespace ace

ace_clearance ace_queue_request(ace_queue* queue, uint64_t ship, const ace_input* input, double now) {
    using namespace ace;
    if (queue != nullptr && input != nullptr && input->port != nullptr && std::isfinite(now) &&
        check_input(*input) == ACE_STATUS_OK) {
        const Ship caller(*input, Host::imperfect, input->time_step);
        const Approach approach(caller, *input->port);
        const bool leaving = input->leaving != 0;
        const Place place = approach.locate({});
        if (leaving && !is_in_corridor(approach, place)) {
            ace_queue_leave(queue, ship);
            return ACE_CLEARANCE_GRANTED;
        }
        if (check_fit(caller, approach, leaving) == ACE_STATUS_OK) {
            const Pace pace = {leaving ? approach.corridor - place.along : length(approach.mouth),
                               patience(caller, approach.restart_range), caller.limits.top_speed};
            return request(*queue, ship, pace, 2 * Shell(caller, approach).outer, now) ? ACE_CLEARANCE_GRANTED
                                                                                       : ACE_CLEARANCE_WAIT;
        }
    }
    ace_queue_leave(queue, ship);
    return ACE_CLEARANCE_WAIT;
}

void ace_queue_leave(ace_queue* queue, uint64_t ship) {
    if (queue != nullptr) ace::drop_if(*queue, [&](const ace_ticket& ticket) { return ticket.ship == ship; });
}
