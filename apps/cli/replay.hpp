/// \file
/// The command lines that a survey's results show.
#pragma once

#include "dockit/population.hpp"

namespace dockit::cli {

/// The `dockit fly` command line that replays one flight of a plan.
std::string replay_command(const Plan& plan, std::uint64_t flight);

/// The `dockit survey` command line that flies its first flights.
std::string survey_command(const Plan& plan, std::uint64_t flights);

}  // namespace dockit::cli
