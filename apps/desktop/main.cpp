// The window behind `dockit play`, which checks the options and gives it the scenario on standard input.
//
// It is a program of its own because loading SDL and its libraries would slow the start of every other subcommand.
#include <fmt/format.h>

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <thread>

#include "cockpit/status.hpp"
#include "dockit/format.hpp"
#include "events.hpp"

namespace dockit::desktop {
namespace {

using Clock = std::chrono::steady_clock;

// Showing a frame waits for the display. Where it does not, this keeps the program from taking a whole core.
constexpr std::chrono::microseconds shortest_frame{1'000'000 / 165};

/// Into the current folder, under a name that no file has.
void save(cockpit::Cockpit& cockpit) {
    try {
        std::string path;
        for (int n = 1; path.empty() || std::filesystem::exists(path); ++n) path = fmt::format("flight-{}.json", n);
        write_file(path, to_pretty_json(cockpit.session().timeline().scenario()) + '\n');
        cockpit.notify("Saved " + path);
        fmt::print("Saved {0}. To replay it: dockit fly {0}\n", path);
        std::fflush(stdout);
    } catch (const std::system_error& error) {
        cockpit.notify(fmt::format("Not saved: {}", error.what()));
    }
}

void play(const Scenario& scenario, const cockpit::Look& look, int tick, bool tour) {
    cockpit::Cockpit cockpit(scenario, look);
    if (tick > 0) cockpit.seek(tick);
    if (tour) cockpit.tour_to(0);
    Window window(look.width, look.height);
    for (Clock::time_point last = Clock::now(); forward_events(cockpit, window);) {
        const Clock::time_point now = Clock::now();
        const Window::Size size = window.size();
        cockpit.resize(size.width, size.height, size.density);
        cockpit.update(std::chrono::duration<double>(now - last).count());
        last = now;
        if (cockpit.take_save_request()) save(cockpit);
        window.set_title("dockit - " + cockpit::summary(cockpit.session()));
        const canvas::DrawList& frame = cockpit.draw();
        if (cockpit.changed()) window.paint(frame);
        window.present();
        std::this_thread::sleep_until(now + shortest_frame);
    }
}

void run(const std::vector<std::string>& words) {
    if (words.size() != 7) throw std::invalid_argument("run `dockit play`, which starts this program");
    play(ScenarioReader::from_source("-").only(),
         {.width = std::stoi(words[0]),
          .height = std::stoi(words[1]),
          .view = choose<cockpit::View>(words[2], "view"),
          .framing = choose<cockpit::Framing>(words[3], "zoom"),
          .inspector = words[4] == "true"},
         std::stoi(words[5]), words[6] == "true");
}

}  // namespace
}  // namespace dockit::desktop

int main(int argc, char** argv) {
    try {
        dockit::desktop::run({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        fmt::print(stderr, "dockit: {}\n", dockit::printable(error.what()));
        return 2;
    }
}
