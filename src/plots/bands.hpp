/// \file
/// A map's colour scale: a few bands of values, each lighter or darker than the last, so that hue is never needed.
#pragma once

#include "plots/figure.hpp"

namespace dockit::plots {

struct Bands {
    std::string label;
    std::vector<Mark> edges;      ///< Rising. There is one more than there are colours.
    std::vector<Colour> colours;  ///< Band i runs from edge i up to edge i + 1. The outer bands take what is beyond.
    std::optional<Colour> zero;   ///< For exactly 0, if that is set apart.

    /// The band of a value, or −1 for a 0 that is set apart.
    [[nodiscard]] int of(double value) const;
    [[nodiscard]] Colour colour(int band) const { return band < 0 ? zero.value_or(colours.front()) : colours[band]; }
};

/// For shares from 0 to 1. It is the same for every map.
Bands crash_bands(bool dark);

/// For shares in this range, which is above 0.
Bands share_bands(Range shares);

/// For the ticks in this range.
Bands time_bands(Range ticks);

inline constexpr int colour_bar_height = 62;

/// The legend, in the middle of `area`. `blank` says what a cell with no colour means.
void draw_colour_bar(Figure& figure, const Bands& bands, std::string_view blank, Rect area);

}  // namespace dockit::plots
