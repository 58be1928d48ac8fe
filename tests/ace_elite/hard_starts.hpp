// Random flights of the kinds in which ace is most likely to fail.
#pragma once

#include <algorithm>

#include "ace_elite/watch.hpp"
#include "autopilot/float_host.hpp"
#include "dockit/population.hpp"
#include "scenario/starts.hpp"

namespace dockit {

inline const Rules& any_game(host::Random& random) {
    return games()[static_cast<std::size_t>(random.between(0, 1) * games().size())];
}

/// A flight by the game's computer, in any game and population, and stopped at a random tick. One in five is stopped
/// in its last 40 ticks. A flight that stalls is stopped within 20,000. It has 20,000 ticks more, and no handover yet.
inline Flight interrupted_flight(std::uint64_t seed) {
    constexpr std::array populations = {Population::near,  Population::near, Population::near,   Population::close,
                                        Population::close, Population::far,  Population::arrival};
    host::Random random(seed);
    Scenario scenario = draw({.population = populations.at(seed % populations.size()),
                              .seed = seed,
                              .game = &any_game(random),
                              .max_ticks = 20'000},
                             0);
    const int ticks = fly(std::span(&scenario, 1)).front().ticks;
    const int stop = static_cast<int>(random.between(random.between(0, 1) < 0.2 ? std::max(ticks - 40, 0) : 0, ticks));
    // Where the key docks at once, it has not been pressed yet, and a player who lets go does not press it.
    if (scenario.game->computer == Computer::docks_at_once) scenario.keys.clear();
    scenario.max_ticks = stop + 20'000;
    Flight flight(scenario);
    while (flight.result().ticks < stop) flight.advance();
    return flight;
}

inline Result finished_by(Pilot pilot, Flight flight) {
    flight.hand_over(pilot);
    while (!flight.over()) flight.advance();
    return flight.result();
}

/// ace 2,000 to 10,000 from the station, with one to eight ships that the game's computer is flying to the same slot.
inline Scenario among_traffic(std::uint64_t seed) {
    host::Random random(seed);
    const Rules* game = &any_game(random);
    if (game->room_for_ships == 0) game = &default_game();
    Scenario scenario = draw(
        {.seed = seed, .game = game, .pilot = Pilot::ace, .max_ticks = 30'000, .distance = Range{2'000, 10'000}}, 0);
    const auto direction = [&] {
        const auto [x, y, z] = random.direction();
        return geometry::Vec{x, y, z};
    };
    const int count = std::min(1 + static_cast<int>(seed % 8), game->room_for_ships);
    while (std::ssize(scenario.start.ships) < count) {
        const geometry::Vec position =
            geometry::real(scenario.start.station->position) + random.between(500, 6'000) * direction();
        const geometry::Vec nose = direction();
        if (length(position) < 1'000) continue;
        scenario.start.ships.push_back(
            {body_at(position, nose, unit(cross(nose, direction()))), static_cast<int>(random.between(0, 29)), 0, 28});
    }
    return scenario;
}

/// Just above the planet, with or without a station, in any game.
inline Scenario low_start(std::uint64_t seed) {
    host::Random random(seed);
    Place place = {.heading = random.between(0, 180), .speed = static_cast<int>(random.between(1, 41))};
    if (random.coin()) {
        place.altitude = random.between(400, 3'000);
    } else {
        place.distance = random.between(21'000, 24'200);
    }
    Scenario scenario = ace_at(place, any_game(random));
    scenario.start.counter = static_cast<int>(random.between(0, 256));
    scenario.max_ticks = 20'000;
    return scenario;
}

}  // namespace dockit
