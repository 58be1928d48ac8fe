/// \file
/// The guided tour: a few short flights that show the whole system.
#pragma once

#include <span>
#include <string_view>

#include "cockpit/look.hpp"
#include "dockit/choice.hpp"

namespace dockit::cockpit {

struct Stop {
    std::string_view name;  ///< As a link spells it.
    std::string_view title;
    std::string_view text;

    std::string_view scenario;  ///< A built-in.
    Overrides changes = {};
    Viewpoint viewpoint = {};
    /// It plays between these positions on the timeline, and pauses unless the flight has ended.
    int from = 0;
    int until = max_ticks_limit;
    int warp = 1;
};

std::span<const Stop> tour();

}  // namespace dockit::cockpit
