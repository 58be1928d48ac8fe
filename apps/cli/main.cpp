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

constexpr auto subcommands = std::to_array<Subcommand>({
    {"fly", "Fly scenarios, and tell the story of each", run_fly},
    {"scenarios", "List the built-in scenarios, or print one as a file to edit", run_scenarios},
    {"zone", "Show the safe-zone calculation for a start, with its numbers", run_zone},
    {"survey", "Fly many random approaches, and count how they end", run_survey},
    {"tune", "Search for the best values of the docking computer's constants", run_tune},
    {"games", "List the versions of Elite, the rules in which they differ, and the constants to tune", run_games},
    {"play", "Fly in a window, by hand or by either autopilot", run_play},
    {"render", "Draw the cockpit to a picture or an animation, with no display", run_render},
    {"compare", "Fly one start under every game, and show where each parts from the first", run_compare},
    {"verify", "Check a trace against the game, and name what is wrong in the first wrong tick", run_verify},
    {"import", "Turn an emulator's memory dump into a scenario, or several into a trace", run_import},
    {"completions", "Print a script that completes dockit's arguments in bash, zsh or fish", run_completions},
});

const std::vector<Example> examples = {
    {"dockit fly", "Fly from outside the safe zone to the dock, and tell the story"},
    {"dockit fly behind --pilot ace", "Fly a start that the game's computer crashes from"},
    {"dockit fly --help", "Show a subcommand's options and examples"}};

}  // namespace
}  // namespace dockit::cli

int main(int argc, char** argv) {
    // A closed pipe ends the program quietly, even if its parent ignores the signal. A file past the size limit is an
    // error with a message, as a full disk is.
    std::signal(SIGPIPE, SIG_DFL);
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        const int status =
            dockit::cli::Command::run({argv, argv + argc}, dockit::cli::subcommands, dockit::cli::examples);
        dockit::OutputFile("-").commit();
        return status;
    } catch (const std::exception& error) {
        std::fflush(stdout);
        std::fputs(fmt::format("dockit: {}\n", dockit::printable(dockit::cli::message_of(error))).c_str(), stderr);
        return dockit::cli::exit_error;
    }
}
