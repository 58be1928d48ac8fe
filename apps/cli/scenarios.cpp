#include <fmt/format.h>

#include <memory>

#include "selection.hpp"
#include "subcommands.hpp"
#include "text/table.hpp"

namespace dockit::cli {
namespace {

void list_built_ins() {
    Table table;
    for (const BuiltIn& scenario : built_ins()) {
        table.push_back({std::string(scenario.name), std::string(scenario.summary)});
    }
    fmt::print("{}", in_columns(table, "<<"));
}

}  // namespace

void add_scenarios(Command& dockit) {
    Command command = dockit.subcommand(
        "scenarios", "List the built-in scenarios, or print one as a file to edit",
        {{"dockit scenarios", "List them"},
         {"dockit scenarios behind > mine.json", "Save one, to edit and then fly"},
         {"dockit scenarios --population far --flight 17", "Print the start of one flight of a survey"}});
    auto selection = std::make_shared<Selection>();
    selection->add_game_option(command);
    selection->add_to(command);
    command.action([selection] {
        if (selection->is_default()) {
            list_built_ins();
        } else {
            fmt::print("{}\n", to_pretty_json(selection->scenario()));
        }
        return exit_ok;
    });
}

}  // namespace dockit::cli
