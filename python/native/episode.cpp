#include "episode.hpp"

#include <algorithm>
#include <cmath>

#include "classic/geometry.hpp"

namespace dockit::python {
namespace {

using geometry::real;
using geometry::Vec;

// The distances at which remoteness is a half. Each is where the flying is finest.
constexpr double station_scale = 2048;
constexpr double planet_scale = orbit_radius;

// The values that Observation::magnified shows as a half.
constexpr float fine_angle = 0.05F;  // About 3°.
constexpr float fine_offset = 40;    // The width of the way through the slot.
constexpr float fine_stick = 0.15F;  // About three ticks of a roll key.

constexpr float success_reward = 1;
constexpr float failure_cost = 1;
constexpr float scrape_cost = 0.02F;
constexpr float tick_cost = 2e-5F;   // A stall of 20,000 ticks is cheaper than a crash, so giving up never pays.
constexpr float behind_cost = 0.5F;  // What is still to go for being straight behind the slot.

/// The game's axes are only roughly of unit length.
float bounded(double value) { return std::min(std::max(static_cast<float>(value), -1.0F), 1.0F); }
Observation::Triple bounded(Vec v) { return {bounded(v.x), bounded(v.y), bounded(v.z)}; }

Observation::Sighting sight(Vec position, double scale) {
    const double distance = length(position);
    return {bounded(position / std::max(distance, 1.0)), static_cast<float>(distance / (distance + scale))};
}

float magnified(float value, float half) { return value / (std::abs(value) + half); }

float share(int amount, int whole) { return static_cast<float>(amount) / static_cast<float>(whole); }

}  // namespace

[[gnu::flatten]] Observation observe(const State& state) {
    const Player& player = state.player;
    Observation seen = {.station = {},
                        .planet = sight(real(state.planet.position), planet_scale),
                        .speed = share(player.speed, max_player_speed),
                        .roll = share(player.roll - stick_centre, stick_centre),
                        .pitch = share(player.pitch - stick_centre, stick_centre),
                        .fore_shield = share(player.fore_shield, full_charge),
                        .energy = share(player.energy, full_charge)};
    Vec to_axis;
    if (state.station) {
        const Vec position = real(state.station->position);
        const Vec nose = real(state.station->nose) / axis_unit;
        const Vec roof = real(state.station->roof) / axis_unit;
        seen.station = sight(position, station_scale);
        seen.slot_axis = bounded(nose);
        seen.slot_length = bounded(roof);
        seen.in_zone = 1;
        seen.tilt = {bounded(2 * roof.x * roof.y), bounded(roof.x * roof.x - roof.y * roof.y)};

        // Far out, a small error in the axis's length would be a large one in the offset from it.
        const Vec axis = unit(nose);
        seen.in_front = bounded(-dot(unit(position), axis));
        to_axis = position - dot(position, axis) * axis;
    }

    seen.magnified = {magnified(seen.station.direction[0], fine_angle),
                      magnified(seen.station.direction[1], fine_angle),
                      magnified(seen.slot_axis[0], fine_angle),
                      magnified(seen.slot_axis[1], fine_angle),
                      magnified(static_cast<float>(to_axis.x), fine_offset),
                      magnified(static_cast<float>(to_axis.y), fine_offset),
                      magnified(static_cast<float>(to_axis.z), fine_offset),
                      magnified(seen.roll, fine_stick),
                      magnified(seen.pitch, fine_stick)};
    return seen;
}

float still_to_go(const Observation& seen) {
    const float off_axis = std::sqrt((1 - seen.in_front) / 2);  // The sine of half the angle: steepest at the axis.
    // Outside the safe zone, the way to the station is by the planet.
    return seen.station.remoteness + behind_cost * off_axis + (seen.in_zone != 0 ? 0 : seen.planet.remoteness);
}

float reward(float progress, int steps, int scrapes, const Ending& ending, Success success) {
    // Progress sums to the same over any path between two places, so flying in circles earns nothing.
    const float paid = progress - tick_cost * static_cast<float>(steps) - scrape_cost * static_cast<float>(scrapes);
    if (!ending.over() || ending.outcome == Outcome::timeout) return paid;
    return paid + (ending.is(success) ? success_reward : -failure_cost);
}

}  // namespace dockit::python
