#include "autopilot/float_traffic.hpp"

#include <algorithm>

namespace host {
namespace {

bool is_present(const Caller& caller) { return caller.verdict == Verdict::flying && !caller.gone; }
bool is_under_way(const Caller& caller) { return is_present(caller) && !caller.stalled; }

}  // namespace

Traffic::Traffic(const Trial& trial, int count, bool convoy, std::uint64_t seed) : trial_(trial) {
    Random random(seed);
    const Vec bearing = random.direction();
    const double range = 60 * trial.port.keep_out_radius;
    while (std::ssize(callers) < count) {
        const Vec offset = range * (convoy ? bearing + 0.15 * random.direction() : random.direction());
        Caller caller;
        caller.ship.position = trial.port.position + offset;
        caller.ship.forward = -1 / length(offset) * offset;
        orient(caller.ship.forward, caller.ship.up, caller.ship.right, true, random);
        caller.ship.speed = trial.limits.top_speed;
        const auto crowds = [&](const Caller& other) {
            return length(other.ship.position - caller.ship.position) < 10 * trial.limits.hull_radius;
        };
        if (std::none_of(callers.begin(), callers.end(), crowds)) callers.push_back(caller);
    }
}

std::vector<ace_obstacle> Traffic::seen_by(const Caller& caller) const {
    std::vector<ace_obstacle> obstacles;
    for (const Caller& other : callers) {
        if (&other == &caller || !is_present(other)) continue;
        const Vec velocity = other.stalled ? trial_.port.velocity : other.ship.speed * other.ship.forward;
        obstacles.push_back({other.ship.position, velocity, trial_.limits.hull_radius});
    }
    return obstacles;
}

void Traffic::find_collisions() {
    for (Caller& caller : callers) {
        for (const ace_obstacle& other : is_present(caller) ? seen_by(caller) : std::vector<ace_obstacle>{}) {
            // Look back along the step, so that two ships cannot jump through each other.
            const Vec gap = other.position - caller.ship.position;
            const Vec moved = trial_.longest_step * (other.velocity - caller.ship.speed * caller.ship.forward);
            const double back = dot(moved, moved) > 0 ? std::clamp(dot(gap, moved) / dot(moved, moved), 0.0, 1.0) : 0;
            if (length(gap - back * moved) < 2 * other.radius) caller.verdict = Verdict::collided;
        }
    }
}

void Traffic::step() {
    const double seconds = trial_.longest_step;
    std::vector<ace_command> commands(callers.size());
    for (std::size_t id = 0; id < callers.size(); ++id) {
        if (!is_present(callers[id])) continue;
        const std::vector<ace_obstacle> obstacles = seen_by(callers[id]);
        trial_.ship = callers[id].ship;
        const ace_input input = trial_.input(obstacles);
        trial_.port.clearance = ace_queue_request(&queue_, id, &input, now_);
        commands[id] = ace_decide(&callers[id].pilot, &input);
    }

    const Vec port_was = trial_.port.position;
    advance(trial_.port, seconds);
    now_ += seconds;
    for (std::size_t id = 0; id < callers.size(); ++id) {
        Caller& caller = callers[id];
        if (caller.stalled) caller.ship.position = caller.ship.position + seconds * trial_.port.velocity;
        if (!is_under_way(caller)) continue;
        const Vec before = caller.ship.position - port_was;
        fly(caller.ship, trial_.limits, commands[id], seconds);
        caller.verdict = judge(before, caller.ship, trial_.limits, trial_.port);
        if (caller.verdict != Verdict::flying) ace_queue_leave(&queue_, id);
    }
    find_collisions();
}

void Traffic::finish() {
    trial_.ship = callers.back().ship;
    const double deadline = now_ + trial_.time_limit() * static_cast<double>(callers.size());
    while (now_ < deadline && std::any_of(callers.begin(), callers.end(), is_under_way)) step();
}

Caller* Traffic::cleared() { return queue_.count > 0 ? &callers[queue_.tickets[0].ship] : nullptr; }

int Traffic::count(Verdict verdict) const {
    return static_cast<int>(std::ranges::count(callers, verdict, &Caller::verdict));
}

}  // namespace host
