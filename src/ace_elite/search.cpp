#include "ace_elite/search.hpp"

#include "autopilot/geometry.hpp"
#include "classic/geometry.hpp"

namespace dockit {
namespace {

using namespace ace;

/// Room to brake and be back at top speed.
constexpr int run_up = 2 * ticks_between_tests * max_player_speed;
constexpr int look_ahead_ticks = 8 * ticks_between_tests;
/// Between them, these let up to two tests go by.
constexpr std::array braking_choices = {0, 24, 48, 72};

/// The ticks until the ship reaches the station, if it brakes for a while, flies straight on until the station
/// appears, and then flies straight to it.
double ticks_to_station(State state, const Rules& rules, int braking_ticks) {
    state.player = {.speed = state.player.speed};
    state.ships.clear();
    for (int tick = 0; tick < look_ahead_ticks; ++tick) {
        if (step(state, {tick < braking_ticks ? Key::slower : Key::faster}, rules).outcome != Outcome::flying) break;
        if (state.station) return tick + length(to_ace(state.station->position)) / max_player_speed;
    }
    return never;
}

}  // namespace

// The planet's spin carries the orbit point round a circle, many times on the way there. The station appears anywhere
// on the circle's near half, so a point half way in from there is nearer on average.
ace_vec3 search_point(const Body& planet) {
    const Vec centre = to_ace(planet.position);
    const Vec nose = unit(to_ace(planet.nose));
    const geometry::Vec spin = geometry::spin_axis(planet);
    const Vec pole = {spin.x, spin.y, spin.z};
    if (dot(pole, pole) == 0) return centre + orbit_radius * nose;
    const Vec spoke = across(nose, pole);
    return centre + orbit_radius * (nose - spoke + length(spoke) / 2 * unit_across(-centre, pole));
}

bool is_nearing_zone(const Body& planet) {
    const auto& [x, y, z] = planet.position;
    return std::max({x.magnitude(), y.magnitude(), z.magnitude()}) < planet_near_distance + run_up;
}

int ticks_to_brake_for_station(const State& state, const Rules& rules) {
    int best = 0;
    double soonest = never;
    for (const int braking_ticks : braking_choices) {
        const double ticks = ticks_to_station(state, rules, braking_ticks);
        if (braking_ticks == 0 && ticks == never) break;
        if (ticks < soonest) {
            soonest = ticks;
            best = braking_ticks;
        }
    }
    return best;
}

}  // namespace dockit
