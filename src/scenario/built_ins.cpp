/// \file
/// The built-in scenarios. Each summary is what the scenario does on its own game with the classic pilot.

#include <algorithm>
#include <array>

#include "classic/refusal.hpp"
#include "dockit/choice.hpp"
#include "scenario/starts.hpp"

namespace dockit {
namespace {

using geometry::Vec;

/// Adds a ship `out` along the slot's axis and `across` along the station's roof, pointing at the station or across.
void add_ship(Scenario& scenario, double out, double across, bool faces_station) {
    if (scenario.start.ships.size() >= static_cast<std::size_t>(scenario.game->room_for_ships)) {
        refuse("", "the scenario ", scenario.name, " has other ships, and the game ", scenario.game->name, " has none");
    }
    const Station& station = scenario.start.station.value();
    const Vec slot = (1.0 / axis_unit) * geometry::real(station.nose);
    const Vec roof = (1.0 / axis_unit) * geometry::real(station.roof);
    const Vec offset = out * slot + across * roof;
    const Vec nose = faces_station ? (-1 / length(offset)) * offset : roof;
    Ship ship = {body_at(geometry::real(station.position) + offset, nose, cross(slot, roof))};
    ship.speed = 12;
    ship.top_speed = 28;
    scenario.start.ships.push_back(ship);
}

void approach(Scenario& scenario) {
    if (!scenario.game->turns_away) return start_at(scenario, {.altitude = 55'000, .speed = 20});
    // The articles' computer heads straight in from anywhere in its wide cone, so it docks only if the station appears
    // with its slot to the ship. That takes a start below the orbit.
    start_at(scenario, {.altitude = 4000, .heading = 15, .speed = 20});
    scenario.start.planet = planet_at(geometry::real(scenario.start.planet.position), {-1, 0, 0}, {0, 1, 0});
}

template <int Depth>
void arrival(Scenario& scenario) {
    scenario.start = arrival_state(Depth);
    engage(scenario);
}

void launch(Scenario& scenario) {
    scenario.start = launch_state();
    engage(scenario);
}

void traffic(Scenario& scenario) {
    add_ship(scenario, 600, 0, true);
    add_ship(scenario, 2500, -300, true);
    add_ship(scenario, 3300, -1500, true);
}

void sideways_ship(Scenario& scenario) { add_ship(scenario, 2000, 1500, false); }

struct Recipe {
    BuiltIn about;
    std::optional<Place> place = {};
    void (*then)(Scenario&) = nullptr;
    int max_ticks = default_max_ticks;
    bool needs_turn_away = false;  ///< Its own game is the one whose computer has that phase.
};

constexpr std::array<Recipe, 12> recipes = {{
    {.about = {"approach", "From outside the safe zone to the dock", /*has_start_by_game=*/true}, .then = approach},
    {.about = {"arrival", "The whole trip in from hyperspace"}, .then = arrival<3>},
    {.about = {"launch", "Just launched: turn round and dock again"}, .then = launch},
    {.about = {"front", "Straight in front of the slot"}, .place = Place{.distance = 5000}},
    {.about = {"side", "From the side, by way of the docking point"}, .place = Place{.distance = 6000, .off_axis = 90}},
    {.about = {"behind", "From behind: it flies into the back of the station"},
     .place = Place{.distance = 6000, .off_axis = 178}},
    {.about = {"slot-edge", "It reaches the slot, but not level with it"},
     .place = Place{.distance = 6500, .off_axis = 80, .around = 30, .slot_roll = 90, .heading = 120}},
    {.about = {"stall", "The lost bit bends the planet's bearing, and the ship crawls until time runs out"},
     .then = arrival<4>,
     .max_ticks = 20'000},
    {.about = {"planet", "It keeps losing the station, and flies into the planet"},
     .place = Place{.altitude = 41'000, .heading = 180, .planet_nose = 180}},
    {.about = {"traffic", "Other ships dock ahead of the player"},
     .place = Place{.distance = 12'000, .off_axis = 30},
     .then = traffic},
    {.about = {"too-close", "The articles' rules: too close and not facing the station, it turns away"},
     .place = Place{.distance = 1000, .heading = 60},
     .max_ticks = 1500,
     .needs_turn_away = true},
    {.about = {"ship-turns-away", "The articles' rules: another ship, not facing the station, turns away"},
     .place = Place{.distance = 6000, .off_axis = 5},
     .then = sideways_ship,
     .needs_turn_away = true},
}};

const Rules& own_game(const Recipe& recipe) {
    if (!recipe.needs_turn_away) return default_game();
    return *std::find_if(games().begin(), games().end(), [](const Rules& game) { return game.turns_away; });
}

}  // namespace

std::span<const BuiltIn> built_ins() {
    static const auto list = [] {
        std::array<BuiltIn, recipes.size()> abouts;
        std::transform(recipes.begin(), recipes.end(), abouts.begin(),
                       [](const Recipe& recipe) { return recipe.about; });
        return abouts;
    }();
    return list;
}

const BuiltIn* find_built_in(std::string_view name) {
    const auto index = index_of(name, built_in_names());
    return index ? &built_ins()[*index] : nullptr;
}

std::optional<Scenario> built_in(std::string_view name, const Rules* game, Pilot pilot) {
    const auto index = index_of(name, built_in_names());
    if (!index) return std::nullopt;
    const Recipe& recipe = recipes[*index];
    Scenario scenario = {.name = std::string(recipe.about.name),
                         .game = game != nullptr ? game : &own_game(recipe),
                         .max_ticks = recipe.max_ticks,
                         .pilot = pilot};
    if (recipe.place) start_at(scenario, *recipe.place);
    if (recipe.then != nullptr) recipe.then(scenario);
    aim_if_coasting(scenario);
    return scenario;
}

}  // namespace dockit
