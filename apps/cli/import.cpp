#include <fmt/format.h>

#include <memory>

#include "dockit/memory_dump.hpp"
#include "subcommands.hpp"
#include "values.hpp"

namespace dockit::cli {
namespace {

struct ImportFlags {
    std::vector<std::string> dumps;
    const Rules* game = nullptr;
    std::string output = "-";
    bool force = false;
};

int run_import(const ImportFlags& options) {
    if (options.dumps.empty()) throw std::invalid_argument("name a dump to import");
    DumpImporter importer(options.game);
    for (const std::string& dump : options.dumps) importer.add(Source::from_file(dump));
    write_file(options.output, importer.text(), options.dumps.size() > 1 ? FileKind::trace : FileKind::scenario,
               options.force);
    for (const std::string& note : importer.notes()) fmt::print(stderr, "{}\n", note);
    return exit_ok;
}

}  // namespace

void add_import(Command& dockit) {
    Command command =
        dockit.subcommand("import", "Turn an emulator's memory dump into a scenario, or several into a trace",
                          {{"dockit import ram.bin --game disc -o mine.json", "Fly on from where the real game was"},
                           {"dockit import tick-*.bin --game c64 | dockit verify -", "Check the real game's ticks"}});
    auto options = std::make_shared<ImportFlags>();
    command.argument(
        "DUMP", "Raw memory from address 0, saved at the game's main loop. Give several in order, one for each tick",
        {[options](const std::string& text) { options->dumps.push_back(text); }, {}, true}, Count::any);
    command.option("--game", "GAME", "The version that was running: by default, the only one that the dump fits",
                   game(options->game));
    command.option("-o,--output", "FILE", "Where to write it: standard output by default", path(options->output));
    add_force_option(command, options->force);
    command.action([options] { return run_import(*options); });
}

}  // namespace dockit::cli
