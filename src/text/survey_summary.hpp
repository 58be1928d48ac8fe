/// \file
/// What the text and the page both say, before either lays it out.
#pragma once

#include <vector>

#include "text/survey.hpp"

namespace dockit::text {

/// A label, then the figures.
using Line = std::vector<std::string>;

/// A part of the table. Its first line is its heading, and all its lines are equally long.
using Section = std::vector<Line>;

/// Such as "Survey of disc, classic".
std::string survey_title(std::span<const SurveyRecord> surveys);

/// One survey has columns for counts, shares and intervals. Several have a column each.
std::vector<Section> summary_table(std::span<const SurveyRecord> surveys);

/// Sentences that a reader needs beside the table.
std::vector<std::string> remarks(std::span<const SurveyRecord> surveys);

struct Replays {
    std::string heading;
    std::vector<std::string> commands;
};

/// For each survey and each cause of its failures, up to `most` flights.
std::vector<Replays> replays(std::span<const SurveyRecord> surveys, std::size_t most, ReplayCommand replay);

/// The phases in which some flight of these surveys spent a tick.
std::vector<FlightPhase> phases_in(std::span<const SurveyRecord> surveys);

inline constexpr std::array<Outcome, 4> endings{Outcome::docked, Outcome::crashed, Outcome::hit_planet,
                                                Outcome::timeout};
inline constexpr std::array<int, 8> percentiles{0, 5, 25, 50, 75, 95, 99, 100};

}  // namespace dockit::text
