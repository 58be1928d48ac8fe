/// \file
/// How far a ship flies along one coordinate on a tick.
#pragma once

#include "dockit/rules.hpp"

namespace dockit {

/// About size · speed / 64, for the size of a short nose component (0 to 127) and a speed (0 to 63).
int ship_step(int size, int speed, ShipStep method);

}  // namespace dockit
