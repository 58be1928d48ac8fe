/// \file
/// Surveys as a web page.
#pragma once

#include "survey/approach_map.hpp"
#include "text/survey.hpp"

namespace dockit::plots {

/// A page that needs no other file. There is one map for each survey.
std::string report_page(std::span<const SurveyRecord> surveys, std::span<const ApproachMap> maps,
                        text::ReplayCommand replay);

}  // namespace dockit::plots
