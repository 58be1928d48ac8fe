#include "arena.hpp"

#include "classic/refusal.hpp"
#include "flight/verdict.hpp"

namespace dockit::python {

Arena::Arena(const Scenario& like, std::size_t size, std::string_view target)
    : rules_(like.rules()),
      max_ticks_(like.max_ticks),
      batch_(rules_, size, size == 1 ? simd_targets().back() : target),
      seats_(size),
      observations_(size),
      reports_(size) {
    if (max_ticks_ == 0) refuse("max_ticks", "a learner needs at least one tick");
}

void Arena::start(std::size_t seat, const State& state, const Progress& so_far) {
    batch_.set(seat, state);
    seats_[seat] = so_far;
    observations_[seat] = observe(state);
}

void Arena::step(std::span<const Keys> keys) {
    batch_.step(keys, reports_);
    State state;
    for (std::size_t i = 0; i < seats_.size(); ++i) {
        Progress& seat = seats_[i];
        batch_.get(i, state);
        observations_[i] = observe(state);
        seat.scrapes += reports_[i].scraped ? 1 : 0;
        if (reports_[i].outcome != Outcome::flying || ++seat.ticks == max_ticks_) seat.ending = judge(i, keys[i]);
    }
}

Ending Arena::judge(std::size_t seat, Keys keys) const {
    Result verdict = result(seat);
    if (reports_[seat].outcome == Outcome::flying) {
        time_out(verdict);
    } else {
        // Lanes report too little to give the cause, so the tick that ended the flight is flown again alone.
        close(verdict, dockit::step(verdict.last, keys, rules_), progress(seat).strayed, rules_);
    }
    return Ending::of(verdict);
}

void Arena::remove(std::size_t seat) {
    const std::size_t last = size() - 1;
    start(seat, state(last), progress(last));
    batch_.pop_back();
    seats_.pop_back();
    observations_.pop_back();
    reports_.pop_back();
}

Arena::Progress Arena::progress(std::size_t seat) const {
    Progress so_far = seats_.at(seat);
    so_far.strayed = so_far.strayed || batch_.strayed(seat);
    return so_far;
}

State Arena::state(std::size_t seat) const {
    State state;
    batch_.get(seat, state);
    return state;
}

Result Arena::result(std::size_t seat) const {
    const auto& [ticks, scrapes, strayed, ending] = seats_[seat];
    Result result = {.outcome = ending.outcome,
                     .ticks = ticks,
                     .scrapes = scrapes,
                     .last = state(seat),
                     .cause = ending.cause,
                     .through_slot = ending.through_slot};
    result.phase_ticks[FlightPhase(Phase::manual).index()] = ticks;
    return result;
}

}  // namespace dockit::python
