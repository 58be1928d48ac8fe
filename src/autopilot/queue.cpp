// The approach controller, which clears one ship at a time.
#include <dockit/ace.h>

#include "autopilot/holding.hpp"
#include "autopilot/validation.hpp"

namespace ace {
namespace {

/// The cleared ship is making way while its range keeps falling to this share of its least so far.
constexpr double progress_share = 0.9;
/// Ships join the queue within this many times the range at which they would wait.
constexpr double calling_range = 2;

/// Twice the time that a go-around takes, during which a healthy ship comes no nearer.
double patience(const Ship& ship, const Approach& approach) {
    const ace_limits& limits = ship.limits;
    const double turning = 2 * pi * ship.time_per_radian + 4 * ship.aiming_time;
    const double throttling = limits.top_speed * (1 / limits.acceleration + 1 / limits.braking);
    return 2 * (turning + throttling + 4 * approach.restart_range / limits.top_speed);
}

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

/// Notes the cleared ship's range, and says whether it is still making way.
bool is_making_way(ace_queue& queue, double range, double now, double allowed_until) {
    if (queue.nearest == 0 || range < progress_share * queue.nearest) {
        queue.nearest = range + tiny;
        queue.deadline = allowed_until;
    }
    return now <= queue.deadline;
}

/// Whether the ship is cleared.
bool request(ace_queue& queue, uint64_t id, const Ship& ship, const Approach& approach, double now) {
    const ace_ticket renewed = {id, now + patience(ship, approach)};
    const double range = length(approach.mouth);
    drop_if(queue, [&](const ace_ticket& ticket) { return ticket.ship != id && ticket.expires < now; });

    const auto held = tickets(queue);
    const auto own =
        std::find_if(held.begin(), held.end(), [&](const ace_ticket& ticket) { return ticket.ship == id; });
    if (own != held.end()) {
        *own = renewed;
    } else if (range < calling_range * Shell(ship, approach).outer) {
        join(queue, renewed);
    } else {
        return held.empty();
    }

    if (queue.tickets[0].ship == id && !is_making_way(queue, range, now, renewed.expires)) {
        ace_queue_leave(&queue, id);
        join(queue, renewed);
    }
    return queue.tickets[0].ship == id;
}

}  // namespace
}  // namespace ace

ace_clearance ace_queue_request(ace_queue* queue, uint64_t ship, const ace_input* input, double now) {
    using namespace ace;
    if (queue != nullptr && input != nullptr && input->port != nullptr && std::isfinite(now) &&
        check_input(*input) == ACE_STATUS_OK) {
        const Ship caller(*input);
        const Approach approach(caller, *input->port);
        if (check_fit(caller, approach) == ACE_STATUS_OK) {
            return request(*queue, ship, caller, approach, now) ? ACE_CLEARANCE_GRANTED : ACE_CLEARANCE_WAIT;
        }
    }
    ace_queue_leave(queue, ship);
    return ACE_CLEARANCE_WAIT;
}

void ace_queue_leave(ace_queue* queue, uint64_t ship) {
    if (queue != nullptr) ace::drop_if(*queue, [&](const ace_ticket& ticket) { return ticket.ship == ship; });
}
