/// \file
/// Text drawn as strokes, so that no painter needs a font.
///
/// It has printable ASCII, the accented letters of Latin-1, and ° × ± − – — ≥ ≤ · … ← → ↑ ↓ ✓ ✗ ‘ ’ “ ”. Any other
/// character, or a byte that is not UTF-8, is drawn as a box. All digits are equally wide.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "canvas/draw_list.hpp"

namespace dockit::canvas {

enum class Align : std::uint8_t { left, centre, right };

/// The share of a line's width that lies before the given point.
constexpr double share_before(Align align) { return align == Align::left ? 0 : align == Align::centre ? 0.5 : 1; }

/// Which height of the line lies at the given point.
enum class Anchor : std::uint8_t { baseline, middle, top };

struct TextStyle {
    double size = 13;  ///< In pixels, as for a font: capitals are 0.7 of it high, and lines should be 1.35 apart.
    Colour colour = {};
    Align align = Align::left;
    Anchor anchor = Anchor::baseline;
    bool bold = false;
    bool upward = false;  ///< Turned to read from bottom to top.
};

inline constexpr double capital_height = 0.7;  ///< As a share of the size.
inline constexpr double line_spacing = 1.35;   ///< Likewise.

/// Draws one line of UTF-8 text, and returns its width.
double write(DrawList& list, Point at, std::string_view text, const TextStyle& style);

double text_width(std::string_view text, double size);

/// The text, cut short with "…" if it is wider than `width`.
std::string shortened(std::string_view text, double size, double width);

/// The text, broken at spaces into lines no wider than `width`. A longer word has a line to itself.
std::vector<std::string_view> wrapped(std::string_view text, double size, double width);

}  // namespace dockit::canvas
