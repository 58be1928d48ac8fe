/// \file
/// A survey's totals, and the statistics drawn from them.

#include <algorithm>
#include <cmath>

#include "dockit/survey.hpp"

namespace dockit {
namespace {

void keep_lowest(std::vector<std::uint64_t>& examples, std::uint64_t flight) {
    examples.insert(std::upper_bound(examples.begin(), examples.end(), flight), flight);
    if (examples.size() > Tally::examples_kept) examples.pop_back();
}

template <class Totals, class More>
void add_each(Totals& totals, const More& more) {
    for (std::size_t i = 0; i < totals.size(); ++i) totals[i] += more[i];
}

}  // namespace

void Tally::add(std::uint64_t flight, const Result& result) {
    ++flights;
    ticks += result.ticks;
    ++outcomes[static_cast<std::size_t>(result.outcome)];
    ++causes[static_cast<std::size_t>(result.cause)];
    add_each(phase_ticks, result.phase_ticks);
    if (result.outcome != Outcome::docked) {
        keep_lowest(examples[static_cast<std::size_t>(result.cause)], flight);
        return;
    }
    ++docking_ticks[result.ticks];
    if (result.scrapes > 0) ++scraped;
    if (result.through_slot) ++through_slot;
}

Tally& Tally::operator+=(const Tally& other) {
    flights += other.flights;
    ticks += other.ticks;
    scraped += other.scraped;
    through_slot += other.through_slot;
    add_each(outcomes, other.outcomes);
    add_each(causes, other.causes);
    add_each(phase_ticks, other.phase_ticks);
    for (const auto& [took, count] : other.docking_ticks) docking_ticks[took] += count;
    for (std::size_t cause = 0; cause < examples.size(); ++cause) {
        for (const std::uint64_t flight : std::vector(other.examples[cause])) keep_lowest(examples[cause], flight);
    }
    return *this;
}

std::optional<int> Tally::percentile(int percent) const {
    std::uint64_t within = 0;
    for (const auto& [took, flights_then] : docking_ticks) {
        within += flights_then;
        if (100 * within >= percent * count(Outcome::docked)) return took;
    }
    return std::nullopt;
}

Range interval95(std::uint64_t count, std::uint64_t total) {
    if (total == 0) return {0, 1};
    constexpr double z = 1.959963984540054;  // The normal distribution's 97.5th percentile.
    const auto k = static_cast<double>(count);
    const auto n = static_cast<double>(total);
    const double centre = (k + z * z / 2) / (n + z * z);
    const double half = z * std::sqrt(k * (n - k) / n + z * z / 4) / (n + z * z);
    return {count == 0 ? 0 : centre - half, count == total ? 1 : centre + half};
}

}  // namespace dockit
