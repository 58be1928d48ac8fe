/// \file
/// Measuring changes to the docking computer: sweeps over its constants, and a search for their best values.
/// Whatever is wrong throws InputError. docs/workshop.md is the manual.
#pragma once

#include "dockit/survey.hpp"
#include "dockit/tuning.hpp"

namespace dockit {

/// The constants in which a plan's rules differ from its game's, whether by its `tuning` or its `approach_cone`.
Tuning changes_of(const Plan& plan);

/// A constant, and the values to try for it.
struct Variation {
    /// From `low` to `high`, which default to the constant's whole range, by `step`, which defaults to its own.
    explicit Variation(std::string_view name, std::optional<Range> range = {}, std::optional<int> step = {});

    const Constant* constant;
    std::vector<int> values;
};

inline constexpr std::size_t most_sweep_plans = 2000;

/// The plan once for each value of one variation, or for each pair of values of two, with the second changing fastest.
/// They all have the same starts, so survey each with the same flights.
std::vector<Plan> sweep(const Plan& plan, std::span<const Variation> variations);

/// The flights for each plan of a sweep, unless the user says otherwise.
constexpr std::uint64_t default_sweep_flights(std::size_t variations) { return variations == 1 ? 20'000 : 2'000; }

/// What the search makes as small as it can: the ticks that the average flight takes, plus these penalties.
struct Objective {
    static constexpr double most_cost = 1e9;

    double failure_cost = 100'000;  ///< In ticks, for a crash or a timeout.
    double scrape_cost = 2'000;     ///< In ticks, for docking after a scrape.
    double hull_cost = 0;           ///< In ticks, for any docking that is not Result::through_slot.

    /// The average over a tally's flights, in ticks.
    [[nodiscard]] double cost(const Tally& tally) const;
};

struct Search {
    static constexpr int default_max_ticks = 20'000;  ///< A lower limit than a survey's, since bad tunings stall.
    static constexpr std::uint64_t default_report_flights = 200'000;
    static constexpr double cost_of_change = 2;  ///< In ticks, so that a change that does no good is left out.
    static constexpr double least_effort = 0.001, most_effort = 100;

    /// The game, the starts and the seed. Its tuning is kept as it is, and the search changes only other constants.
    Plan plan = {.max_ticks = default_max_ticks};
    Objective objective = {};
    std::optional<int> changes = {};  ///< The most constants to change, besides the plan's own.
    bool pokes_only = false;          ///< Only what `pokes_for` can give. The game must be the disc version.
    double effort = 1;                ///< Multiplies the number of ticks that it flies.
};

struct SearchProgress {
    double share = 0;           ///< Of the work, from 0 to 1.
    std::uint64_t flights = 0;  ///< Flown, in all.
    std::size_t tunings = 0;    ///< Tried.
    Tuning best;                ///< With the plan's own changes.
    bool stopped = false;       ///< By `should_stop`.
};

/// The search flies the flights numbered from here, so those that a survey flies are new to its result.
inline constexpr std::uint64_t first_search_flight = std::uint64_t{1} << 62U;

void validate(const Search& search);

/// The best tuning that it finds. It depends only on `search`, and not on threads or lanes. Of `options`, it uses
/// `threads`, `target` and `should_stop`. `on_progress` is called a few times a second, on the caller's thread.
/// It never turns on a rule of our own; put that in the plan's tuning.
SearchProgress tune(const Search& search, const SurveyOptions& options = {},
                    const std::function<void(const SearchProgress&)>& on_progress = {});

/// The plan with this tuning, and with no other changes.
Plan with_only(Plan plan, const Tuning& tuning);

}  // namespace dockit
