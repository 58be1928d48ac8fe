/// \file
/// What the cockpit is asked to show.
#pragma once

#include <cstdint>

#include "dockit/names.hpp"

namespace dockit {
namespace cockpit {

enum class View : std::uint8_t { front, rear, left, right, outside };

/// What the outside view keeps in the picture.
enum class Framing : std::uint8_t {
    follow,  ///< The ship and where it is going.
    slot,
    path,  ///< The whole flight.
    planet,
};

/// Which way the player is looking. A link holds one.
struct Viewpoint {
    View view = View::front;
    bool inspector = false;
    Framing framing = Framing::follow;
    double magnification = 1;  ///< Above 1 is closer to the slot. Below 1 draws back, toward the whole planet.
    /// In radians round from the slot's axis: far enough to see the cone's length, and still the slot.
    double bearing = 1.1;
    double elevation = 0.25;
    int ship = 0;  ///< The other ship that the inspector and the outside view follow, from 1, or 0 for the player.

    bool operator==(const Viewpoint&) const = default;
};

/// A picture's size, and the part of its Viewpoint that a caller chooses.
struct Look {
    static constexpr int least_side = 64;
    static constexpr int greatest_side = 8192;

    int width = 640;  ///< In pixels.
    int height = 480;
    View view = View::front;
    Framing framing = Framing::follow;
    bool inspector = false;  ///< The panel with the decision tree and the docking test.
};

}  // namespace cockpit

template <>
inline constexpr auto names<cockpit::View> = std::to_array<std::string_view>({"front", "rear", "left", "right",
                                                                              "outside"});
template <>
inline constexpr auto names<cockpit::Framing> = std::to_array<std::string_view>({"follow", "slot", "path", "planet"});

}  // namespace dockit
