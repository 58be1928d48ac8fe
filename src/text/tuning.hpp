/// \file
/// The words for the docking computer's constants, their values and their pokes.
#pragma once

#include <string>

#include "dockit/tuning.hpp"

namespace dockit::text {

/// What a value means, such as "13.5°" or "768 units".
std::string in_words(Setting setting);

/// Each setting as NAME=VALUE, with `before` in front of it and `between` them.
std::string listed(const Tuning& tuning, std::string_view between = ", ", std::string_view before = {});

/// A line for each constant, with its value in this game, its range, unit, routine and meaning.
std::string constants_table(const Rules& game);

/// A line for each byte to change, under a heading. It throws as `pokes` does.
std::string pokes_text(const Rules& game, const Tuning& tuning);

}  // namespace dockit::text
