/// \file
/// The guided tour: a few short flights that show the whole system.
#pragma once

#include <span>
#include <string_view>

#include "cockpit/look.hpp"
#include "cockpit/session.hpp"

namespace dockit::cockpit {

/// The Setup::series of every stop.
constexpr std::string_view tour_series = "tour";

struct Stop {
    std::string_view name;  ///< As a link spells it.
    std::string_view title;
    std::string_view text;

    std::string_view scenario = {};  ///< A built-in, unless there is a place.
    std::optional<Place> place = {};
    Overrides changes = {};
    Viewpoint viewpoint = {};
    /// It plays between these positions on the timeline, and pauses unless the flight has ended.
    int from = 0;
    int until = max_ticks_limit;
    int warp = 1;

    [[nodiscard]] Setup setup() const;
};

std::span<const Stop> tour();

}  // namespace dockit::cockpit
