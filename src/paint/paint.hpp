/// \file
/// Painting a draw list with cairo. Each function throws std::runtime_error if cairo fails.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "draw/draw_list.hpp"

namespace dockit::paint {

/// A PNG file's bytes, with `scale` pixels for each of the list's units.
std::string png(const drawing::DrawList& list, double scale = 1);

/// An SVG file's text.
std::string svg(const drawing::DrawList& list);

/// Paints into the caller's pixels: `list.height()` rows, `stride` bytes apart, of `list.width()` words 0x00RRGGBB.
/// That is SDL_PIXELFORMAT_RGB888.
void into(const drawing::DrawList& list, void* pixels, int stride);

/// Rows from the top down, with a red, a green and a blue byte for each pixel and no padding.
std::vector<std::uint8_t> rgb(const drawing::DrawList& list);

}  // namespace dockit::paint
