// When ace rehearses, and what it does about a rehearsal that ends badly.
#include "ace_elite/rehearsal.hpp"
#include "ace_elite/search.hpp"
#include "autopilot/geometry.hpp"

namespace dockit {
namespace {

/// A rehearsal flies the law for this long, and is trusted for half of it.
constexpr int rehearsal_ticks = 256;
/// Long enough to drift in at speed 1 from where rehearsals begin.
constexpr int letting_go_ticks = 2'048;

/// Whether anything could be hit before the slowest game's brakes or turns had done their work.
bool is_near_danger(const State& state) {
    const auto is_within = [](const Body& body, double range) {
        return ace::dot(to_ace(body.position), to_ace(body.position)) < ace::square(range);
    };
    return is_within(state.planet, 31'000) || (state.station && is_within(*state.station, 1'600)) ||
           std::any_of(state.ships.begin(), state.ships.end(),
                       [&](const Ship& ship) { return is_within(ship, 3'000); });
}

/// On taking over, ace presses nothing if that docks as well and as soon as its plan does, or if its plan does not
/// dock.
Rehearsal or_let_go(const Rehearsal& plan, const AceLaw& law, const State& state, const Rules& rules) {
    const Rehearsal let_go = rehearse(law, state, rules, {{}, plan.docks() ? plan.ticks : letting_go_ticks}, 0);
    if (!let_go.docks()) return plan;
    if (plan.docks()) return let_go.grade <= plan.grade ? let_go : plan;
    const Rehearsal in_full = rehearse(law, state, rules, plan.manoeuvre, letting_go_ticks);
    return in_full.docks() && in_full.grade < let_go.grade ? in_full : let_go;
}

Player controls_after(const State& state, Keys keys, const Rules& rules) {
    Player player = state.player;
    if (!player.autopilot) {
        steer(player, keys, rules);
        return player;
    }
    // The game's computer still has its hands on the controls during the tick that cancels it.
    State next = state;
    step(next, keys | Keys{Key::cancel}, rules);
    return next.player;
}

bool same_controls(const Player& a, const Player& b) {
    return a.speed == b.speed && a.roll == b.roll && a.pitch == b.pitch;
}

}  // namespace

Keys AcePilot::decide(const State& state, const Rules& rules) {
    if (expected_ && !same_controls(state.player, *expected_)) {
        // Other hands have changed the flight. There is no use in planning again until they have let go.
        held_ticks_ = 0;
        trusted_ticks_ = 1;
    }
    if (trusted_ticks_ == 0 && is_near_danger(state)) plan(state, rules);

    Keys keys = law_.decide(state, rules);
    phase_ = law_.phase();
    if (held_ticks_ > 0) {
        --held_ticks_;
        keys = held_;
        if (held_phase_ != ACE_PHASE_IDLE) phase_ = held_phase_;
    }
    expected_.reset();
    if (trusted_ticks_ > 0) {
        --trusted_ticks_;
        expected_ = controls_after(state, keys, rules);
    }
    return keys;
}

void AcePilot::plan(const State& state, const Rules& rules) {
    Rehearsal best = rehearse(law_, state, rules, {}, rehearsal_ticks);
    if (best.wrong_bearing) {
        // The station has drifted. If no way of flying in passes the test, a new station will face the planet again.
        best = find_manoeuvre(law_, state, rules, best, rehearsal_ticks, true);
        if (best.grade > Grade::off_slot) {
            law_.give_up_station(ACE_STATUS_WOULD_NOT_DOCK);
            best = rehearse(law_, state, rules, {}, rehearsal_ticks);
        }
    }
    if (!best.is_faultless()) best = find_manoeuvre(law_, state, rules, best, rehearsal_ticks, false);

    if (phase_ == ACE_PHASE_IDLE) best = or_let_go(best, law_, state, rules);

    held_ = best.manoeuvre.keys;
    held_ticks_ = best.manoeuvre.ticks;
    // A nudge of a few ticks is too slight to be worth a phase of its own.
    held_phase_ = best.docks() && best.ticks <= held_ticks_ ? ACE_PHASE_ENTER
                  : held_ticks_ > 8                         ? ACE_PHASE_EVADE
                                                            : ACE_PHASE_IDLE;
    // With a crash still ahead, a second manoeuvre after this one may yet find a way out.
    if (best.grade == Grade::crashed) {
        trusted_ticks_ = std::clamp(best.ticks / 4, 1, std::max(held_ticks_, 8));
    } else {
        trusted_ticks_ = best.docks() ? best.ticks : best.ticks - rehearsal_ticks / 2;
    }
}

}  // namespace dockit
