/// \file
/// Walking through UTF-8 text, which may be broken.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace dockit::utf8 {

inline constexpr char32_t replacement_character = 0xFFFD;

constexpr bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

/// Takes the first character off text that is not empty. One that is malformed or cut short gives the replacement.
constexpr char32_t take_character(std::string_view& text) {
    constexpr std::array<char32_t, 4> least_code_by_followers{0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    if (lead < 0xC2 || lead > 0xF4) return replacement_character;

    const std::size_t followers = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
    char32_t code = lead & (0x3FU >> followers);
    for (std::size_t i = 0; i < followers; ++i) {
        if (text.empty() || !continues_character(text.front())) return replacement_character;
        code = code << 6 | (text.front() & 0x3F);
        text.remove_prefix(1);
    }
    const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least_code_by_followers[followers] || code > 0x10FFFF || is_surrogate ? replacement_character : code;
}

}  // namespace dockit::utf8
