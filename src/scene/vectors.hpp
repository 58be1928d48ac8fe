/// \file
/// The game's vectors in floating point.
#pragma once

#include <glm/geometric.hpp>
#include <glm/vec3.hpp>

#include "dockit/state.hpp"

namespace dockit::scene {

inline glm::dvec3 vec(const Vector& v) { return {v.x.value(), v.y.value(), v.z.value()}; }

/// One of a Step's rates, in radians a tick.
constexpr double radians_a_tick(Signed rate) { return rate.value() * radians_per_rate; }

/// `v` at length one, or `otherwise` if it is too short to have a direction.
inline glm::dvec3 unit(const glm::dvec3& v, const glm::dvec3& otherwise = {0, 0, 1}) {
    const double length = glm::length(v);
    return length > 1e-6 ? v / length : otherwise;
}

}  // namespace dockit::scene
