// The planned path: where guidance and avoidance lead, followed stride by stride.
#include "autopilot/holding.hpp"
#include "autopilot/phases.hpp"
#include "autopilot/pilot.hpp"
#include "autopilot/route.hpp"
#include "autopilot/validation.hpp"

namespace ace {
namespace {

/// Each stride covers this share of the way that is left, so that the points crowd where the path bends.
constexpr double stride_share = 0.1;

class Trace {
public:
    Trace(const Situation& now, std::span<Vec> points) : now_(now), points_(points) { move_to({}); }

    Vec position() const { return position_; }
    std::size_t count() const { return count_; }
    /// One place is kept for the destination.
    bool has_room() const { return count_ + 1 < points_.size(); }

    void move_to(Vec point) {
        position_ = point;
        if (count_ < points_.size()) points_[count_++] = now_.ship.frame.host_point(point);
    }

    void stride(const Course& course, std::span<const Hazard> hazards, double distance_left) {
        std::array<Hazard, Hazards::capacity> from_here;
        for (std::size_t i = 0; i < hazards.size(); ++i) {
            Hazard& hazard = from_here[i] = hazards[i];
            hazard.shape.centre = hazard.shape.centre - position_;
            hazard.from_ship = hazard.shape.nearest({});
        }
        Wish wish = now_.wish_for({course.heading, now_.ship.limits.top_speed, course.distance});
        wish.present = velocity_;
        velocity_ = find_way({from_here.data(), hazards.size()}, wish).velocity;
        move_to(position_ + stride_share * distance_left * unit(velocity_));
    }

private:
    const Situation& now_;
    std::span<Vec> points_;
    Vec position_{};
    Vec velocity_ = now_.ship.now.speed * ahead;
    std::size_t count_ = 0;
};

void trace_to_point(const Situation& now, Vec goal, Trace& trace) {
    const double near_enough = length(goal) / 100;
    while (trace.has_room() && length(goal - trace.position()) > near_enough) {
        const Vec way = goal - trace.position();
        trace.stride({unit(way), 0, length(way)}, now.hazards.all(), length(way));
    }
    trace.move_to(goal);
}

void trace_to_dock(const Situation& now, const Approach& approach, ace_phase phase, Trace& trace) {
    Place place = now.place;
    while (trace.has_room() && !is_final(phase)) {
        phase = phase_on_route(now.ship, approach, place, phase);
        const bool around = phase == ACE_PHASE_GO_AROUND;
        if (!around && approach.in_cone(place) && place.range < 2 * approach.furthest_gate) break;
        trace.stride(route_for(now.ship, approach, place, phase), now.in_way_from(place),
                     std::max(place.range, approach.sphere.radius));
        place = approach.locate(trace.position());
    }
    if (trace.has_room() && place.along > 0) trace.move_to(approach.mouth);
    trace.move_to(approach.dock);
}

std::size_t plan_path(const ace_pilot& pilot, const ace_input& input, Host host, std::span<Vec> points) {
    const ace_memory memory = pilot.phase == ACE_PHASE_IDLE ? ace_memory{} : pilot.memory;
    const Situation now(input, memory, host);
    Trace trace(now, points);
    if (!now.approach || now.leaving) {
        if (now.leaving && !now.has_left)
            trace.move_to(now.approach->mouth + now.approach->corridor * now.approach->axis);
        trace_to_point(now, now.search_point, trace);
    } else if (!is_final(memory.task) && (now.verdict.status != ACE_STATUS_OK || memory.fault != ACE_STATUS_OK)) {
        trace_to_point(now, way_to_shell(now.ship, *now.approach, now.place), trace);
    } else {
        trace_to_dock(now, *now.approach, memory.task, trace);
    }
    return trace.count();
}

}  // namespace

size_t plan_path_for_exact_host(const ace_pilot& pilot, const ace_input& input, ace_vec3* points, size_t capacity) {
    return plan_path(pilot, input, Host::exact, {points, capacity});
}

}  // namespace ace

size_t ace_plan_path(const ace_pilot* pilot, const ace_input* input, ace_vec3* points, size_t capacity) {
    if (pilot == nullptr || input == nullptr || points == nullptr || ace::check_input(*input) != ACE_STATUS_OK)
        return 0;
    return ace::plan_path(*pilot, *input, ace::Host::imperfect, {points, capacity});
}
