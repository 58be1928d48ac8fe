/// \file
/// What `survey` and `tune` share: their threads and lanes, and stopping on Ctrl-C.
#pragma once

#include <csignal>

#include "command.hpp"
#include "dockit/survey.hpp"

namespace dockit::cli {

inline constexpr int exit_interrupted = 128 + SIGINT;

/// --threads and --target.
void add_speed_options(Command& command, SurveyOptions& options);

/// From now on Ctrl-C does not end the program. The function that this gives says whether it has been pressed since.
std::function<bool()> catch_interrupt();

}  // namespace dockit::cli
