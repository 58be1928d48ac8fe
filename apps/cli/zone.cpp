#include <fmt/format.h>

#include "outputs.hpp"
#include "plots/plots.hpp"
#include "selection.hpp"
#include "subcommands.hpp"
#include "text/table.hpp"
#include "text/words.hpp"

namespace dockit::cli {
namespace {

std::string shown(const Vector& v) { return fmt::format("({}, {}, {})", v.x.value(), v.y.value(), v.z.value()); }

std::string against_limit(const Check& check) {
    return fmt::format("{:>7} {} {}", check.value.magnitude(), check.holds ? "is under" : "is NOT under", check.limit);
}

void add_planet(Table& table, const State& state, const ZoneTest& test) {
    const Body& planet = state.planet;
    table.push_back(
        {"Planet's centre", fmt::format("{}, an altitude of {:.0f}", shown(planet.position), text::altitude(state))});
    table.push_back({"  its nose", shown(planet.nose)});
    if (test.planet_near) table.push_back({"  largest distance", against_limit(*test.planet_near)});
}

void add_orbit_point(Table& table, const std::string& title, const OrbitPoint& point) {
    table.push_back({title, fmt::format("{}, one radius above the surface", shown(point.station.position))});
    for (std::size_t axis = 0; axis < point.within.size(); ++axis) {
        table.push_back({fmt::format("  distance in {}", "xyz"[axis]), against_limit(point.within[axis])});
    }
    if (point.rough_distance) table.push_back({"  rough distance, in 512s", against_limit(*point.rough_distance)});
    table.push_back({"  station's slot", fmt::format("would face the planet, along {}", shown(point.station.nose))});
}

std::string verdict(const ZoneTest& test) {
    if (test.station) {
        return fmt::format("Inside the safe zone: the station would appear at {}, {:.0f} away, facing along {}.",
                           shown(test.station->position), text::distance_to(*test.station), shown(test.station->nose));
    }
    if (test.planet_near && !test.planet_near->holds) return "Outside the safe zone: the planet is too far away.";
    return "Outside the safe zone: no orbit point is in reach.";
}

std::string when_tested(const State& state) {
    if (state.station) {
        return fmt::format(
            "But this start has a station, at {}, so it is in the zone and the game skips this test.\n"
            "It stays in the zone until the station is {} away on any axis.",
            shown(state.station->position), removal_distance);
    }
    return fmt::format("The game runs this test on one tick in {}, first on tick {}. The planet turns meanwhile.",
                       ticks_between_tests, state.counter % ticks_between_tests);
}

std::string explanation(const Scenario& scenario) {
    const Rules rules = scenario.rules();
    const ZoneTest test = safe_zone(scenario.start.planet, rules);
    Table table;
    add_planet(table, scenario.start, test);
    for (std::size_t i = 0; i < test.orbit_points.size(); ++i) {
        add_orbit_point(table, test.orbit_points.size() == 1 ? "Orbit point" : fmt::format("Orbit point {}", i + 1),
                        test.orbit_points[i]);
    }
    return fmt::format(
        "In {}, the safe zone is {}.\nPositions are from the ship: x right, y up, z ahead.\n\n{}\n{}\n{}\n", rules.name,
        rules.zone_shape == ZoneShape::cube
            ? "a cube about the orbit point: the planet's centre plus twice its nose"
            : "a rough ball about either of two orbit points, a quarter of an orbit apart",
        in_columns(table, "<<"), verdict(test), when_tested(scenario.start));
}

}  // namespace

int run_zone(Command& command) {
    command.examples({{"dockit zone --altitude 30000", "Is the ship in the zone at this height?"},
                      {"dockit zone --altitude 30000 --planet-nose away", "And with the orbit point on the far side?"},
                      {"dockit zone --game nes", "The NES has two orbit points"}});
    std::string plot_path;
    add_plot_option(command, plot_path, "the zone, and the altitudes at which the station appears");
    Outputs outputs(command);
    Selection selection(command);
    command.parse();

    const Scenario scenario = selection.only();
    if (OutputFile* plot = outputs.open_plot(plot_path, selection.files())) draw(*plot, plots::zone_plot(scenario));
    outputs.commit();
    fmt::print("{}", explanation(scenario));
    return exit_ok;
}

}  // namespace dockit::cli
