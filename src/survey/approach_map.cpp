#include "survey/approach_map.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace dockit {
namespace {

constexpr double bins_per_doubling = 4;
static_assert(max_ticks_limit < 1 << 24, "Cell::docked covers 24 doublings");

constexpr Range arrival_angles{0, 45};  ///< Hyperspace leaves the planet at most 35° from the nose.

Range at_least(Range range, double width) {
    const double lacking = std::max(0.0, width - (range.high - range.low));
    return {range.low - lacking / 2, range.high + lacking / 2};
}

/// Rounding to whole units can put a start just outside its range.
int bin_of(double value, Range range, int bins) {
    return static_cast<int>(std::clamp((value - range.low) / (range.high - range.low) * bins, 0.0, bins - 1.0));
}

}  // namespace

ApproachMap::Cell& ApproachMap::Cell::operator+=(const Cell& other) {
    flights += other.flights;
    crashes += other.crashes;
    timeouts += other.timeouts;
    for (std::size_t bin = 0; bin < docked.size(); ++bin) docked[bin] += other.docked[bin];
    return *this;
}

std::optional<double> ApproachMap::Cell::median_ticks() const {
    double to_middle = std::accumulate(docked.begin(), docked.end(), 0.0) / 2;
    for (std::size_t bin = 0; bin < docked.size(); ++bin) {
        const auto count = static_cast<double>(docked[bin]);
        if (count > 0 && count >= to_middle) return std::exp2((bin + to_middle / count) / bins_per_doubling);
        to_middle -= count;
    }
    return std::nullopt;
}

ApproachMap::ApproachMap(const Plan& plan)
    : plan_(plan),
      angles_(plan.population == Population::arrival ? arrival_angles : at_least(dockit::angles(plan), 1)),
      distances_(at_least(dockit::distances(plan), rows)),
      cells_(columns * rows) {}

void ApproachMap::add(std::span<const Row> flights) {
    for (const Row& flight : flights) {
        const auto [column, row] = cell_of(flight.origin);
        Cell& cell = cells_[row * columns + column];
        ++cell.flights;
        ++flights_;
        if (flight.outcome == Outcome::docked) {
            ++cell.docked.at(static_cast<std::size_t>(bins_per_doubling * std::log2(std::max(flight.ticks, 1))));
        } else if (is_crash(flight.outcome)) {
            ++cell.crashes;
            ++crashes_;
        } else if (flight.outcome == Outcome::timeout) {
            ++cell.timeouts;
            ++timeouts_;
        }
    }
}

std::pair<int, int> ApproachMap::cell_of(const Origin& origin) const {
    return {bin_of(origin.angle, angles_, columns), bin_of(origin.distance, distances_, rows)};
}

ApproachMap::Cell ApproachMap::block(int column, int row, int size) const {
    Cell sum;
    for (int y = row; y < row + size; ++y) {
        for (int x = column; x < column + size; ++x) sum += cells_.at(y * columns + x);
    }
    return sum;
}

}  // namespace dockit
