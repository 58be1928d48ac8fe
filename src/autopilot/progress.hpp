// Whether a ship is getting anywhere. A pilot asks this of itself, and a queue asks it of the ship that it has cleared.
#pragma once

#include "autopilot/geometry.hpp"

namespace ace {

/// One ship's approach, in terms that do not depend on how it flies.
struct Pace {
    double range;      ///< From the ship to where it is going.
    double patience;   ///< How long a healthy ship may go without coming nearer, as while it flies a go-around.
    double top_speed;  ///< Or any speed at which it would cover a long way.
};

/// Notes the range at time `now`, and says whether it has fallen lately. `nearest` and `deadline` are the caller's
/// memory of it, and a `nearest` of zero begins afresh.
inline bool is_making_way(double& nearest, double& deadline, const Pace& pace, double now) {
    const double worth_noting = std::min(nearest, pace.top_speed * pace.patience) / 10;
    if (nearest == 0 || pace.range < nearest - worth_noting) {
        nearest = pace.range + tiny;
        deadline = now + pace.patience;
    }
    return now <= deadline;
}

/// Asks the queue for the port, and says whether the ship is cleared. It takes no place until it is within
/// `joining_range`.
bool request(ace_queue& queue, uint64_t ship, const Pace& pace, double joining_range, double now);

}  // namespace ace
