/// \file
/// From records to the library's types.
#pragma once

#include "format/record.hpp"

namespace dockit::format {

/// Its numbers are whole, but may be out of range.
State unchecked_state(const Value& value);

/// Validated, and with the autopilot off in a game that has none to leave on.
State start_state(const Value& value, const Rules& rules);

bool is_bare_state(const Value& record);

/// The scenario that the record gives, whose numbers may be out of range. `overrides` apply only if it has a place.
Scenario unchecked_scenario(const Value& record, const Overrides& overrides);

/// The scenario, validated. What is wrong is blamed on the record that it came from.
Scenario checked(Scenario scenario, const Value& record);

// rough_state.cpp: states as an ordinary remake writes them, with fractions and with fields left out.

/// For each field that was given and had a value already: its name, and how far it was from that value.
using Changes = std::vector<std::pair<std::string, double>>;

/// Writes the fields that `value` gives over `state`, rounded and brought within their ranges.
Changes overlay(const Value& value, State& state);

/// The same over a state that has the computer on, the stick centred and full shields.
State rough_start(const Value& value);

}  // namespace dockit::format
