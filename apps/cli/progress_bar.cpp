#include "progress_bar.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "text/labels.hpp"

namespace dockit::cli {
namespace {

void replace_line(const std::string& text) { std::fputs(fmt::format("\r{}\x1b[K", text).c_str(), stderr); }

bool can_replace_lines() {
    const char* terminal = std::getenv("TERM");
    return isatty(STDERR_FILENO) != 0 && terminal != nullptr && std::string_view(terminal) != "dumb";
}

std::size_t terminal_columns() {
    winsize size{};
    return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace

ProgressBar::ProgressBar() : visible_(can_replace_lines()) {}

ProgressBar::~ProgressBar() {
    if (visible_) replace_line("");
}

void ProgressBar::show(double share, std::uint64_t flights, std::string_view label) const {
    constexpr int width = 20;
    if (share == 0) return;
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start_;
    const auto seconds_left = std::llround(spent.count() * (1 - share) / share);
    const std::string line = fmt::format(
        "[{:<{}}] {:3.0f}%  {} flights  {}:{:02} left  {}", std::string(static_cast<std::size_t>(share * width), '#'),
        width, std::floor(100 * share), text::grouped(flights), seconds_left / 60, seconds_left % 60, label);
    // A line that wrapped could not be replaced.
    replace_line(line.substr(0, terminal_columns() - 1));
}

}  // namespace dockit::cli
