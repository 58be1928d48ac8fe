#include "plots/bands.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/labels.hpp"

namespace dockit::plots {
namespace {

using canvas::rgb;

constexpr std::array heat{rgb(0xfdeea0), rgb(0xfcc95c), rgb(0xf6982f), rgb(0xe2622f),
                          rgb(0xb5324a), rgb(0x771c62), rgb(0x3b1263)};
constexpr std::array depth{rgb(0xf1f6b5), rgb(0x9ad8a8), rgb(0x3fadb8), rgb(0x2470ad), rgb(0x1c2766)};

/// The colour of one of `count` bands that are spread along a ramp.
Colour colour_along(std::span<const Colour> ramp, std::size_t band, std::size_t count) {
    const double share = count == 1 ? 0.5 : static_cast<double>(band) / static_cast<double>(count - 1);
    const double place = share * static_cast<double>(ramp.size() - 1);
    const std::size_t low = std::min(static_cast<std::size_t>(place), ramp.size() - 2);
    const auto mixed = [&](std::uint8_t Colour::*channel) {
        const double from = ramp[low].*channel;
        return static_cast<std::uint8_t>(from + (ramp[low + 1].*channel - from) * (place - static_cast<double>(low)));
    };
    return {mixed(&Colour::red), mixed(&Colour::green), mixed(&Colour::blue)};
}

/// Round values from at or below a range to above it: in even steps if it is narrow, and in even ratios if it is wide.
std::vector<double> edges_around(Range range) {
    constexpr double most_bands = 8;
    const double step = round_step(std::max(1.0, (range.high - range.low) / most_bands));
    const double ratio = range.high / range.low;
    std::vector<double> edges;
    const auto offer = [&](double value) {
        if (value <= range.low) edges.clear();
        if (edges.empty() || edges.back() <= range.high) edges.push_back(value);
    };
    if (ratio < 6) {
        const double first = std::floor(range.low / step) * step;
        for (int i = 0; i <= most_bands + 2; ++i) offer(first + i * step);
        return edges;
    }
    const auto factors = ratio < 30 ? std::vector{1.0, 1.5, 2.0, 3.0, 5.0, 7.0} : std::vector{1.0, 2.0, 5.0};
    for (int power = 1; power <= 10 * max_ticks_limit; power *= 10) {
        for (const double factor : factors) offer(factor * power);
    }
    return edges;
}

}  // namespace

int Bands::of(double value) const {
    if (zero && value == 0) return -1;
    const auto reached = [&](const Mark& edge) { return value >= edge.value; };
    return static_cast<int>(std::count_if(edges.begin() + 1, edges.end() - 1, reached));
}

Bands crash_bands(bool dark) {
    Bands bands{"Flights that crash (%)", {}, {heat.begin(), heat.end()}, dark ? rgb(0x0f1d24) : rgb(0xdcecf5)};
    for (const int edge : {0, 1, 2, 5, 10, 20, 50, 100}) bands.edges.push_back({edge / 100.0, text::grouped(edge)});
    if (dark) std::reverse(bands.colours.begin(), bands.colours.end());
    return bands;
}

Bands share_bands(Range shares) {
    constexpr double scale = 1e5;  // Round edges are whole numbers, so these are thousandths of a percent.
    Bands bands = crash_bands(false);
    bands.label = "Share of flights (%)";
    bands.edges.clear();
    bands.colours.clear();
    for (const double edge :
         edges_around({std::max(1.0, scale * shares.low), std::min(scale * shares.high, scale - 1)}))
        bands.edges.push_back({edge / scale, fmt::format("{}", edge / 1000)});
    const std::size_t count = bands.edges.size() - 1;
    for (std::size_t i = 0; i < count; ++i) bands.colours.push_back(colour_along(heat, i, count));
    return bands;
}

Bands time_bands(Range ticks) {
    Bands bands{"Median ticks to dock", {}, {}, std::nullopt};
    for (const double edge : edges_around(ticks)) bands.edges.push_back({edge, text::grouped(edge)});
    const std::size_t count = bands.edges.size() - 1;
    for (std::size_t i = 0; i < count; ++i) bands.colours.push_back(colour_along(depth, i, count));
    return bands;
}

void draw_colour_bar(Figure& figure, const Bands& bands, std::string_view blank, Rect area) {
    constexpr double height = 12;
    const int count = static_cast<int>(bands.colours.size());
    const double swatches = bands.zero ? 124 : 84;
    const double band_width = std::floor(std::min(52.0, (area.width - 2 * margin - swatches) / count));
    const double left = std::floor(area.x + (area.width - count * band_width + swatches) / 2);
    const double y = area.y + 22;
    const auto mark = [&](double x, std::string_view text) {
        write(figure.list, {x, y + height + 6}, text, {note_size, figure.palette.muted, Align::centre, Anchor::top});
    };
    const auto swatch = [&](double x, Colour colour, std::string_view text) {
        figure.list.fill(Rect{x - 14, y, 28, height}, colour);
        figure.list.outline(Rect{x - 14.5, y + 0.5, 29, height - 1}, {figure.palette.muted.faded(0.6)});
        mark(x, text);
    };

    swatch(left - swatches + 16, figure.palette.background, blank);
    if (bands.zero) swatch(left - 38, *bands.zero, "none");
    for (int i = 0; i < count; ++i)
        figure.list.fill(Rect{left + i * band_width, y, band_width, height}, bands.colours[i]);
    const bool crowded = canvas::text_width(bands.edges.back().text, note_size) + 4 > band_width;
    for (int i = 0; i <= count; i += crowded ? 2 : 1) mark(left + i * band_width, bands.edges[i].text);
    write(figure.list, {left + count * band_width / 2, y - 7}, bands.label,
          {label_size, figure.palette.ink, Align::centre});
}

}  // namespace dockit::plots
