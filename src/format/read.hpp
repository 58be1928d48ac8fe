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

}  // namespace dockit::format
