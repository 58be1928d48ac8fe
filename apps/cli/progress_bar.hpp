/// \file
/// A progress bar on standard error, if that is a terminal.
#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

namespace dockit::cli {

class ProgressBar {
public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    /// Wipes the bar.
    ~ProgressBar();

    [[nodiscard]] bool visible() const { return visible_; }
    /// `share` of the work is done, in `flights`.
    void show(double share, std::uint64_t flights, std::string_view label) const;

private:
    bool visible_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace dockit::cli
