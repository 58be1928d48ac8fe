/// \file
/// An animated GIF of draw lists.
#pragma once

#include <functional>
#include <string>

#include "canvas/draw_list.hpp"

namespace dockit::canvas {

/// Takes a frame, and the centiseconds that it lasts. Browsers slow a frame that lasts under 2 to 10.
using AddFrame = std::function<void(const DrawList&, int)>;

/// The bytes of a looping animation, whose frames `film` adds. They must be of one size. Each frame holds only
/// the pixels that changed, in a few shades of each colour. It throws std::runtime_error if cairo or giflib fails.
std::string gif(const std::function<void(const AddFrame&)>& film);

}  // namespace dockit::canvas
