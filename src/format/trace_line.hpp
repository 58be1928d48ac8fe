/// \file
/// The lines of a trace that follow its scenario.
#pragma once

#include "format/record.hpp"

namespace dockit::format {

/// Whether the record is meant as one, however wrong it is.
bool is_trace_line(const Value& record);

struct TraceLine {
    explicit TraceLine(const Value& record);

    Value tick, phase, state, traffic;
    Keys keys;
    Outcome outcome = Outcome::flying;  ///< Any other makes it the flight's last line, which has no state.
};

}  // namespace dockit::format
