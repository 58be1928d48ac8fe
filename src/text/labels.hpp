/// \file
/// A survey's words and numbers, which its pictures and reports share.
#pragma once

#include <string>

#include "dockit/survey.hpp"
#include "text/words.hpp"

namespace dockit::text {

/// The share that `count` is of `total`, or 0 of none.
double share_of(std::uint64_t count, std::uint64_t total);

/// The decimals that keep a percentage apart from 0 and from 100: two, or more for two significant figures.
int percent_decimals(double share);
/// Such as "2.69%", "0.0012%" or "0%".
std::string percent(double share);

/// A plan's ranges, each with the name of its field.
inline std::array<std::pair<std::string_view, std::optional<Range>>, 4> named_ranges(const Plan& plan) {
    return {{{"distance", plan.distance}, {"angle", plan.angle}, {"speed", plan.speed}, {"depth", plan.depth}}};
}

/// Such as "disc, classic".
std::string pilot_label(const Plan& plan);
/// Everything else in a plan, such as "near population, seed 0, angle 135 to 180, limit 20,000 ticks".
std::string survey_label(const Plan& plan, bool partial);

/// Such as "Back of the station".
std::string_view cause_label(Cause cause);

}  // namespace dockit::text
