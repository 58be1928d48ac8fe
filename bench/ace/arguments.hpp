// Reading the command line of a trials program.
#pragma once

#include <charconv>
#include <cstdint>
#include <string_view>

inline bool read_number(std::string_view text, std::uint64_t& value) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size();
}
