/// \file
/// A survey's totals, and the statistics drawn from them.

#include <algorithm>
#include <cmath>

#include "survey/tallier.hpp"

namespace dockit {
namespace {

constexpr double z95 = 1.959963984540054;  ///< The normal distribution's 97.5th percentile.

/// The fewest ticks within which `rank` flights docked.
std::optional<int> ticks_at_rank(const Tally& tally, double rank) {
    std::uint64_t within = 0;
    for (const auto& [took, flights] : tally.docking_ticks) {
        within += flights;
        if (static_cast<double>(within) >= rank) return took;
    }
    return std::nullopt;
}

void keep_lowest(std::vector<std::uint64_t>& examples, std::uint64_t flight) {
    examples.insert(std::upper_bound(examples.begin(), examples.end(), flight), flight);
    if (examples.size() > Tally::examples_kept) examples.pop_back();
}

template <class Totals, class More>
void add_each(Totals& totals, const More& more) {
    for (std::size_t i = 0; i < totals.size(); ++i) totals[i] += more[i];
}

void add_but_docking_ticks(Tally& tally, std::uint64_t flight, const Result& result) {
    ++tally.flights;
    tally.ticks += result.ticks;
    ++tally.outcomes[static_cast<std::size_t>(result.outcome)];
    ++tally.causes[static_cast<std::size_t>(result.cause)];
    add_each(tally.phase_ticks, result.phase_ticks);
    if (result.outcome != Outcome::docked) {
        keep_lowest(tally.examples[static_cast<std::size_t>(result.cause)], flight);
        return;
    }
    if (result.scrapes > 0) ++tally.scraped;
    if (result.through_slot) ++tally.through_slot;
}

}  // namespace

void Tally::add(std::uint64_t flight, const Result& result) {
    add_but_docking_ticks(*this, flight, result);
    if (result.outcome == Outcome::docked) ++docking_ticks[result.ticks];
}

void Tallier::add(std::uint64_t flight, const Result& result) {
    constexpr int longest = 32'768;
    if (result.outcome != Outcome::docked || result.ticks > longest) return tally_.add(flight, result);
    add_but_docking_ticks(tally_, flight, result);
    const auto took = static_cast<std::size_t>(result.ticks);
    if (took >= docked_in_.size()) docked_in_.resize(took + 1);
    ++docked_in_[took];
}

Tally Tallier::total() const {
    Tally total = tally_;
    const auto longer = total.docking_ticks.begin();
    for (std::size_t took = 0; took < docked_in_.size(); ++took) {
        if (docked_in_[took] > 0) total.docking_ticks.emplace_hint(longer, took, docked_in_[took]);
    }
    return total;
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
    return ticks_at_rank(*this, percent * static_cast<double>(count(Outcome::docked)) / 100);
}

std::optional<Range> Tally::median_interval() const {
    const auto docked = static_cast<double>(count(Outcome::docked));
    const double spread = z95 * std::sqrt(docked) / 2;
    const auto low = ticks_at_rank(*this, docked / 2 - spread);
    const auto high = ticks_at_rank(*this, std::min(docked, docked / 2 + spread + 1));
    return low && high ? std::optional(Range{1.0 * *low, 1.0 * *high}) : std::nullopt;
}

Range interval95(std::uint64_t count, std::uint64_t total) {
    if (total == 0) return {0, 1};
    const auto k = static_cast<double>(count);
    const auto n = static_cast<double>(total);
    const double centre = (k + z95 * z95 / 2) / (n + z95 * z95);
    const double half = z95 * std::sqrt(k * (n - k) / n + z95 * z95 / 4) / (n + z95 * z95);
    return {count == 0 ? 0 : centre - half, count == total ? 1 : centre + half};
}

}  // namespace dockit
