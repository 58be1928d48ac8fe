#include <fmt/format.h>

#include <csignal>
#include <cstdio>
#include <exception>

#include "dockit/format.hpp"
#include "subcommands.hpp"

namespace dockit::cli {
namespace {

/// The library names its options in `backticks`, and here they are flags. A file's fields keep their names.
std::string message_of(const std::exception& error) {
    const auto* refusal = dynamic_cast<const InputError*>(&error);
    if (refusal == nullptr || !refusal->where().file.empty()) return error.what();
    const std::string& field = refusal->where().field;
    const bool is_option = !field.empty() && field.find_first_of(".[") == std::string::npos;
    std::string message = is_option ? "`" + field + "`: " + refusal->cause() : error.what();
    for (std::size_t open = 0; (open = message.find('`', open)) != std::string::npos; ++open) {
        const std::size_t close = message.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", open + 1);
        if (close == std::string::npos || message[close] != '`') continue;
        std::string flag = "--" + message.substr(open + 1, close - open - 1);
        std::ranges::replace(flag, '_', '-');
        message.replace(open, close - open + 1, flag);
    }
    return message;
}

void declare(Command& dockit) {
    add_fly(dockit);
    add_scenarios(dockit);
    add_zone(dockit);
    add_survey(dockit);
    add_tune(dockit);
    add_games(dockit);
    add_play(dockit);
    add_render(dockit);
    add_compare(dockit);
    add_verify(dockit);
    add_import(dockit);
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
        std::fputs(fmt::format("dockit: {}\n", dockit::printable(dockit::cli::message_of(error))).c_str(), stderr);
        return dockit::cli::exit_error;
    }
}
