/// \file
/// The built-in scenarios. Each summary is what the scenario does on its own game with the classic pilot.

#include <algorithm>
#include <array>
#include <stdexcept>

#include "dockit/scenario.hpp"
#include "flight/starts.hpp"

namespace dockit {
namespace {

using geometry::Vec;

/// Adds a ship `out` along the slot's axis and `across` along the station's roof, pointing at the station or across.
void add_ship(Scenario& scenario, double out, double across, bool faces_station) {
    if (scenario.start.ships.size() >= static_cast<std::size_t>(scenario.game->room_for_ships)) {
        throw std::invalid_argument("the scenario " + scenario.name + " has other ships, and the game " +
                                    std::string(scenario.game->name) + " has none");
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

void arrival(Scenario& scenario) {
    scenario.start = arrival_state(3);
    if (docks_by_key(*scenario.game, scenario.pilot, false)) head_for_planet(scenario.start);
    engage(scenario);
}

void launch(Scenario& scenario) {
    scenario.start = launch_state();
    engage(scenario);
}

void traffic(Scenario& scenario) {
    add_ship(scenario, 1500, 0, true);
    add_ship(scenario, 3000, 2000, true);
    add_ship(scenario, 6000, -2500, false);
}

void sideways_ship(Scenario& scenario) { add_ship(scenario, 2500, 0, false); }

struct Recipe {
    BuiltIn about;
    std::optional<Place> place;
    void (*then)(Scenario&) = nullptr;
    bool needs_turn_away = false;  ///< Its own game is the one whose computer has that phase.
};

constexpr std::array<Recipe, 12> recipes = {{
    {{"approach", "From outside the safe zone to the dock"}, Place{.altitude = 60'000, .speed = 20}},
    {{"arrival", "The whole trip in from hyperspace"}, {}, arrival},
    {{"launch", "Just launched: turn round and dock again"}, {}, launch},
    {{"front", "Straight in front of the slot"}, Place{.distance = 4000}},
    {{"side", "From the side, by way of the docking point"}, Place{.distance = 6000, .off_axis = 90}},
    {{"behind", "From behind: it flies into the back of the station"}, Place{.distance = 6000, .off_axis = 178}},
    {{"slot-edge", "It reaches the slot, but fails the docking test"}, Place{.distance = 4000}},
    {{"stall", "The lost bit: it never gets there"}, Place{.distance = 4000}},
    {{"planet", "It flies into the planet"}, Place{.altitude = 60'000}},
    {{"traffic", "Other ships dock ahead of the player"}, Place{.distance = 9000, .off_axis = 30}, traffic},
    {{"too-close", "The articles' rules: too close and not facing the station, so it turns away"},
     Place{.distance = 1000, .heading = 60},
     nullptr,
     true},
    {{"ship-turns-away", "The articles' rules: another ship, not facing the station, turns away"},
     Place{.distance = 6000, .off_axis = 5},
     sideways_ship,
     true},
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

std::optional<Scenario> built_in(std::string_view name, const Rules* game, Pilot pilot) {
    for (const Recipe& recipe : recipes) {
        if (!spells(name, recipe.about.name)) continue;
        Scenario scenario = {
            .name = std::string(recipe.about.name), .game = game != nullptr ? game : &own_game(recipe), .pilot = pilot};
        if (recipe.place) start_at(scenario, *recipe.place);
        if (recipe.then != nullptr) recipe.then(scenario);
        return scenario;
    }
    return std::nullopt;
}

}  // namespace dockit
