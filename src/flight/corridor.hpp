/// \file
/// The corridor of Result::through_slot.
#pragma once

#include "dockit/flight.hpp"

namespace dockit {

/// Whether the player is within the station's radius, and either behind the slot or over 20 from its axis.
/// The station must be within that radius on each axis.
inline bool off_corridor(const Vector& position, const Vector& nose) {
    using Whole = std::array<int, 3>;
    const Whole p = {position.x.value(), position.y.value(), position.z.value()};
    const Whole n = {nose.x.value(), nose.y.value(), nose.z.value()};
    const auto inner = [](const Whole& u, const Whole& v) { return u[0] * v[0] + u[1] * v[1] + u[2] * v[2]; };
    if (inner(p, p) > station_radius * station_radius) return false;
    if (inner(p, n) >= 0) return true;

    // The components are under 2²⁴, so only their squares round.
    const auto squared = [](const Whole& v) {
        const auto square = [](int c) { return static_cast<float>(c) * static_cast<float>(c); };
        return square(v[0]) + square(v[1]) + square(v[2]);
    };
    const Whole across = {p[1] * n[2] - p[2] * n[1], p[2] * n[0] - p[0] * n[2], p[0] * n[1] - p[1] * n[0]};
    return squared(across) > squared(n) * (corridor_radius * corridor_radius);
}

}  // namespace dockit
