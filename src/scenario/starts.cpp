#include "scenario/starts.hpp"

#include "dockit/population.hpp"

namespace dockit {
namespace {

using geometry::Vec;

constexpr int sector = 1 << 16;  ///< The game places planets in whole multiples of this.

}  // namespace

Body body_at(Vec position, Vec nose, Vec roof, Signed roll, Signed pitch) {
    using geometry::rounded;
    return {rounded(position),
            rounded(axis_unit * nose),
            rounded(axis_unit * roof),
            rounded(axis_unit * cross(roof, nose)),
            roll,
            pitch};
}

Body planet_at(Vec position, Vec nose, Vec roof) { return body_at(position, nose, roof, endless_turn, endless_turn); }

Station station_at(Vec position, Vec nose, Vec roof) { return {body_at(position, nose, roof, -endless_turn, 0)}; }

Body arrival_planet(const Vector& position) {
    return {position, {0, 0, -axis_unit}, {0, axis_unit, 0}, {axis_unit, 0, 0}, endless_turn, endless_turn};
}

State arrival_state(int depth) {
    return {.player = {.speed = 3},
            .planet = arrival_planet({sector * (depth / 2), sector * (depth / 2), sector * depth})};
}

State launch_state() {
    const Body planet = arrival_planet({0, 0, sector});
    const Vector nose = {-planet.nose.x, -planet.nose.y, -planet.nose.z};
    return {.player = {.speed = 12},
            .planet = planet,
            .station = Station{{{0, 0, -256}, nose, planet.roof, planet.side, -endless_turn, 0}}};
}

State as_read_by(State state, const Rules& rules) {
    if (rules.computer == Computer::docks_at_once) state.player.autopilot = false;
    return state;
}

bool involves_ace(const Scenario& scenario) {
    const auto to_ace = [](const Handover& handover) { return handover.pilot == Pilot::ace; };
    return scenario.pilot == Pilot::ace || std::any_of(scenario.handovers.begin(), scenario.handovers.end(), to_ace);
}

bool docks_by_key(const Rules& rules, Pilot pilot, bool has_station) {
    const bool can_fly =
        rules.computer == Computer::flies_anywhere || (rules.computer == Computer::flies_in_zone && has_station);
    return pilot == Pilot::classic && !can_fly;
}

void engage(Scenario& scenario) {
    const bool by_key = docks_by_key(*scenario.game, scenario.pilot, scenario.start.station.has_value());
    scenario.start.player.autopilot = scenario.pilot == Pilot::classic && !by_key;
    if (by_key) scenario.keys.push_back({.key = Key::dock, .when_in_zone = true});
}

void head_for_planet(State& state) {
    state.planet.position = geometry::rounded({0, 0, length(geometry::real(state.planet.position))});
    state.player.speed = max_player_speed;
}

void aim_if_coasting(Scenario& scenario) {
    const bool coasts = !scenario.start.station && docks_by_key(*scenario.game, scenario.pilot, false);
    if (coasts && origin_of(scenario.start).angle > 0) head_for_planet(scenario.start);
}

}  // namespace dockit
