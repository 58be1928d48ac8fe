// The planned path: where the law's tracks lead, followed stride by stride.
#include <dockit/ace.h>

#include "autopilot/detour.hpp"
#include "autopilot/holding.hpp"
#include "autopilot/route.hpp"
#include "autopilot/validation.hpp"

namespace ace {
namespace {

/// Each stride covers this share of the way that is left, so that the points crowd where the path bends.
constexpr double stride_share = 0.1;

class Trace {
public:
    Trace(const Ship& ship, std::span<Vec> points) : ship_(ship), points_(points) { move_to({}); }

    Vec position() const { return position_; }
    std::size_t count() const { return count_; }
    /// One place is kept for the destination.
    bool has_room() const { return count_ + 1 < points_.size(); }

    void move_to(Vec point) {
        position_ = point;
        if (count_ < points_.size()) points_[count_++] = ship_.frame.host_point(point);
    }

    void stride(const Course& course, double distance_left) {
        move_to(position_ + stride_share * distance_left * skirt_obstacles(ship_, course, position_).heading);
    }

private:
    const Ship& ship_;
    std::span<Vec> points_;
    Vec position_{};
    std::size_t count_ = 0;
};

void trace_to_point(const Ship& ship, Vec goal, Trace& trace) {
    const double near_enough = length(goal) / 100;
    while (trace.has_room() && length(goal - trace.position()) > near_enough) {
        const Vec way = goal - trace.position();
        trace.stride({ACE_PHASE_SEARCH, unit(way), ship.limits.top_speed, length(way)}, length(way));
    }
    trace.move_to(goal);
}

void trace_to_dock(const Ship& ship, const Approach& approach, ace_phase phase, Trace& trace) {
    Place place = approach.locate({});
    while (trace.has_room() && !is_final(phase)) {
        Course course = track_to_cone(ship, approach, place, phase);
        phase = course.phase;
        if (phase != ACE_PHASE_GO_AROUND && approach.in_cone(place) && place.range < 2 * approach.restart_range) break;
        course = skirt_port(ship, approach, place, course, trace.position());
        trace.stride(course, std::max(place.range, approach.hull.radius));
        place = approach.locate(trace.position());
    }
    if (trace.has_room() && place.along > 0) trace.move_to(approach.mouth);
    trace.move_to(approach.mouth - approach.half_passage * approach.axis);
}

void trace_path(const Ship& ship, const ace_input& input, ace_phase phase, Trace& trace) {
    if (input.port == nullptr) return trace_to_point(ship, ship.frame.point(input.search_point), trace);
    const Approach approach(ship, *input.port);
    const Place place = approach.locate({});
    if (!is_final(phase) && reason_to_wait(ship, approach, place, phase) != ACE_STATUS_OK) {
        return trace_to_point(ship, way_to_wait(ship, approach, place), trace);
    }
    trace_to_dock(ship, approach, phase, trace);
}

}  // namespace
}  // namespace ace

size_t ace_plan_path(const ace_pilot* pilot, const ace_input* input, ace_vec3* points, size_t capacity) {
    if (pilot == nullptr || input == nullptr || points == nullptr || ace::check_input(*input) != ACE_STATUS_OK)
        return 0;
    const ace::Ship ship(*input);
    ace::Trace trace(ship, {points, capacity});
    ace::trace_path(ship, *input, pilot->phase, trace);
    return trace.count();
}
