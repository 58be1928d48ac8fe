#include "dockit/flight.hpp"

#include <utility>

#include "flight/key_script.hpp"
#include "flight/verdict.hpp"
#include "scenario/starts.hpp"

namespace dockit {

namespace {

/// The planet's coordinates end at 2²³. Nothing but passing that limit changes one of them by half of it in a tick.
bool wrapped_round(const Vector& before, const Vector& after) {
    const auto falls = [](Signed from, Signed to) {
        return from.magnitude() - to.magnitude() > max_planet_magnitude / 2;
    };
    return falls(before.x, after.x) || falls(before.y, after.y) || falls(before.z, after.z);
}

}  // namespace

Flight::Flight(const Scenario& scenario)
    : rules_(scenario.rules()),
      max_ticks_(scenario.max_ticks),
      recorded_ticks_(scenario.recorded_ticks),
      script_(std::make_shared<KeyScript>(scenario)),
      result_{.last = as_read_by(scenario.start, *scenario.game)},
      pilot_(scenario.pilot) {
    if (pilot_ != Pilot::classic) next_pilot_ = pilot_;
    if (const auto pilot = script_->handover(0)) next_pilot_ = pilot;
    if (max_ticks_ <= 0) time_out(result_);
}

void Flight::hand_over(Pilot pilot) { next_pilot_ = pilot; }

Keys Flight::takeover_keys() {
    if (!next_pilot_) return {};
    pilot_ = *std::exchange(next_pilot_, std::nullopt);
    ace_ = {};
    if (pilot_ == Pilot::classic) return {Key::dock};
    return state().player.autopilot ? Keys{Key::cancel} : Keys{};
}

Tick Flight::advance(Keys held) {
    State& state = result_.last;
    Keys keys = held | script_->held(result_.ticks) | takeover_keys();
    if (state.station && !std::exchange(reached_zone_, true)) keys = keys | script_->in_zone();
    if (pilot_ == Pilot::ace) {
        keys.set(Key::dock, false);
        const Keys steering = ace_.decide(state, rules_);
        if (result_.ticks >= recorded_ticks_) keys = keys | steering;
    }
    strayed_ = strayed_ || strays(state);

    const Vector planet = state.planet.position;
    Tick tick = {result_.ticks, pilot_, {}, keys, step(state, keys, rules_)};
    if (wrapped_round(planet, state.planet.position)) planet_wrapped_on_ = tick.number;
    const Station* station = tick.step.contact ? &tick.step.contact->station
                             : state.station   ? &*state.station
                                               : nullptr;
    if (!hull_entered_ && station != nullptr && is_in_hull(*station)) hull_entered_ = *station;
    if (tick.step.decision) tick.phase = tick.step.decision->phase;
    if (pilot_ == Pilot::ace) tick.phase = ace_.phase();
    if (tick.step.contact && tick.step.contact->scraped) ++result_.scrapes;
    if (tick.step.outcome != Outcome::flying) {
        close(result_, tick.step, strayed_, rules_);
        return tick;
    }

    ++result_.phase_ticks[tick.phase.index()];
    if (++result_.ticks == max_ticks_) time_out(result_);
    next_pilot_ = script_->handover(result_.ticks);
    return tick;
}

Result fly(const Scenario& scenario) {
    Flight flight(scenario);
    while (!flight.over()) flight.advance();
    return flight.result();
}

}  // namespace dockit
