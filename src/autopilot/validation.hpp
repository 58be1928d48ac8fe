// Whether an input can be flown at all. Each check gives the first thing that makes it unusable, or ACE_STATUS_OK.
#pragma once

#include "autopilot/geometry.hpp"

namespace ace {

// Within these sizes, no product that the pilot forms can overflow or vanish.
constexpr double largest_number = 1e30;
constexpr double smallest_size = 1e-30;

// A NaN or an infinity survives addition, so one sum of squares tests many numbers.
inline double bulk(double x) { return square(x); }
inline double bulk(Vec v) { return dot(v, v); }
inline double bulk(const ace_turn_limits& turn) { return bulk(turn.rate) + bulk(turn.ramp) + bulk(turn.stop_ramp); }

template <class... Parts>
bool finite(const Parts&... parts) {
    return (bulk(parts) + ...) <= square(largest_number);
}

inline bool positive(double x) { return x >= smallest_size; }
inline bool within(double x, double least, double most) { return x >= least && x <= most; }

/// Whether none of the three is zero, and they are within 30 degrees of square.
bool are_axes(Vec a, Vec b, Vec c);

ace_status check_port(const ace_port& port);
ace_status check_obstacles(const ace_obstacle* obstacles, size_t count);
ace_status check_input(const ace_input& input);

}  // namespace ace
