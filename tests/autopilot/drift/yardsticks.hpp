// What a drifting ship's flight is measured against.
#pragma once

#include "autopilot/drift/host.hpp"

namespace host::drift {

/// A time that no pilot can beat by much: that of a point with the ship's strongest thrust in every direction.
double time_bound(const Trial& trial);

/// Twenty times the bound and a half turn.
double time_limit(const Trial& trial);

/// The baseline. Facing the slot throughout, it stops, then moves out, forward, across and in, resting after each.
Law staged_law();

}  // namespace host::drift
