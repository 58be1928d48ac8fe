#include <fmt/format.h>

#include "selection.hpp"
#include "subcommands.hpp"
#include "text/table.hpp"

namespace dockit::cli {

int run_scenarios(Command& command) {
    command.examples({{"dockit scenarios", "List them"},
                      {"dockit scenarios behind > mine.json", "Save one, to edit and then fly"},
                      {"dockit scenarios --population far --flight 17", "Print the start of one flight of a survey"}});
    Selection selection(command);
    command.parse();

    if (!selection.is_default()) {
        fmt::print("{}\n", to_pretty_json(selection.only()));
        return exit_ok;
    }
    Table table;
    for (const BuiltIn& scenario : built_ins())
        table.push_back({std::string(scenario.name), std::string(scenario.summary)});
    fmt::print("{}", in_columns(table, "<<"));
    return exit_ok;
}

}  // namespace dockit::cli
