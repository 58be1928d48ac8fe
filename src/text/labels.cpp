#include "text/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace dockit::text {

double share_of(std::uint64_t count, std::uint64_t total) {
    return total == 0 ? 0 : static_cast<double>(count) / static_cast<double>(total);
}

int percent_decimals(double share) {
    const double margin = 100 * std::min(share, 1 - share);
    return margin <= 0 ? 0 : std::max(2, 1 - static_cast<int>(std::floor(std::log10(margin) + 1e-9)));
}

std::string percent(double share) { return fmt::format("{:.{}f}%", 100 * share, percent_decimals(share)); }

std::string pilot_label(const Plan& plan) { return fmt::format("{}, {}", plan.game->name, plan.pilot_name()); }

std::string survey_label(const Plan& plan, bool partial) {
    std::string label =
        fmt::format("{}{} population, seed {}", partial ? "PARTIAL: " : "", name(plan.population), plan.seed);
    for (const auto& [word, range] : named_ranges(plan)) {
        if (range) label += fmt::format(", {} {} to {}", word, range->low, range->high);
    }
    if (plan.approach_cone) label += fmt::format(", cone {}°", *plan.approach_cone);
    return label + fmt::format(", limit {} ticks", grouped(plan.max_ticks));
}

std::string_view cause_label(Cause cause) {
    constexpr auto labels = std::to_array<std::string_view>(
        {"None", "Back of the station", "Side of the station", "Slot not faced", "Slot not level", "Bearing test",
         "Hostile station", "Scraped to death", "Rammed a ship", "Hit the planet", "Stall"});
    static_assert(labels.size() == names<Cause>.size());
    return labels[static_cast<std::size_t>(cause)];
}

}  // namespace dockit::text
