/// \file
/// From records to the library's types.
#pragma once

#include "format/record.hpp"

namespace dockit::format {

/// Its numbers are whole, but may be out of range.
State unchecked_state(const Value& value);

/// Validated, and with the autopilot off in a game that has none to leave on.
State start_state(const Value& value, const Rules& rules);

Scenario scenario_from(const Value& record, const Overrides& overrides);

/// The fields of a trace's line.
struct TraceLine {
    Value tick, phase, keys, state, traffic;
};

/// Nothing if the record is not meant as one.
std::optional<TraceLine> as_trace_line(const Value& record);

}  // namespace dockit::format
