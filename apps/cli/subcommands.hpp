/// \file
/// The subcommands. Each is in the file of its name.
#pragma once

#include "command.hpp"

namespace dockit::cli {

void add_fly(Command& dockit);
void add_scenarios(Command& dockit);

}  // namespace dockit::cli
