/// \file
/// An animated GIF of draw lists.
#pragma once

#include <memory>
#include <string>

#include "canvas/draw_list.hpp"

namespace dockit::canvas {

/// A looping animation. Each frame holds only the pixels that changed, in a few shades of each colour that it uses.
/// Its functions throw std::runtime_error if cairo or giflib fails.
class Gif {
public:
    Gif(int width, int height);
    ~Gif();

    /// Adds a frame of the animation's size. Browsers slow a frame that lasts under 2 centiseconds to 10.
    void add(const canvas::DrawList& frame, int centiseconds);

    /// The file's bytes. Nothing may be added afterwards.
    std::string finish();

private:
    struct Encoder;
    std::unique_ptr<Encoder> encoder_;
};

}  // namespace dockit::canvas
