#include "text/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "text/tuning.hpp"

namespace dockit::text {

double share_of(std::uint64_t count, std::uint64_t total) {
    return total == 0 ? 0 : static_cast<double>(count) / static_cast<double>(total);
}

/// The decimals that keep a percentage apart from 0 and from 100: two, or more for two significant figures.
static int percent_decimals(double share) {
    const double margin = 100 * std::min(share, 1 - share);
    return margin <= 0 ? 0 : std::max(2, 1 - static_cast<int>(std::floor(std::log10(margin) + 1e-9)));
}

std::string percent(double share) { return fmt::format("{:.{}f}%", 100 * share, percent_decimals(share)); }

std::string share_interval(std::uint64_t count, std::uint64_t total) {
    if (total == 0) return "-";
    const double share = share_of(count, total);
    const auto [low, high] = interval95(count, total);
    // Enough decimals for the share or, if it is none or all, for the far end of its interval.
    const int decimals = percent_decimals(share == 0 ? high : share == 1 ? low : share);
    const auto end = [&](double at) { return fmt::format("{:.{}f}", 100 * at, at == 0 || at == 1 ? 0 : decimals); };
    return fmt::format("{}-{}%", end(low), end(high));
}

std::optional<double> Measure::value(const Tally& tally) const {
    if (count == nullptr) return tally.percentile(50);
    return tally.flights == 0 ? std::nullopt : std::optional(share_of(count(tally), tally.flights));
}

std::optional<Range> Measure::range(const Tally& tally) const {
    if (count == nullptr) return tally.median_interval();
    return tally.flights == 0 ? std::nullopt : std::optional(interval95(count(tally), tally.flights));
}

std::string Measure::figure(const Tally& tally) const {
    const std::optional<double> number = value(tally);
    return !number ? "-" : count != nullptr ? percent(*number) : grouped(*number);
}

std::string Measure::interval(const Tally& tally) const {
    if (count != nullptr) return share_interval(count(tally), tally.flights);
    const std::optional<Range> ticks = range(tally);
    return ticks ? grouped(ticks->low) + "-" + grouped(ticks->high) : "-";
}

std::string pilot_label(const Plan& plan) { return fmt::format("{}, {}", plan.game->name, plan.pilot_name()); }

std::string survey_label(const Plan& plan, bool partial) {
    std::string label =
        fmt::format("{}{} population, seed {}", partial ? "PARTIAL: " : "", name(plan.population), plan.seed);
    for (const auto& [word, range] : named_ranges(plan)) {
        if (range) label += fmt::format(", {} {} to {}", word, range->low, range->high);
    }
    if (plan.approach_cone) label += fmt::format(", cone {:.1f}°", cone_degrees(plan.rules()));
    label += fmt::format(", limit {} ticks", grouped(plan.max_ticks));
    return plan.tuning.empty() ? label : label + ", with " + listed(plan.tuning);
}

std::string_view cause_label(Cause cause) {
    constexpr auto labels = std::to_array<std::string_view>(
        {"None", "Back of the station", "Side of the station", "Slot not faced", "Slot not level", "Bearing test",
         "Hostile station", "Scraped to death", "Rammed a ship", "Hit the planet", "Stall"});
    static_assert(labels.size() == names<Cause>.size());
    return labels[static_cast<std::size_t>(cause)];
}

}  // namespace dockit::text
