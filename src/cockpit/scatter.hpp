/// \file
/// Points that look random and are always the same, so that a picture depends on its tick alone.
#pragma once

#include <random>
#include <vector>

#include "scene/geometry.hpp"

namespace dockit::cockpit {

using namespace scene;

/// Each coordinate is from 0 to 1.
inline std::vector<Vec3> scatter(std::size_t count) {
    std::mt19937 random;
    const auto next = [&] { return static_cast<double>(random()) / std::mt19937::max(); };
    std::vector<Vec3> points(count);
    for (Vec3& point : points) point = Vec3{next(), next(), next()};
    return points;
}

}  // namespace dockit::cockpit
