#include "flight/corridor.hpp"

#include <algorithm>

#include "flight/verdict.hpp"

bool dockit::strays(const State& state) {
    if (!state.station) return false;
    const auto& [x, y, z] = state.station->position;
    return std::max({x.magnitude(), y.magnitude(), z.magnitude()}) <= station_radius &&
           off_corridor(state.station->position, state.station->nose);
}
