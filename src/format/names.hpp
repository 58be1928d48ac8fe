/// \file
/// Looking up the names that users type.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "dockit/names.hpp"

namespace dockit::format {

/// In any letter case.
inline std::optional<std::size_t> index_of(std::string_view text, std::span<const std::string_view> known) {
    for (std::size_t i = 0; i < known.size(); ++i) {
        if (spells(text, known[i])) return i;
    }
    return std::nullopt;
}

/// `text`, cut to a length that suits a message.
std::string abridged(std::string_view text);

/// The known name that `text` may be a slip for.
std::optional<std::string_view> nearest(std::string_view text, std::span<const std::string_view> known);

/// The cause of an error: the nearest name, or else all of them.
std::string unknown_name(std::string_view text, std::span<const std::string_view> known, std::string_view kind);

}  // namespace dockit::format
