#include "arena.hpp"

#include <stdexcept>

#include "dockit/flight.hpp"

namespace dockit::python {

Arena::Arena(const Plan& plan, std::size_t size)
    : plan_(plan),
      rules_(*plan.game),
      batch_(rules_, size, size == 1 ? simd_targets().back() : ""),
      seats_(size),
      observations_(size),
      reports_(size),
      aces_(size) {
    if (plan.max_ticks == 0) throw std::invalid_argument("max_ticks: an episode needs at least one tick");
}

void Arena::begin(std::uint64_t seed, std::uint64_t first) {
    plan_.seed = seed;
    for (std::size_t i = 0; i < seats_.size(); ++i) start(i, first + i);
}

void Arena::move_on() {
    for (std::size_t i = 0; i < seats_.size(); ++i) start_next(i);
}

void Arena::start(std::size_t index, std::uint64_t flight) {
    const State state = draw(plan_, flight).start;
    batch_.set(index, state);
    seats_[index] = {.flight = flight};
    observations_[index] = observe(state);
    aces_[index] = {};
}

void Arena::step(std::span<const Keys> keys) {
    batch_.step(keys, reports_);
    State state;
    for (std::size_t i = 0; i < seats_.size(); ++i) {
        Seat& seat = seats_[i];
        if (seat.outcome != Outcome::flying) {
            start_next(i);
            continue;
        }
        batch_.get(i, state);
        const Observation seen = observe(state);
        seat.reward = reward(reports_[i], observations_[i], seen);
        observations_[i] = seen;
        seat.outcome = reports_[i].outcome;
        if (seat.outcome == Outcome::flying && ++seat.ticks == plan_.max_ticks) seat.outcome = Outcome::timeout;
    }
}

Keys Arena::ace_keys(std::size_t index) { return aces_[index].decide(state(index), rules_); }

State Arena::state(std::size_t index) const {
    State state;
    batch_.get(index, state);
    return state;
}

}  // namespace dockit::python
