/// \file
/// The few colours that stand for an animation's many.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace dockit::canvas {

/// A palette that grows from frame to frame. Colours are words 0x00RRGGBB. One that covers an area is kept as it is,
/// and those of smoothed edges share a few shades, which is what lets the frames compress.
class Shades {
public:
    static constexpr std::size_t capacity = 255;

    /// Takes in a frame's colours. An index from before may stand for another colour afterwards.
    void learn(std::span<const std::uint32_t> pixels);

    /// The shade for a colour of the last frame learnt.
    [[nodiscard]] std::uint8_t index_of(std::uint32_t colour) const { return index_.at(colour); }
    [[nodiscard]] std::span<const std::uint32_t> colours() const { return colours_; }

private:
    std::uint8_t shade_for(std::uint32_t colour, int tolerance);

    std::vector<std::uint32_t> colours_;
    std::unordered_map<std::uint32_t, std::uint8_t> index_;
};

}  // namespace dockit::canvas
