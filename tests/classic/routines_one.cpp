#include "classic/routines.hpp"
#include "lanes/one.hpp"
// After the lanes.
#include "classic/routines_lanes.hpp"
