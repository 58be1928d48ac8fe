/// \file
/// Filling a caller's structs.

#include "c/values.hpp"
#include "classic/measurements.hpp"

namespace dockit::c {
namespace {

static_assert(sizeof(dockit_result) == 2600, "other languages repeat this layout, as docs/library.md does");
static_assert(DOCKIT_MAX_SHIPS == max_ships);
static_assert(DOCKIT_PHASE_ACE == FlightPhase::classic_count);

constexpr bool same(int constant, Key key) { return constant == Keys{key}.bits(); }
constexpr bool same(int constant, auto value) { return constant == static_cast<int>(value); }

static_assert(same(DOCKIT_KEY_FASTER, Key::faster) && same(DOCKIT_KEY_SLOWER, Key::slower) &&
              same(DOCKIT_KEY_ROLL_LEFT, Key::roll_left) && same(DOCKIT_KEY_ROLL_RIGHT, Key::roll_right) &&
              same(DOCKIT_KEY_CLIMB, Key::climb) && same(DOCKIT_KEY_DIVE, Key::dive) &&
              same(DOCKIT_KEY_DOCK, Key::dock) && same(DOCKIT_KEY_CANCEL, Key::cancel) &&
              same(DOCKIT_KEY_JUMP, Key::jump) && names<Key>.size() == 9);
static_assert(same(DOCKIT_FLYING, Outcome::flying) && same(DOCKIT_DOCKED, Outcome::docked) &&
              same(DOCKIT_CRASHED, Outcome::crashed) && same(DOCKIT_HIT_PLANET, Outcome::hit_planet) &&
              same(DOCKIT_TIMEOUT, Outcome::timeout) && names<Outcome>.size() == 5);
static_assert(same(DOCKIT_PHASE_MANUAL, Phase::manual) && same(DOCKIT_PHASE_TO_PLANET, Phase::to_planet) &&
              same(DOCKIT_PHASE_TO_DOCKING_POINT, Phase::to_docking_point) &&
              same(DOCKIT_PHASE_FACE_STATION, Phase::face_station) && same(DOCKIT_PHASE_TURN_AWAY, Phase::turn_away) &&
              same(DOCKIT_PHASE_CENTRE_ROLL, Phase::centre_roll) &&
              same(DOCKIT_PHASE_CENTRE_PITCH, Phase::centre_pitch) && same(DOCKIT_PHASE_RUN_IN, Phase::run_in) &&
              same(DOCKIT_PHASE_WAIT_FOR_SLOT, Phase::wait_for_slot) && names<Phase>.size() == 9);

template <class Enum>
std::int32_t code(Enum value) {
    return static_cast<std::int32_t>(value);
}

dockit_number to_c(Signed number) { return number.real(); }

dockit_vector to_c(const Vector& v) { return {v.x.real(), v.y.real(), v.z.real()}; }

dockit_check to_c(const Check& check) { return {check.value.real(), check.limit, check.holds}; }

dockit_player to_c(const Player& p) {
    return {p.speed, p.roll, p.pitch, p.autopilot, p.fore_shield, p.aft_shield, p.energy};
}

dockit_body to_c(const Body& b) {
    return {to_c(b.position), to_c(b.nose), to_c(b.roof), to_c(b.side), b.roll.real(), b.pitch.real()};
}

}  // namespace

void store(const State& state, dockit_state& to) {
    to.counter = state.counter;
    to.player = to_c(state.player);
    to.has_station = state.station.has_value();
    to.hostile = state.station && state.station->hostile;
    to.ship_count = static_cast<std::int32_t>(state.ships.size());
    to.unused = 0;
    to.planet = to_c(state.planet);
    to.station = state.station ? to_c(*state.station) : dockit_body{};
    std::transform(state.ships.begin(), state.ships.end(), to.ships, [](const Ship& ship) {
        return dockit_ship{to_c(ship), ship.speed, ship.acceleration, ship.top_speed, 0};
    });
}

void store(const Result& result, dockit_result& to) {
    to.outcome = code(result.outcome);
    to.ticks = result.ticks;
    to.scrapes = result.scrapes;
    to.cause = code(result.cause);
    to.through_slot = result.through_slot;
    to.unused = 0;
    store(result.last, to.last);
}

dockit_decision to_c(const Decision& decision) {
    dockit_decision to = {};
    to.phase = code(decision.phase);
    to.speed = decision.wishes.speed;
    to.acceleration = decision.wishes.acceleration;
    to.goes_round = decision.blocked.holds;
    to.roll = decision.wishes.roll.real();
    to.pitch = decision.wishes.pitch.real();
    convert_measurements(decision, to, [](const auto& value) { return to_c(value); });
    return to;
}

dockit_docking to_c(const DockingTest& test) {
    return {test.passes,           test.hostile,       test.waived,          0,
            to_c(test.slot_faced), to_c(test.bearing), to_c(test.slot_level)};
}

dockit_zone to_c(const ZoneTest& zone) {
    return {zone.station.has_value(), 0, to_c(zone.station.value_or(zone.orbit_points[0].station))};
}

dockit_tick to_c(const Step& step, Keys held) {
    return {.outcome = code(step.outcome),
            .phase = code(step.decision ? step.decision->phase : Phase::manual),
            .keys = held.bits(),
            .faked_keys = step.faked.bits(),
            .touched = step.contact.has_value(),
            .scraped = step.contact && step.contact->scraped,
            .jumped = step.jumped,
            .station_dropped = step.station_dropped,
            .station_appeared = step.station_appeared,
            .decided = step.decision.has_value(),
            .roll_rate = step.rates.roll.real(),
            .pitch_rate = step.rates.pitch.real(),
            .decision = step.decision ? to_c(*step.decision) : dockit_decision{},
            .docking = step.contact ? to_c(step.contact->test) : dockit_docking{}};
}

}  // namespace dockit::c
