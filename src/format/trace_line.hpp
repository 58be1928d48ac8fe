/// \file
/// The lines of a trace that follow its scenario.
#pragma once

#include "format/record.hpp"

namespace dockit::format {

/// Whether the record is meant as one, however wrong it is.
bool is_trace_line(const Value& record);

struct TraceLine {
    explicit TraceLine(const Value& record);

    /// Whether its phase is one of ace's.
    [[nodiscard]] bool is_aces() const;

    Value tick, phase, state, traffic;
    Keys keys;
    bool has_keys = false;              ///< Only a tolerant check does without them.
    Outcome outcome = Outcome::flying;  ///< Any other makes it the flight's last line, which has no state.
};

}  // namespace dockit::format
