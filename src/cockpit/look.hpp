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
