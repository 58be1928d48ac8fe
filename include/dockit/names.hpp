/// \file
/// The names that files, the command and the bindings use for the values of an enumeration.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace dockit {

/// Each enumeration E specialises this with an array of its names, in the order of its values.
template <class E>
inline constexpr std::array<std::string_view, 0> names{};

template <class E>
requires(!names<E>.empty()) constexpr std::string_view name(E value) {
    return names<E>[static_cast<std::size_t>(value)];
}

/// Whether `text` is `name` in any letter case.
constexpr bool spells(std::string_view text, std::string_view name) {
    constexpr auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
    return std::equal(text.begin(), text.end(), name.begin(), name.end(),
                      [lower](char a, char b) { return lower(a) == lower(b); });
}

}  // namespace dockit
