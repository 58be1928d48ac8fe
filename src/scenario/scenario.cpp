/// \file
/// A scenario's rules, and its start from a Place.

#include "dockit/scenario.hpp"

#include <algorithm>

#include "classic/refusal.hpp"
#include "scenario/starts.hpp"

namespace dockit {
namespace {

using geometry::cos_degrees;
using geometry::sin_degrees;
using geometry::turned;
using geometry::Vec;

constexpr double highest_altitude = 8'000'000;  ///< The planet's coordinates end at 2²³.
constexpr Vec forward = {0, 0, 1};
constexpr Vec down = {0, -1, 0};

/// What was dead ahead, once the ship points `heading` degrees to the right of it.
Vec as_seen(Vec v, const Place& place) { return turned(v, down, place.heading); }

State over_planet(double altitude, const Place& place) {
    require_within("altitude", altitude, 0, highest_altitude);
    require_within("planet_nose", place.planet_nose, -360, 360);
    Body planet = arrival_planet(geometry::rounded(as_seen((planet_radius + altitude) * forward, place)));
    for (Vector* axis : {&planet.nose, &planet.roof, &planet.side})
        *axis = geometry::rounded(turned(geometry::real(*axis), down, place.heading - place.planet_nose));
    return {.planet = planet};
}

State by_station(const Place& place) {
    require_within("distance", place.distance, 1, removal_distance - 1);
    require_within("off_axis", place.off_axis, 0, 180);
    require_within("around", place.around, -360, 360);
    require_within("slot_roll", place.slot_roll, -360, 360);

    // The station starts dead ahead and facing the ship, and swings its slot away about this axis.
    const Vec hinge = {-sin_degrees(place.around), cos_degrees(place.around), 0};
    const Vec level_roof = {cos_degrees(place.slot_roll), sin_degrees(place.slot_roll), 0};
    const Vec nose = as_seen(turned(-forward, hinge, place.off_axis), place);
    const Vec roof = as_seen(turned(level_roof, hinge, place.off_axis), place);
    const Vec station = as_seen(place.distance * forward, place);

    const Vec planet = station + orbit_radius * nose;
    if (length(planet) < planet_radius) {
        refuse("", "that `distance` and `off_axis` are inside the planet, whose surface is 24576 in front of the slot");
    }
    return {.planet = planet_at(planet, -nose, roof), .station = station_at(station, nose, roof)};
}

}  // namespace

Rules Scenario::rules() const {
    Rules rules = tuning.applied_to(*game);
    if (npc_docking) rules.npc_docking = *npc_docking;
    if (approach_cone)
        rules.min_approach = std::max(0, static_cast<int>(std::lround(dot_unit * cos_degrees(*approach_cone))));
    return rules;
}

void KeyRecorder::add(int tick, Keys held) {
    for (std::size_t i = 0; i < latest_.size(); ++i) {
        const auto key = static_cast<Key>(i);
        if (!held.has(key)) continue;
        std::optional<std::size_t>& latest = latest_[i];
        if (!latest || presses_[*latest].to != tick) {
            latest = presses_.size();
            presses_.push_back({.key = key, .from = tick});
        }
        presses_[*latest].to = tick + 1;
    }
}

void start_at(Scenario& scenario, const Place& place) {
    require_within("heading", place.heading, -360, 360);
    require_within("speed", place.speed, 1, max_player_speed);
    scenario.start = place.altitude ? over_planet(*place.altitude, place) : by_station(place);
    scenario.start.player.speed = place.speed;
    engage(scenario);
}

}  // namespace dockit
