/// \file
/// The shapes of the lettering's characters.
#pragma once

#include <vector>

#include "canvas/draw_list.hpp"

namespace dockit::canvas {

// Glyphs lie on a grid with y up. These heights are those of their strokes' centre lines, above the baseline's.
inline constexpr double glyph_small_height = 20;
inline constexpr double glyph_capital_height = 28;
inline constexpr double glyph_em = 44;

struct Glyph {
    std::vector<Point> strokes;  ///< Separated by `pen_up`, and from x = 0 to `width`.
    double width = 0;
};

/// Small text needs fewer points on its curves.
enum class Detail : std::uint8_t { coarse, fine };

/// A box, if the character has no glyph.
const Glyph& glyph(char32_t character, Detail detail);

}  // namespace dockit::canvas
