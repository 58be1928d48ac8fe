#include "ace_elite/rehearsal.hpp"

#include "ace_elite/search.hpp"
#include "autopilot/geometry.hpp"

namespace dockit {
namespace {

using namespace ace;

bool is_off_slot(const Station& station) {
    const Vec ship = -to_ace(station.position);
    if (dot(ship, ship) > square(station_radius + 1)) return false;
    const Vec axis = unit(to_ace(station.nose));
    return dot(ship, axis) <= 0 || length(across(ship, axis)) > slot_room - 0.5;  // The game's own measure rounds.
}

bool is_rammed(const Step& tick) {
    return std::any_of(tick.ships.begin(), tick.ships.end(),
                       [](const ShipReport& ship) { return ship.fate == Fate::rammed; });
}

/// Whether the game can see a key for the throttle and keys for turns on one tick.
bool go_together(Keys throttle, Keys pitch, Keys roll, const Rules& rules) {
    const int turns = static_cast<int>(pitch != Keys{}) + static_cast<int>(roll != Keys{});
    if (throttle != Keys{} && turns > 0) return rules.input == Input::keyboard;
    return turns < 2 || rules.input != Input::one_key;
}

/// Of two crashes, the later leaves more time to find a way out.
bool is_better(const Rehearsal& a, const Rehearsal& b) {
    return a.grade != b.grade ? a.grade < b.grade : a.grade == Grade::crashed && a.ticks > b.ticks;
}

}  // namespace

Rehearsal rehearse(AceLaw law, State state, const Rules& rules, Manoeuvre manoeuvre, int law_ticks) {
    Rehearsal result = {manoeuvre};
    bool off_slot = false;
    bool damaged = false;
    Outcome outcome = Outcome::flying;
    for (; outcome == Outcome::flying && result.ticks < manoeuvre.ticks + law_ticks; ++result.ticks) {
        Keys keys = law_ticks > 0 ? law.decide(state, rules) : Keys{};
        if (result.ticks < manoeuvre.ticks) keys = manoeuvre.keys;
        // Taking over cancels the game's own computer.
        keys.set(Key::cancel, state.player.autopilot);
        off_slot = off_slot || (state.station && is_off_slot(*state.station));

        const Step tick = step(state, keys, rules);
        outcome = tick.outcome;
        damaged = damaged || (tick.contact && tick.contact->scraped) || is_rammed(tick);
        if (tick.contact && !rules.tests_station_bearing) {
            const DockingTest& test = tick.contact->test;
            result.wrong_bearing =
                result.wrong_bearing || (!test.passes && test.slot_faced.holds && !test.bearing.holds);
        }
    }
    if (outcome == Outcome::docked) {
        result.grade = damaged ? Grade::docked_damaged : off_slot ? Grade::off_slot : Grade::through_slot;
    } else {
        result.grade = is_crash(outcome) ? Grade::crashed
                       : damaged         ? Grade::damaged
                       : off_slot        ? Grade::strayed
                                         : Grade::flying;
    }
    return result;
}

Rehearsal find_manoeuvre(const AceLaw& law, const State& state, const Rules& rules, Rehearsal to_beat, int law_ticks,
                         bool must_dock) {
    for (const int ticks : {1, 3, 8, 16, 32, 64, 128}) {
        for (const Keys throttle : {Keys{Key::slower}, Keys{}, Keys{Key::faster}}) {
            for (const Keys pitch : {Keys{}, Keys{Key::climb}, Keys{Key::dive}}) {
                for (const Keys roll : {Keys{}, Keys{Key::roll_left}, Keys{Key::roll_right}}) {
                    if (!go_together(throttle, pitch, roll, rules)) continue;
                    const Rehearsal tried = rehearse(law, state, rules, {throttle | pitch | roll, ticks}, law_ticks);
                    if ((tried.docks() || !must_dock) && is_better(tried, to_beat)) to_beat = tried;
                    if (to_beat.grade == Grade::through_slot) return to_beat;
                }
            }
        }
        // The first that merely flies on may be going around, so a few more are tried for one that docks.
        if (to_beat.is_faultless() && ticks >= 8) break;
    }
    return to_beat;
}

}  // namespace dockit
