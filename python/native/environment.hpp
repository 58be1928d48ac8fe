/// \file
/// Episode after episode in each seat of an arena, as Gymnasium's environments run them.
#pragma once

#include <utility>

#include "arena.hpp"
#include "dockit/population.hpp"

namespace dockit::python {

/// ace's advice to a learner, for one episode.
///
/// Near danger ace tries out manoeuvres, and starts again whenever other keys are pressed. That would take most of a
/// learner's time. So once its advice has been ignored, it advises by its steering law alone.
class Adviser {
public:
    Keys advise(const State& state, const Rules& rules) {
        advice_ = ignored_ ? law_.decide(state, rules) : pilot_.decide(state, rules);
        return *advice_;
    }
    void see(Keys held) { ignored_ = ignored_ || std::exchange(advice_, std::nullopt).value_or(held) != held; }

private:
    std::optional<Keys> advice_;
    bool ignored_ = false;
    AcePilot pilot_;
    AceLaw law_;
};

class Environment {
public:
    /// The flights that a seat flies: `next`, `next + stride` and so on, of the plan with this seed.
    struct Series {
        std::uint64_t seed = 0;
        std::uint64_t next = 0;
        std::uint64_t stride = 1;
    };

    struct Seat {
        Series series;
        std::uint64_t flight = 0;
        bool drawn = false;  ///< The episode is that flight, and not a start that the caller gave.
        float to_go = 0;
        float reward = 0;  ///< For the last step.
    };

    /// All that changes in a seat.
    struct Snapshot {
        Seat seat;
        Adviser ace;
        State state;
        Arena::Progress progress;
    };

    Environment(const Plan& plan, std::size_t size, Success success);

    void set_series(std::size_t seat, const Series& series) { seats_.at(seat).series = series; }
    void start_next(std::size_t seat);
    /// The start is not one of the series, which goes on after it.
    void start_at(std::size_t seat, const State& state);
    /// Flies a tick in each seat, except that one whose episode is over starts the next, for no reward.
    void step(std::span<const Keys> keys);

    /// What ace would hold. It remembers its phase until the episode ends, so ask once for each step.
    Keys ace_keys(std::size_t seat) {
        advised_ = true;
        return aces_[seat].advise(arena_.state(seat), arena_.rules());
    }

    [[nodiscard]] Snapshot snapshot(std::size_t seat) const;
    void restore(std::size_t seat, const Snapshot& snapshot);

    [[nodiscard]] const Arena& arena() const { return arena_; }
    [[nodiscard]] const std::vector<Seat>& seats() const { return seats_; }
    [[nodiscard]] Success success() const { return success_; }

private:
    Plan plan_;
    Success success_;
    Arena arena_;
    std::vector<Seat> seats_;
    std::vector<Adviser> aces_;
    bool advised_ = false;  ///< Advice may have been given since the last step.
    std::vector<std::size_t> restarting_;
};

}  // namespace dockit::python
