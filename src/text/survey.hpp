/// \file
/// A survey's results as text, JSON and CSV. docs/survey.md describes each.
///
/// Where several surveys are taken, there must be at least one, and they may differ only in game and pilot.
#pragma once

#include <span>
#include <string>

#include "survey/survey_record.hpp"

namespace dockit::text {

/// Gives the command line that replays one flight of a plan. Only the command knows its flags.
using ReplayCommand = std::string (*)(const Plan& plan, std::uint64_t flight);

/// The surveys side by side, then the commands that replay some of their failures. Each line ends in a newline.
std::string survey_text(std::span<const SurveyRecord> surveys, ReplayCommand replay);

/// One line, with no newline. It depends on nothing but the plan and the flights flown.
std::string survey_json(const SurveyRecord& survey, ReplayCommand replay, bool with_pokes = false);

/// A plan that has a tuning has one more column, for it.
std::string csv_header(const Plan& plan);
std::string csv_rows(const Plan& plan, std::span<const Row> rows);

}  // namespace dockit::text
