/// \file
/// Flying many scenarios on one thread, refilling each lane as its flight ends.
#pragma once

#include <cstddef>
#include <functional>

#include "fleet/block.hpp"

namespace dockit {

/// Scenarios that share their rules.
struct Orders {
    std::size_t count = 0;
    std::function<Scenario(std::size_t index)> scenario;             ///< May be asked twice for one.
    std::function<void(std::size_t index, const Result&)> finished;  ///< Told once for each, in any order.
    std::function<bool()> should_stop = {};
    Detail detail = Detail::states;  ///< With any less, a result from the lanes has no `last`, but is otherwise exact.
};

/// Those that lanes cannot fly are flown one at a time. Gives false if it was stopped.
bool fly_fleet(const Orders& orders, const Rules& rules, std::string_view target);

}  // namespace dockit
