/// \file
/// Painting a draw list with cairo. Each function throws std::runtime_error if cairo fails.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "canvas/draw_list.hpp"

namespace dockit::canvas {

/// A PNG file's bytes, with `scale` pixels for each of the list's units.
std::string png(const canvas::DrawList& list, double scale = 1);

/// An SVG file's text.
std::string svg(const canvas::DrawList& list);

/// Paints into the caller's pixels: `list.height()` rows, `stride` bytes apart, of `list.width()` words 0x00RRGGBB.
/// That is SDL_PIXELFORMAT_RGB888.
void into(const canvas::DrawList& list, void* pixels, int stride);

/// Rows from the top down, with a red, a green and a blue byte for each pixel and no padding.
std::vector<std::uint8_t> rgb(const canvas::DrawList& list);

}  // namespace dockit::canvas
