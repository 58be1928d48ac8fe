#include "plots/zone_probe.hpp"

#include <cmath>

#include "dockit/population.hpp"
#include "text/words.hpp"

namespace dockit::plots {
namespace {

using geometry::real;
using geometry::Vec;

/// Past the corners of every game's zone.
constexpr double beyond_any_zone = 4 * planet_radius;

/// The rules with a test that looks only at the orbit points.
Rules wherever_the_planet_is(Rules rules) {
    rules.zone_needs_planet_near = false;
    return rules;
}

std::optional<double> altitude_of_appearance(State state, const Rules& rules) {
    while (step(state, {}, rules).outcome == Outcome::flying) {
        if (state.station) return text::altitude(state);
    }
    return std::nullopt;
}

}  // namespace

std::vector<Vec> orbit_points(const Body& planet, const Rules& rules) {
    Rules never_in_reach = wherever_the_planet_is(rules);
    never_in_reach.zone_reach = 0;
    Body centred = planet;
    centred.position = {};
    std::vector<Vec> points;
    for (const OrbitPoint& point : safe_zone(centred, never_in_reach).orbit_points) {
        points.push_back(real(point.station.position));
    }
    return points;
}

std::vector<Vec> orbit(const Body& planet, const Rules& rules) {
    // A lap takes 101 ticks if the planet turns about one axis, and 71 if about both.
    const int ticks = planet.roll.value() != 0 && planet.pitch.value() != 0 ? 73 : 103;
    State state;
    state.planet = planet;
    state.planet.position = {0, 0, max_planet_magnitude};
    std::vector<Vec> path;
    for (int tick = 0; tick < ticks; ++tick) {
        path.push_back(orbit_points(state.planet, rules).front());
        step(state, {}, rules);
    }
    return path;
}

double zone_reach(const Vec& direction, const Rules& rules) {
    const Rules test = wherever_the_planet_is(rules);
    Range reach{0, beyond_any_zone};
    while (reach.high - reach.low > 1) {
        const double middle = (reach.low + reach.high) / 2;
        Body planet;  // With no axes, it is its own orbit point.
        planet.position = geometry::rounded(middle * direction);
        (safe_zone(planet, test).station ? reach.low : reach.high) = middle;
    }
    return reach.low;
}

std::optional<double> planet_reach(const Rules& rules) {
    const auto check = safe_zone({}, rules).planet_near;
    return check ? std::optional<double>(check->limit) : std::nullopt;
}

std::vector<double> appearance_altitudes(const Rules& rules, int approaches) {
    const Plan attitudes{.population = Population::far};
    const double outside = planet_reach(rules).value_or(orbit_radius + zone_reach({0, 0, 1}, rules));
    std::vector<double> altitudes;
    for (int approach = 0; approach < approaches; ++approach) {
        State state = draw(attitudes, approach).start;
        state.player = {.speed = max_player_speed};
        state.planet.position = {0, 0, static_cast<int>(outside) + max_player_speed};
        if (const auto altitude = altitude_of_appearance(state, rules)) altitudes.push_back(*altitude);
    }
    return altitudes;
}

}  // namespace dockit::plots
