/// \file
/// Episodes flown side by side on SIMD lanes, with a learner at the keys of each.
#pragma once

#include <vector>

#include "dockit/ace_pilot.hpp"
#include "dockit/population.hpp"
#include "episode.hpp"

namespace dockit::python {

/// Of n seats, seat i flies the plan's flights first + i, first + i + n, and so on.
class Arena {
public:
    struct Seat {
        std::uint64_t flight = 0;
        int ticks = 0;
        Outcome outcome = Outcome::flying;
        float reward = 0;  ///< For the last step.
    };

    Arena(const Plan& plan, std::size_t size);

    /// Starts the first episodes of a series.
    void begin(std::uint64_t seed, std::uint64_t first);
    /// Moves every seat on to its next episode.
    void move_on();
    /// Flies a tick in each seat, except that one whose episode is over starts the next, for no reward.
    void step(std::span<const Keys> keys);

    /// What ace would hold. It remembers its phase until the episode ends, so ask once for each step.
    Keys ace_keys(std::size_t index);

    [[nodiscard]] const std::vector<Seat>& seats() const { return seats_; }
    [[nodiscard]] const std::vector<Observation>& observations() const { return observations_; }
    [[nodiscard]] State state(std::size_t index) const;
    [[nodiscard]] const Rules& rules() const { return rules_; }

private:
    void start(std::size_t index, std::uint64_t flight);
    void start_next(std::size_t index) { start(index, seats_[index].flight + seats_.size()); }

    Plan plan_;
    Rules rules_;
    Batch batch_;
    std::vector<Seat> seats_;
    std::vector<Observation> observations_;
    std::vector<LaneStep> reports_;
    std::vector<AcePilot> aces_;
};

}  // namespace dockit::python
