#include "canvas/shades.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "canvas/draw_list.hpp"

namespace dockit::canvas {
namespace {

constexpr int pixels_in_an_area = 400;
constexpr int edge_tolerance = 24;  ///< In levels of a channel. White on black gets about seven shades.

int difference(std::uint32_t first, std::uint32_t second) {
    const auto a = canvas::rgb(first);
    const auto b = canvas::rgb(second);
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)});
}

/// Pairs of a number of pixels and their colour.
std::vector<std::pair<int, std::uint32_t>> commonest_first(std::span<const std::uint32_t> pixels) {
    std::unordered_map<std::uint32_t, int> counts;
    for (auto run = pixels.begin(); run != pixels.end();) {
        const auto end = std::find_if(run, pixels.end(), [&](std::uint32_t pixel) { return pixel != *run; });
        counts[*run] += static_cast<int>(end - run);
        run = end;
    }
    std::vector<std::pair<int, std::uint32_t>> sorted;
    sorted.reserve(counts.size());
    for (const auto& [colour, count] : counts) sorted.emplace_back(count, colour);
    std::sort(sorted.begin(), sorted.end(), std::greater());
    return sorted;
}

}  // namespace

void Shades::learn(std::span<const std::uint32_t> pixels) {
    if (colours_.size() == capacity) *this = {};
    for (const auto& [count, colour] : commonest_first(pixels)) {
        if (count >= pixels_in_an_area) {
            index_[colour] = shade_for(colour, 0);
        } else if (!index_.contains(colour)) {
            index_[colour] = shade_for(colour, edge_tolerance);
        }
    }
}

std::uint8_t Shades::shade_for(std::uint32_t colour, int tolerance) {
    const auto nearest = std::min_element(colours_.begin(), colours_.end(), [&](std::uint32_t a, std::uint32_t b) {
        return difference(a, colour) < difference(b, colour);
    });
    if (nearest != colours_.end() && (difference(*nearest, colour) <= tolerance || colours_.size() == capacity)) {
        return static_cast<std::uint8_t>(nearest - colours_.begin());
    }
    colours_.push_back(colour);
    return static_cast<std::uint8_t>(colours_.size() - 1);
}

}  // namespace dockit::canvas
