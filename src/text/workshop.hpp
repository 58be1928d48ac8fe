/// \file
/// The results of a sweep and of a search, as text and JSON. docs/workshop.md describes each.
#pragma once

#include "dockit/workshop.hpp"
#include "text/survey.hpp"

namespace dockit::text {

/// Such as "Sweep of docking_point on disc".
std::string sweep_title(std::span<const Variation> variations, const Plan& plan);
/// What the surveys of a sweep share, such as "20,000 flights each, near population, seed 0, limit 20,000 ticks".
std::string sweep_label(std::span<const Variation> variations, std::span<const SurveyRecord> surveys);

/// A row for each value of one constant, or four grids for two. There is a survey for each plan that `sweep` gave.
std::string sweep_text(std::span<const Variation> variations, std::span<const SurveyRecord> surveys);

/// What the search will do, in a few lines.
std::string search_aim(const Search& search);
std::string search_text(const SearchReport& report);
/// One line, with no newline.
std::string search_json(const SearchReport& report, ReplayCommand replay);

}  // namespace dockit::text
