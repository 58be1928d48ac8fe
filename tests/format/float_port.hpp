/// \file
/// The docking computer as an ordinary remake would have it: true rotations and cosines, in floating point.
#pragma once

#include <string>

#include "dockit/state.hpp"

namespace dockit::test {

struct PortSettings {
    double cone_degrees = 13.5;
    double facing_degrees = 19.2;
    double sights = 6.0 / 96;
    double level_degrees = 23.6;
    double docking_level_degrees = 33.6;
    double roll_sense = 1;
    double climb_sense = 1;
    double units_per_speed = 1;
    double docking_point = 768;
    int speed_cap = 22;
};

/// Flies from a start with a station, and gives a trace with only some of a state's fields, and some of its own.
std::string float_port_trace(const State& start, const PortSettings& settings = {});

}  // namespace dockit::test
