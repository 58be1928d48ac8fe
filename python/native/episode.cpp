#include "episode.hpp"

#include <algorithm>

#include "classic/geometry.hpp"

namespace dockit::python {
namespace {

using geometry::real;

// The distances at which remoteness is a half. Each is where the flying is finest.
constexpr float station_scale = 2048;
constexpr float planet_scale = orbit_radius;

constexpr float docking_reward = 1;
constexpr float crash_cost = 1;
constexpr float scrape_cost = 0.02F;
constexpr float tick_cost = 2e-5F;  // A stall of 20,000 ticks is cheaper than a crash, so giving up never pays.

Observation::Triple in_units_of(geometry::Vec v, double unit) {
    const auto scaled = [scale = 1 / unit](double c) { return std::clamp(static_cast<float>(scale * c), -1.0F, 1.0F); };
    return {scaled(v.x), scaled(v.y), scaled(v.z)};
}

Observation::Sighting sight(const Body& body, double scale) {
    const geometry::Vec position = real(body.position);
    const double distance = length(position);
    return {in_units_of(position, std::max(distance, 1.0)), static_cast<float>(distance / (distance + scale))};
}

float share(int amount, int whole) { return static_cast<float>(amount) / static_cast<float>(whole); }

/// From 0 at the station to 2. Outside the safe zone, the way to the station is by the planet.
float still_to_go(const Observation& seen) {
    return seen.station.remoteness + (seen.in_zone != 0 ? 0 : seen.planet.remoteness);
}

}  // namespace

[[gnu::flatten]] Observation observe(const State& state) {
    const Player& player = state.player;
    Observation seen = {.station = {},
                        .planet = sight(state.planet, planet_scale),
                        .speed = share(player.speed, max_player_speed),
                        .roll = share(player.roll - stick_centre, stick_centre),
                        .pitch = share(player.pitch - stick_centre, stick_centre),
                        .fore_shield = share(player.fore_shield, full_charge),
                        .energy = share(player.energy, full_charge)};
    if (state.station) {
        seen.station = sight(*state.station, station_scale);
        seen.slot_axis = in_units_of(real(state.station->nose), axis_unit);
        seen.slot_length = in_units_of(real(state.station->roof), axis_unit);
        seen.in_zone = 1;
    }
    return seen;
}

float reward(const LaneStep& tick, const Observation& before, const Observation& after) {
    // Progress sums to the same over any path between two places, so flying in circles earns nothing.
    float paid = still_to_go(before) - still_to_go(after) - tick_cost;
    if (tick.scraped) paid -= scrape_cost;
    if (tick.outcome != Outcome::flying) paid += tick.outcome == Outcome::docked ? docking_reward : -crash_cost;
    return paid;
}

}  // namespace dockit::python
