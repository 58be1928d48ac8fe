/// \file
/// The colours of every picture. The hues stay apart for readers with any of the common kinds of colour blindness.
#pragma once

#include "canvas/draw_list.hpp"

namespace dockit::canvas {

struct Palette {
    Colour background;
    Colour ink;    ///< Text and outlines.
    Colour muted;  ///< Lesser text, and axes.
    Colour faint;  ///< Grid lines and panels.
    Colour blue, sky, green, yellow, orange, red, purple;
};

// The hues are those of Okabe and Ito's colour-universal set, made darker or lighter where the background needs it.
inline constexpr Palette light{.background = rgb(0xffffff),
                               .ink = rgb(0x1b1f24),
                               .muted = rgb(0x5b6470),
                               .faint = rgb(0xe3e6ea),
                               .blue = rgb(0x0060a8),
                               .sky = rgb(0x56b4e9),
                               .green = rgb(0x009e73),
                               .yellow = rgb(0xe3d22b),
                               .orange = rgb(0xe69500),
                               .red = rgb(0xc44600),
                               .purple = rgb(0xcc79a7)};
inline constexpr Palette dark{.background = rgb(0x000000),
                              .ink = rgb(0xffffff),
                              .muted = rgb(0x9aa4b0),
                              .faint = rgb(0x2a3038),
                              .blue = rgb(0x3d7fe0),
                              .sky = rgb(0x86d2fa),
                              .green = rgb(0x10bd8c),
                              .yellow = rgb(0xf5ec5a),
                              .orange = rgb(0xf0a500),
                              .red = rgb(0xe85d1a),
                              .purple = rgb(0xdb8ab8)};

}  // namespace dockit::canvas
