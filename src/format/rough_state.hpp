/// \file
/// States as an ordinary remake writes them: with fractions, and with fields left out.
#pragma once

#include "format/record.hpp"

namespace dockit::format {

/// For each field that was given and had a value already: its name, and how far it was from that value.
using Changes = std::vector<std::pair<std::string, double>>;

/// Writes the fields that `value` gives over `state`, rounded and brought within their ranges.
Changes overlay(const Value& value, State& state);

/// The same over a state that has the computer on, the stick centred and full shields.
State rough_start(const Value& value);

}  // namespace dockit::format
