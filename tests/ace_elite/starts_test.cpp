// Starts from which other games' autopilots are known to fail, each exactly and nearly exactly.
#include <gtest/gtest.h>

#include "ace_elite/watch.hpp"
#include "dockit/population.hpp"
#include "scenario/starts.hpp"

namespace dockit {
namespace {

using geometry::Vec;

/// In degrees.
constexpr std::array nudges = {0.0, 0.01, -0.01, 0.5, -0.5};
constexpr std::array speeds = {1, 12, 40};

/// Flies from each nudge of this angle off the axis, at several distances, speeds and headings.
void expect_all_dock_from(double off_axis) {
    for (const double nudge : nudges) {
        for (const double distance : {1'200, 5'000}) {
            for (const double around : {0, 90}) {
                for (const double heading : {0, 90, 180}) {
                    for (const int speed : speeds) {
                        const Place place = {distance, off_axis - std::abs(nudge), around, 0, {}, heading + nudge,
                                             speed};
                        const Result result = fly(ace_at(place));
                        EXPECT_TRUE(result.through_slot) << describe(place);
                        EXPECT_LT(result.ticks, distance / max_player_speed + 350) << describe(place);
                    }
                }
            }
        }
    }
}

/// The ship skims or faces the planet, `centre` away, and the station is over the planet in the direction `up`.
Scenario by_planet(Vec centre, Vec up, int speed) {
    Scenario scenario = ace_at({.speed = speed});
    scenario.start.planet = planet_at(centre, up, {1, 0, 0});
    scenario.start.station = station_at(centre + orbit_radius * up, -1 * up, {1, 0, 0});
    return scenario;
}

TEST(Starts, DeadAstern) { expect_all_dock_from(180); }

TEST(Starts, SideOn) { expect_all_dock_from(90); }

TEST(Starts, PlanetInTheWay) {
    for (const double nudge : {0, 1, -1, 300}) {
        for (const int speed : speeds) {
            // The station is to appear on the far side: a planet that does not spin keeps its orbit point there.
            Scenario scenario = ace_at({.altitude = 40'000, .speed = speed});
            scenario.start.planet = body_at({0, nudge, 65'000}, {0, 0, 1}, {1, 0, 0}, 0, 0);
            const Watched watched = watch(scenario);
            EXPECT_TRUE(watched.result.through_slot) << nudge << ' ' << speed;
            EXPECT_GT(watched.ticks_in(ACE_PHASE_DETOUR), 0);
        }
    }
}

TEST(Starts, PlanetGrazingTheLineToTheStation) {
    for (const int speed : speeds) {
        const Watched watched = watch(by_planet({0, -20'000, 21'000}, {0, 0.8, 0.6}, speed));
        EXPECT_TRUE(watched.result.through_slot) << speed;
        EXPECT_GT(watched.ticks_in(ACE_PHASE_DETOUR), 0);
    }
}

TEST(Starts, SkimmingThePlanet) {
    for (const double from_centre : {26'100, 26'500, 28'000}) {
        for (const double dip : {0, 1, -1, 1'000}) {
            for (const int speed : speeds) {
                for (const Vec up : {Vec{0, 0.28, 0.96}, Vec{0, 0.28, -0.96}}) {
                    const Result result = fly(by_planet({0, -from_centre, dip}, up, speed));
                    EXPECT_TRUE(result.through_slot) << from_centre << ' ' << dip << ' ' << speed;
                }
            }
        }
    }
}

TEST(Starts, StationComingAndGoingWhileSkirtingThePlanet) {
    const Watched watched = watch(draw({.population = Population::far, .seed = 1984, .pilot = Pilot::ace}, 3'217));
    EXPECT_TRUE(watched.result.through_slot);
}

TEST(Starts, JustAfterLaunch) {
    for (const Rules& game : games()) {
        for (const int engaged_at : {0, 1, 5, 40}) {
            for (const int nudge : {0, 1, -3}) {
                Scenario scenario = {.game = &game, .max_ticks = 900, .start = launch_state(), .pilot = Pilot::manual};
                scenario.start.station->position.x = nudge;
                scenario.handovers = {{engaged_at, Pilot::ace}};
                EXPECT_TRUE(fly(scenario).through_slot) << game.name << ' ' << engaged_at << ' ' << nudge;
            }
        }
    }
}

TEST(Starts, LinedUpDoesNotBackOff) {
    const std::pair<double, int> starts[] = {{200, 1},    {300, 1},   {400, 12},  {700, 22},
                                             {1'200, 40}, {9'000, 1}, {9'000, 40}};
    for (const auto& [distance, speed] : starts) {
        for (const double nudge : nudges) {
            for (int slot_roll = -90; slot_roll < 90; slot_roll += 15) {
                const Place place = {distance, std::abs(nudge), 0, 1.0 * slot_roll, {}, nudge, speed};
                const Watched watched = watch(ace_at(place));
                EXPECT_TRUE(watched.result.through_slot) << describe(place);
                EXPECT_LE(watched.furthest_station, distance + 1) << describe(place);
                EXPECT_EQ(watched.ticks_in(ACE_PHASE_GO_AROUND) + watched.ticks_in(ACE_PHASE_EVADE), 0)
                    << describe(place);
            }
        }
    }
}

ace_phase first_phase(const Place& place) {
    AceLaw pilot;
    pilot.decide(ace_at(place).start, default_game());
    return pilot.phase();
}

/// Finds, by bisection, where the first phase changes as `field` goes from its value in `place` to `to`.
void expect_no_dithering(Place place, double Place::*field, double to) {
    Place other = place;
    other.*field = to;
    ASSERT_NE(first_phase(place), first_phase(other)) << describe(place);
    for (int i = 0; i < 30; ++i) {
        Place middle = place;
        middle.*field = (place.*field + other.*field) / 2;
        (first_phase(middle) == first_phase(place) ? place : other) = middle;
    }
    for (const Place& side : {place, other}) {
        const Watched watched = watch(ace_at(side));
        EXPECT_TRUE(watched.result.through_slot) << describe(side);
        EXPECT_LE(watched.phase_changes, 7) << describe(side);
    }
}

TEST(Starts, OnTheBoundaryBetweenTwoPhases) {
    for (const int speed : {1, 8, 15}) {
        expect_no_dithering({.distance = 900, .speed = speed}, &Place::off_axis, 40);
        expect_no_dithering({.distance = 900, .speed = speed}, &Place::heading, 60);
        expect_no_dithering({.distance = 900, .speed = speed}, &Place::heading, 12);
        expect_no_dithering({.distance = 900, .speed = speed}, &Place::distance, 3'000);
        expect_no_dithering({.distance = 2'000, .off_axis = 60, .speed = speed}, &Place::distance, 9'000);
        expect_no_dithering({.distance = 260, .heading = 180, .speed = speed}, &Place::distance, 1'500);
        expect_no_dithering({.distance = 600, .off_axis = 180, .heading = 90, .speed = speed}, &Place::off_axis, 80);
    }
}

TEST(Starts, StationDroppedAndReappearing) {
    for (const double distance : {removal_distance - 1, removal_distance - 40, removal_distance - 100}) {
        for (const double nudge : nudges) {
            const Place place = {.distance = distance, .off_axis = 45, .heading = 180 + nudge, .speed = 40};
            const Watched watched = watch(ace_at(place));
            EXPECT_TRUE(watched.result.through_slot) << describe(place);
            EXPECT_GE(watched.stations_dropped, 1) << describe(place);
        }
    }
}

TEST(Starts, HostileStation) {
    for (const double off_axis : {0.0, 0.01, 90.0, 180.0}) {
        for (const double distance : {1'200, 20'000}) {
            for (const int speed : speeds) {
                Scenario scenario = ace_at({.distance = distance, .off_axis = off_axis, .speed = speed});
                scenario.start.station->hostile = true;
                const Watched watched = watch(scenario);
                EXPECT_EQ(watched.result.outcome, Outcome::timeout);
                EXPECT_EQ(watched.result.scrapes, 0);
                EXPECT_EQ(watched.statuses, std::set{ACE_STATUS_PORT_HOSTILE});
                EXPECT_GT(distance_to(watched.result.last.station.value()), 1'000);
            }
        }
    }
}

TEST(Starts, SpoiledApproachIsFlownAgain) {
    for (const Key key : {Key::climb, Key::dive}) {
        Scenario scenario = ace_at({.distance = 420, .speed = 4});
        scenario.pilot = Pilot::manual;
        scenario.keys = {{key, 0, 45}};
        scenario.handovers = {{0, Pilot::ace}, {1, Pilot::manual}, {45, Pilot::ace}};
        const Watched watched = watch(scenario);
        EXPECT_TRUE(watched.result.through_slot);
        EXPECT_GT(watched.ticks_in(ACE_PHASE_GO_AROUND), 0);
    }
}

TEST(Starts, EveryGameAndPopulation) {
    const std::pair<Population, int> samples[] = {
        {Population::near, 60}, {Population::far, 8}, {Population::arrival, 2}};
    for (const Rules& game : games()) {
        int strays = 0;
        for (const auto& [population, flights] : samples) {
            const Plan plan = {
                .population = population, .seed = 5, .game = &game, .pilot = Pilot::ace, .max_ticks = 20'000};
            for (int flight = 0; flight < flights; ++flight) {
                const Result result = fly(draw(plan, flight));
                EXPECT_EQ(result.outcome, Outcome::docked) << game.name << " flight " << flight;
                strays += result.through_slot ? 0 : 1;
            }
        }
        // With one key a tick, a few flights in a thousand are over 20 from the axis.
        EXPECT_LE(strays, game.input == Input::one_key ? 1 : 0) << game.name;
    }
}

}  // namespace
}  // namespace dockit
