/// \file
/// Points that look random and are always the same, so that a picture depends on its tick alone.
#pragma once

#include <random>
#include <vector>

#include "cockpit/style.hpp"

namespace dockit::cockpit {

/// Each coordinate is from 0 to 1.
inline std::vector<Vec> scatter(std::size_t count) {
    std::mt19937 random;
    const auto next = [&] { return static_cast<double>(random()) / std::mt19937::max(); };
    std::vector<Vec> points(count);
    for (Vec& point : points) point = Vec{next(), next(), next()};
    return points;
}

}  // namespace dockit::cockpit
