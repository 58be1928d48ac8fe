#include "environment.hpp"

#include <utility>

namespace dockit::python {

Environment::Environment(const Plan& plan, std::size_t size, Success success)
    : plan_(plan), success_(success), arena_(draw(plan, 0), size), seats_(size), aces_(size) {}

void Environment::start_next(std::size_t seat) {
    Series& series = seats_.at(seat).series;
    plan_.seed = series.seed;
    start_at(seat, draw(plan_, series.next).start);
    seats_[seat].flight = std::exchange(series.next, series.next + series.stride);
    seats_[seat].drawn = true;
}

void Environment::start_at(std::size_t seat, const State& state) {
    arena_.start(seat, state, {});
    seats_[seat] = {.series = seats_[seat].series, .to_go = still_to_go(arena_.observations()[seat])};
    aces_[seat] = {};
}

void Environment::step(std::span<const Keys> keys) {
    restarting_.clear();
    for (std::size_t i = 0; i < seats_.size(); ++i) {
        if (arena_.ending(i).over()) restarting_.push_back(i);
    }
    arena_.step(keys);
    if (std::exchange(advised_, false)) {
        for (std::size_t i = 0; i < aces_.size(); ++i) aces_[i].see(keys[i]);
    }
    for (std::size_t i = 0; i < seats_.size(); ++i) {
        Seat& seat = seats_[i];
        const float before = std::exchange(seat.to_go, still_to_go(arena_.observations()[i]));
        seat.reward = reward(before - seat.to_go, 1, arena_.scraped(i) ? 1 : 0, arena_.ending(i), success_);
    }
    for (const std::size_t i : restarting_) start_next(i);
}

Environment::Snapshot Environment::snapshot(std::size_t seat) const {
    return {seats_[seat], aces_[seat], arena_.state(seat), arena_.progress(seat)};
}

void Environment::restore(std::size_t seat, const Snapshot& snapshot) {
    arena_.start(seat, snapshot.state, snapshot.progress);
    seats_[seat] = snapshot.seat;
    aces_[seat] = snapshot.ace;
    advised_ = true;
}

}  // namespace dockit::python
