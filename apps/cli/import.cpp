#include <fmt/format.h>

#include "dockit/memory_dump.hpp"
#include "outputs.hpp"
#include "subcommands.hpp"

namespace dockit::cli {

int run_import(Command& command) {
    command.examples({{"dockit import ram.bin --game disc -o mine.json", "Fly on from where the real game was"},
                      {"dockit import tick-*.bin --game c64 | dockit verify -", "Check the real game's ticks"}});
    std::vector<std::string> dumps;
    const Rules* version = nullptr;
    std::string output = "-";
    command.argument(
        "DUMP", "Raw memory from address 0, saved at the game's main loop. Give several in order, one for each tick",
        paths(dumps), Count::any);
    command.option("--game", "GAME", "The version that was running: by default, the only one that the dump fits",
                   game(version));
    command.option("-o,--output", "FILE", "Where to write it: standard output by default", path(output));
    Outputs outputs(command);
    command.parse();

    if (dumps.empty()) throw std::invalid_argument("name a dump to import");
    DumpImporter importer(version);
    for (const std::string& dump : dumps) importer.add(Source::from_file(dump));
    outputs.open(output, dumps.size() > 1 ? FileKind::trace : FileKind::scenario, dumps)->write(importer.text());
    outputs.commit();
    for (const std::string& note : importer.notes()) fmt::print(stderr, "{}\n", note);
    return exit_ok;
}

}  // namespace dockit::cli
