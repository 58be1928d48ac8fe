/// \file
/// Docking as a task to learn: what a learner sees, and what it is paid. docs/python.md states both.
#pragma once

#include <array>

#include "dockit/batch.hpp"

namespace dockit::python {

/// Every number is from −1 to 1. Vectors are in the player's frame.
struct Observation {
    using Triple = std::array<float, 3>;

    struct Sighting {
        Triple direction{};
        float remoteness = 1;  ///< It grows with distance, from 0 toward 1.
    };

    Sighting station;
    Triple slot_axis{};
    Triple slot_length{};
    Sighting planet;
    float speed = 0, roll = 0, pitch = 0;
    float in_zone = 0;
    float fore_shield = 0, energy = 0;
};

inline constexpr std::size_t observation_size = sizeof(Observation) / sizeof(float);

Observation observe(const State& state);

/// For one tick: how it ended, and what was seen before and after it.
float reward(const LaneStep& tick, const Observation& before, const Observation& after);

}  // namespace dockit::python
