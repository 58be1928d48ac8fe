/// \file
/// Flights side by side on SIMD lanes, with a learner at the keys of each. A seat is the place of one flight.
#pragma once

#include <vector>

#include "dockit/batch.hpp"
#include "episode.hpp"

namespace dockit::python {

class Arena {
public:
    /// A flight so far. With its state, this is all that is needed to fly it on.
    struct Progress {
        int ticks = 0;
        int scrapes = 0;
        bool strayed = false;  ///< From the corridor of Result::through_slot.
        Ending ending = {};
    };

    /// `size` seats, under the scenario's rules and its limit of ticks. `target` is as for `fly`.
    Arena(const Scenario& like, std::size_t size, std::string_view target = {});

    void start(std::size_t seat, const State& state, const Progress& so_far);
    /// Flies a tick in each seat. One whose flight is over must be started again before it is looked at.
    void step(std::span<const Keys> keys);
    /// The last seat's flight takes this one's place.
    void remove(std::size_t seat);

    [[nodiscard]] std::size_t size() const { return seats_.size(); }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const std::vector<Observation>& observations() const { return observations_; }
    [[nodiscard]] const Ending& ending(std::size_t seat) const { return seats_[seat].ending; }
    /// On the last tick.
    [[nodiscard]] bool scraped(std::size_t seat) const { return reports_[seat].scraped; }
    [[nodiscard]] Progress progress(std::size_t seat) const;
    [[nodiscard]] State state(std::size_t seat) const;
    [[nodiscard]] Result result(std::size_t seat) const;

private:
    Ending judge(std::size_t seat, Keys keys) const;

    Rules rules_;
    int max_ticks_;
    Batch batch_;
    std::vector<Progress> seats_;
    std::vector<Observation> observations_;
    std::vector<LaneStep> reports_;
};

}  // namespace dockit::python
