#include <fmt/format.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "look_options.hpp"
#include "selection.hpp"
#include "subcommands.hpp"

namespace dockit::cli {
namespace {

[[noreturn]] void fail(const std::string& what) { throw std::system_error(errno, std::generic_category(), what); }

void replace_standard_input(const std::string& text) {
    std::FILE* file = std::tmpfile();
    if (file == nullptr || std::fputs(text.c_str(), file) == EOF || std::fseek(file, 0, SEEK_SET) != 0 ||
        dup2(fileno(file), STDIN_FILENO) < 0) {
        fail("cannot pass the scenario to the window");
    }
}

/// It is beside this program. Where the system cannot say where that is, the bare name is looked for on the PATH.
std::string window_program() {
#ifdef __APPLE__
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string self(size, '\0');
    _NSGetExecutablePath(self.data(), &size);
    self.pop_back();  // The size counts a closing zero.
#else
    const std::string self = "/proc/self/exe";
#endif
    std::error_code unknown;
    return std::filesystem::canonical(self, unknown).parent_path() / "dockit-window";
}

}  // namespace

int run_play(Command& command) {
    command.examples({{"dockit play", "Watch a docking. P takes over, H lists the keys, and Esc quits"},
                      {"dockit play behind --view outside --why", "See why the computer crashes from behind"},
                      {"dockit play --distance 3000 --pilot manual", "Dock by hand"}});
    Selection selection(command);
    TickOption tick;
    bool tour = false;
    cockpit::Look look{.width = 1200, .height = 760};
    command.option("--tick", "N|end", "Open paused after this many ticks", tick.value());
    command.flag("--tour", tour, "Begin the guided tour of the safe zone and the docking computer");
    add_look_options(command, look);
    command.parse();

    const Scenario scenario = selection.only();
    std::vector<std::string> words{window_program(),
                                   fmt::format("{}", look.width),
                                   fmt::format("{}", look.height),
                                   std::string(name(look.view)),
                                   std::string(name(look.framing)),
                                   fmt::format("{}", look.inspector),
                                   fmt::format("{}", tick.position(scenario, "--tick")),
                                   fmt::format("{}", tour)};
    std::vector<char*> arguments(words.size() + 1);
    std::transform(words.begin(), words.end(), arguments.begin(), [](std::string& word) { return word.data(); });
    replace_standard_input(to_json(scenario));
    execvp(arguments.front(), arguments.data());
    fail("cannot start " + words.front());
}

}  // namespace dockit::cli
