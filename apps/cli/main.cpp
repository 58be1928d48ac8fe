#include <fmt/core.h>

#include <csignal>
#include <cstdio>
#include <exception>

#include "dockit/format.hpp"
#include "subcommands.hpp"

namespace dockit::cli {
namespace {

void declare(Command& dockit) {
    add_fly(dockit);
    add_scenarios(dockit);
    add_zone(dockit);
    add_survey(dockit);
    add_games(dockit);
    add_play(dockit);
    add_render(dockit);
    add_compare(dockit);
    add_verify(dockit);
    add_completions(dockit);
    dockit.examples({{"dockit fly", "Fly from outside the safe zone to the dock, and tell the story"},
                     {"dockit fly behind --pilot ace", "Fly a start that the game's computer crashes from"},
                     {"dockit fly --help", "Show a subcommand's options and examples"}});
}

}  // namespace
}  // namespace dockit::cli

int main(int argc, char** argv) {
    // A closed pipe ends the program quietly, even if its parent ignores the signal. A file past the size limit is an
    // error with a message, as a full disk is.
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const int status = dockit::cli::Command::run(argc, argv, dockit::cli::declare);
        dockit::OutputFile("-").commit();
        return status;
    } catch (const std::exception& error) {
        std::fflush(stdout);
        std::fputs(fmt::format("dockit: {}\n", dockit::printable(error.what())).c_str(), stderr);
        return dockit::cli::exit_error;
    }
}
