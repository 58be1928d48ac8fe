// Ships of every kind at one port, taking turns in one queue.
#pragma once

#include "autopilot/drift/host.hpp"

namespace host::drift {

struct Tally {
    int docked = 0;
    int launched = 0;
    int collided = 0;
    int timed_out = 0;
    int most_in_slot = 0;  ///< At one time.
};

/// Flies `arrivals` ships in from all sides: in turn one that points, one with thrusters, and one with only a main
/// engine. Meanwhile `launches` drifting ships wait in the hangar to leave.
Tally fly_mixed_queue(int arrivals, int launches, std::uint64_t seed);

}  // namespace host::drift
