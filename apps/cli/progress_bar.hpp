/// \file
/// A progress bar on standard error, if that is a terminal.
#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

namespace dockit::cli {

class ProgressBar {
public:
    explicit ProgressBar(std::uint64_t total_flights);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    /// Wipes the bar.
    ~ProgressBar();

    [[nodiscard]] bool visible() const { return visible_; }
    void show(std::uint64_t flights, std::string_view label) const;
    /// For work whose flights are not known at the start.
    void show(double share, std::uint64_t flights, std::string_view label) const;

private:
    std::uint64_t total_;
    bool visible_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace dockit::cli
