/// \file
/// A survey's words and numbers, which its pictures and reports share.
#pragma once

#include <string>

#include "dockit/survey.hpp"
#include "text/words.hpp"

namespace dockit::text {

/// The share that `count` is of `total`, or 0 of none.
double share_of(std::uint64_t count, std::uint64_t total);

/// Such as "2.69%", "0.0012%" or "0%".
std::string percent(double share);

/// The 95% interval of that share, such as "2.59-2.79%", or "-" of no flights.
std::string share_interval(std::uint64_t count, std::uint64_t total);

/// One of the figures by which tunings are compared.
struct Measure {
    std::string_view name;
    std::uint64_t (*count)(const Tally&);  ///< For a share of the flights. It is null for the median ticks to dock.

    /// As a share or in ticks, unless there are no flights to measure.
    [[nodiscard]] std::optional<double> value(const Tally& tally) const;
    [[nodiscard]] std::optional<Range> range(const Tally& tally) const;
    /// The same two in words.
    [[nodiscard]] std::string figure(const Tally& tally) const;
    [[nodiscard]] std::string interval(const Tally& tally) const;
};

inline constexpr std::array<Measure, 3> workshop_measures = {{
    {"Failed", [](const Tally& tally) { return tally.failed(); }},
    {"Scraped", [](const Tally& tally) { return tally.scraped; }},
    {"Median ticks", nullptr},
}};

inline constexpr Measure through_slot_measure = {"Through the slot",
                                                 [](const Tally& tally) { return tally.through_slot; }};

/// A plan's ranges, each with the name of its field.
inline std::array<std::pair<std::string_view, std::optional<Range>>, 4> named_ranges(const Plan& plan) {
    return {{{"distance", plan.distance}, {"angle", plan.angle}, {"speed", plan.speed}, {"depth", plan.depth}}};
}

/// Such as "disc, classic".
std::string pilot_label(const Plan& plan);
/// Everything else in a plan, such as "near population, seed 0, angle 135 to 180, limit 20,000 ticks".
std::string survey_label(const Plan& plan, bool partial);

/// Such as "Back of the station".
std::string_view cause_label(Cause cause);

}  // namespace dockit::text
