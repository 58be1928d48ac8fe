/// \file
/// The quick checks that every call of step.hpp makes: each number must fit the bytes that the game keeps it in.
/// They are looser than `validate`, which also refuses states that fit but that no flight can reach.
#pragma once

#include <stdexcept>

#include "dockit/state.hpp"

namespace dockit {

inline void require(bool condition, const char* otherwise) {
    if (!condition) [[unlikely]]
        throw std::invalid_argument(otherwise);
}

/// Whether no magnitude is over `most`, which is one less than a power of two.
template <class... Numbers>
bool magnitudes_fit(unsigned most, Numbers... numbers) {
    return ((static_cast<unsigned>(numbers.bits()) + most + 1) | ...) <= 2 * most + 1;
}

inline bool fits(const Body& body, int max_coordinate) {
    const auto& [at, nose, roof, side, roll, pitch] = body;
    return magnitudes_fit(max_coordinate, at.x, at.y, at.z) && magnitudes_fit(endless_turn, roll, pitch) &&
           magnitudes_fit(max_axis_magnitude, nose.x, nose.y, nose.z, roof.x, roof.y, roof.z, side.x, side.y, side.z);
}

inline constexpr int max_near_magnitude = (1 << 16) - 1;

inline void require_in_range(const Ship& ship) {
    require(fits(ship, max_near_magnitude), "a ship's position, axes or turn counters are out of range");
    require(static_cast<unsigned>(ship.speed | ship.top_speed) <= max_ship_speed &&
                ship.acceleration >= -max_ship_speed && ship.acceleration <= max_ship_speed,
            "a ship's speed, top speed or acceleration is out of range: the most is 63");
}

inline void require_in_range(const Player& player) {
    require(static_cast<unsigned>(player.speed) <= max_player_speed, "the player's speed is out of range");
    require(static_cast<unsigned>(player.roll | player.pitch | player.fore_shield | player.aft_shield |
                                  player.energy) <= 0xFF,
            "the player's stick, shields or energy are out of range");
}

}  // namespace dockit
