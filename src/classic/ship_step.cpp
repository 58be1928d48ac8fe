#include "classic/ship_step.hpp"

#include <array>
#include <bit>
#include <cstdint>

namespace dockit {
namespace {

/// floor(2^bits · log₂ value). Squaring the mantissa moves the logarithm's next bit in front of the point.
constexpr int scaled_log2(unsigned value, int bits) {
    constexpr int point = 31;
    int log = static_cast<int>(std::bit_width(value)) - 1;
    std::uint64_t mantissa = std::uint64_t{value} << (point - log);
    for (int i = 0; i < bits; ++i) {
        mantissa = mantissa * mantissa >> point;
        const int bit = static_cast<int>(mantissa >> (point + 1));
        mantissa >>= bit;
        log = 2 * log + bit;
    }
    return log;
}

/// 8192 · log₂ v, as the programs' tables round it.
struct Logarithms {
    std::array<int, 256> fine{}, coarse{};
};

constexpr Logarithms logarithms = [] {
    Logarithms tables;
    for (unsigned v = 1; v < 256; ++v) {
        // In the fine table, two exact powers fall 1 short.
        tables.fine[v] = scaled_log2(v, 13) - (v == 8 || v == 64 ? 1 : 0);
        tables.coarse[v] = (scaled_log2(v, 14) + 1) / 2;
    }
    return tables;
}();

/// floor(2^(h / 64)).
constexpr auto powers = [] {
    std::array<std::uint8_t, 512> table{};
    for (unsigned v = 1; v < 256; ++v) {
        const auto first = static_cast<std::size_t>(scaled_log2(v, 6)) + (std::has_single_bit(v) ? 0 : 1);
        for (std::size_t h = first; h < table.size(); ++h) table[h] = static_cast<std::uint8_t>(v);
    }
    return table;
}();

}  // namespace

int ship_step(int size, int speed, ShipStep method) {
    if (method == ShipStep::exact || size == 0 || speed == 0) return size * speed / 64;

    const bool fine = method == ShipStep::fine_logarithms;
    const auto& log = fine ? logarithms.fine : logarithms.coarse;
    const int sum = log[size] + log[4 * speed] - 8 * 8192;
    if (sum < 0) return 0;
    return powers[fine ? sum / 128 : 2 * (sum / 256)];
}

}  // namespace dockit
