/// \file
/// Refusing a number that is out of range.
#pragma once

#include <sstream>
#include <stdexcept>
#include <string_view>

namespace dockit {

/// Throws std::invalid_argument unless `value` is from `low` to `high`.
inline void require_within(std::string_view field, double value, double low, double high, std::string_view where = {}) {
    if (value >= low && value <= high) return;
    std::ostringstream message;
    message.precision(10);
    message << field << " must be from " << low << " to " << high << where << ", not " << value;
    throw std::invalid_argument(message.str());
}

}  // namespace dockit
