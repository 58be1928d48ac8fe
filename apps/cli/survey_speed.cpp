#include "survey_speed.hpp"

#include <atomic>

#include "values.hpp"

namespace dockit::cli {

void add_speed_options(Command& command, SurveyOptions& options) {
    constexpr int most_threads = 1024;
    const auto targets = simd_targets();
    const auto choose_target = [&options, targets](const std::string& text) {
        options.target = targets[choose(text, targets, "target")];
    };
    command.group("Speed, which never changes the results");
    command.option("--threads", "N", "How many: one for each core by default", whole(options.threads, 0, most_threads));
    command.option("--target", "NAME", "The SIMD instruction set: the best by default", {choose_target, targets});
}

std::function<bool()> catch_interrupt() {
    static std::atomic<bool> pressed;
    pressed = false;
    std::signal(SIGINT, [](int) { pressed = true; });
    return [] { return pressed.load(); };
}

}  // namespace dockit::cli
