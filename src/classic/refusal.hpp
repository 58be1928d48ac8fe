/// \file
/// The pieces of the messages that refuse an input. The core uses no formatting library, so that it needs nothing.
#pragma once

#include <locale>
#include <optional>
#include <sstream>
#include <vector>

#include "dockit/input.hpp"

namespace dockit {

/// Throws an InputError for `field`, whose cause is the `parts` written one after another.
template <class... Parts>
[[noreturn, gnu::cold]] void refuse(std::string_view field, const Parts&... parts) {
    std::ostringstream cause;
    cause.imbue(std::locale::classic());
    cause.precision(10);
    (cause << ... << parts);
    throw InputError({.field = std::string(field)}, cause.str());
}

/// Refuses a `value` that is not from `low` to `high`. `remark` ends the message.
void require_within(std::string_view field, double value, double low, double high, std::string_view remark = {});

/// In any letter case.
inline std::optional<std::size_t> index_of(std::string_view text, std::span<const std::string_view> known) {
    for (std::size_t i = 0; i < known.size(); ++i) {
        if (spells(text, known[i])) return i;
    }
    return std::nullopt;
}

template <class Rows>
std::vector<std::string_view> names_of(const Rows& rows) {
    std::vector<std::string_view> list;
    list.reserve(rows.size());
    for (const auto& row : rows) list.push_back(row.name);
    return list;
}

/// `text`, cut to a length that suits a message.
std::string abridged(std::string_view text);

/// The cause of an error: the nearest name, or else all of them.
std::string unknown_name(std::string_view text, std::span<const std::string_view> known, std::string_view kind);

}  // namespace dockit
