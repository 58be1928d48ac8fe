/// \file
/// A survey's flights, counted by where they started. Its size does not grow with their number.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "dockit/survey.hpp"

namespace dockit {

class ApproachMap {
public:
    static constexpr int columns = 36;  ///< Of angle.
    static constexpr int rows = 18;     ///< Of distance.

    struct Cell {
        std::uint64_t flights = 0;
        std::uint64_t crashes = 0;  ///< Into the station, a ship or the planet.
        std::uint64_t timeouts = 0;
        /// Docked flights, in four bins for each doubling of their ticks.
        std::array<std::uint64_t, 96> docked{};

        Cell& operator+=(const Cell& other);
        /// Of the docked flights, if there are any. It is within a bin, or 19%, and for many flights far closer.
        [[nodiscard]] std::optional<double> median_ticks() const;
    };

    /// The plan must be valid.
    explicit ApproachMap(const Plan& plan);

    void add(std::span<const Row> flights);

    [[nodiscard]] const Plan& plan() const { return plan_; }
    /// What the columns and the rows cover: the plan's ranges, widened if they are a single value.
    [[nodiscard]] Range angles() const { return angles_; }
    [[nodiscard]] Range distances() const { return distances_; }
    [[nodiscard]] std::uint64_t flights() const { return flights_; }
    [[nodiscard]] std::uint64_t crashes() const { return crashes_; }
    [[nodiscard]] std::uint64_t timeouts() const { return timeouts_; }

    /// The column and the row of a start.
    [[nodiscard]] std::pair<int, int> cell_of(const Origin& origin) const;
    /// The sum of a square of cells, `size` on a side, from this column and row up.
    [[nodiscard]] Cell block(int column, int row, int size = 1) const;

private:
    Plan plan_;
    Range angles_;
    Range distances_;
    std::vector<Cell> cells_;
    std::uint64_t flights_ = 0;
    std::uint64_t crashes_ = 0;
    std::uint64_t timeouts_ = 0;
};

}  // namespace dockit
