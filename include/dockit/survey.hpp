/// \file
/// Flying a population and counting what happens. Totals are integers, so they are the same for any threads or lanes,
/// and those of separate ranges of flights add up to the whole's.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <span>
#include <vector>

#include "dockit/flight.hpp"
#include "dockit/population.hpp"

namespace dockit {

inline constexpr std::uint64_t default_flights = 100'000;
inline constexpr std::uint64_t most_flights = 1'000'000'000'000;  ///< Their ticks still fit in 64 bits.

/// One flight of a survey.
struct Row {
    std::uint64_t flight = 0;
    Origin origin;
    Outcome outcome = Outcome::flying;
    Cause cause = Cause::none;
    bool through_slot = false;
    int ticks = 0;
    int scrapes = 0;
    bool operator==(const Row&) const = default;
};

Row row_of(std::uint64_t flight, const Origin& origin, const Result& result);

struct Tally {
    static constexpr std::size_t examples_kept = 3;

    std::uint64_t flights = 0;
    std::uint64_t ticks = 0;                                      ///< Flown, in all.
    std::array<std::uint64_t, names<Outcome>.size()> outcomes{};  ///< By Outcome.
    std::array<std::uint64_t, names<Cause>.size()> causes{};      ///< By Cause.
    std::uint64_t scraped = 0;                                    ///< Docked after a scrape.
    std::uint64_t through_slot = 0;
    std::array<std::uint64_t, FlightPhase::count> phase_ticks{};  ///< By FlightPhase::index.
    std::map<int, std::uint64_t> docking_ticks;                   ///< How many flights docked in each number of ticks.
    /// By Cause: the lowest-numbered flights that failed that way.
    std::array<std::vector<std::uint64_t>, names<Cause>.size()> examples;

    void add(std::uint64_t flight, const Result& result);
    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;

    [[nodiscard]] std::uint64_t count(Outcome outcome) const { return outcomes[static_cast<std::size_t>(outcome)]; }
    [[nodiscard]] std::uint64_t count(Cause cause) const { return causes[static_cast<std::size_t>(cause)]; }
    /// Those that did not dock: they crashed, hit the planet or timed out.
    [[nodiscard]] std::uint64_t failed() const { return flights - count(Outcome::docked); }
    /// The 95% interval of the median ticks to dock, or nothing if none docked.
    [[nodiscard]] std::optional<Range> median_interval() const;
    /// The fewest ticks within which `percent` of the docked flights docked, or nothing if none did.
    [[nodiscard]] std::optional<int> percentile(int percent) const;
};

/// Wilson's 95% interval for the share, from 0 to 1, of which `count` in `total` is a sample.
Range interval95(std::uint64_t count, std::uint64_t total);

/// The flights numbered from `first`, `count` in all.
struct FlightRange {
    std::uint64_t first = 0;
    std::uint64_t count = 0;
};

struct SurveyOptions {
    int threads = 0;               ///< 0 uses every core.
    std::string_view target = {};  ///< As for `fly`.
    /// Given every flight's row, in order, a run at a time and by one thread at a time.
    std::function<void(std::span<const Row>)> on_rows = {};
    /// Given the total so far, a few times a second, by one thread at a time.
    std::function<void(const Tally&)> on_progress = {};
    /// Asked often, by any thread. Once it says true, the survey returns the unbroken run of flights that it has
    /// finished.
    std::function<bool()> should_stop = {};
};

/// Throws std::invalid_argument if the plan is not valid. In a build without oneTBB it uses one thread.
Tally survey(const Plan& plan, FlightRange flights, const SurveyOptions& options = {});

}  // namespace dockit
