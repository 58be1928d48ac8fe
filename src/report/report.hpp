/// \file
/// A survey's results as text, JSON, CSV and a web page. docs/survey.md describes each.
///
/// Where several surveys are taken, there must be at least one, and they may differ only in game and pilot.
#pragma once

#include <span>
#include <string>

#include "plots/approach_map.hpp"
#include "plots/survey_record.hpp"

namespace dockit::report {

using plots::SurveyRecord;

/// The surveys side by side, then the commands that replay some of their failures. Each line ends in a newline.
std::string text(std::span<const SurveyRecord> surveys);

/// One line, with no newline. It depends on nothing but the plan and the flights flown.
std::string json(const SurveyRecord& survey);

inline constexpr std::string_view csv_header =
    "flight,game,pilot,distance,angle,speed,outcome,cause,ticks,scrapes,through_slot\n";
std::string csv_rows(const Plan& plan, std::span<const Row> rows);

/// A page that needs no other file. There is one map for each survey.
std::string html(std::span<const SurveyRecord> surveys, std::span<const plots::ApproachMap> maps);

/// The `dockit fly` command line that replays one flight of a plan.
std::string replay_command(const Plan& plan, std::uint64_t flight);

}  // namespace dockit::report
