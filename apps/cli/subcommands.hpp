/// \file
/// The subcommands. Each is in the file of its name.
#pragma once

#include "command.hpp"

namespace dockit::cli {

void add_fly(Command& dockit);
void add_scenarios(Command& dockit);
void add_zone(Command& dockit);
void add_survey(Command& dockit);
void add_tune(Command& dockit);
void add_games(Command& dockit);
void add_play(Command& dockit);
void add_render(Command& dockit);
void add_compare(Command& dockit);
void add_verify(Command& dockit);
void add_import(Command& dockit);
void add_completions(Command& dockit);

}  // namespace dockit::cli
