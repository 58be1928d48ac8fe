/// \file
/// The subcommands. Each is in the file of its name.
#pragma once

#include "command.hpp"

namespace dockit::cli {

int run_fly(Command& command);
int run_scenarios(Command& command);
int run_zone(Command& command);
int run_survey(Command& command);
int run_tune(Command& command);
int run_games(Command& command);
int run_play(Command& command);
int run_render(Command& command);
int run_compare(Command& command);
int run_verify(Command& command);
int run_import(Command& command);
int run_completions(Command& command);

}  // namespace dockit::cli
