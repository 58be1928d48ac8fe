// Where a player would press A: the last moments of a docking, a flight that has stalled, just over the planet, and in
// a crowd.
#include <gtest/gtest.h>

#include "ace_elite/hard_starts.hpp"

namespace dockit {
namespace {

TEST(Handover, NeverSpoilsARunInThatDocksWithNoKeys) {
    int would_dock = 0;
    for (int index = 0; index < 120; ++index) {
        const Scenario scenario = draw(
            {.population = Population::close, .seed = 3, .game = &games()[2 + index % 6], .max_ticks = 5'000}, index);
        const int stop = fly(scenario).ticks - 1 - index % 15;
        Flight flight(scenario);
        while (flight.result().ticks < stop) flight.advance();
        if (finished_by(Pilot::manual, flight).outcome != Outcome::docked) continue;
        ++would_dock;
        EXPECT_EQ(finished_by(Pilot::ace, flight).outcome, Outcome::docked) << "flight " << index;
    }
    EXPECT_GT(would_dock, 40);
}

TEST(Handover, KeepsTheRollThatTheComputerHadBegun) {
    Scenario scenario = {.max_ticks = 5'000, .handovers = {{276, Pilot::ace}}};
    start_at(scenario, {.distance = 3'181, .off_axis = 58, .around = 302, .slot_roll = 52, .heading = 81, .speed = 2});
    EXPECT_EQ(fly(scenario).outcome, Outcome::docked);
}

TEST(Handover, DocksFromAnyTickOfAFlightInAnyGame) {
    for (std::uint64_t seed = 0; seed < 150; ++seed) {
        const Flight flight = interrupted_flight(seed);
        if (flight.state().station && distance_to(*flight.state().station) < 800) continue;
        EXPECT_EQ(finished_by(Pilot::ace, flight).outcome, Outcome::docked) << "seed " << seed;
    }
}

TEST(Bearing, AStationThatHasDriftedIsDockedAtOrGivenUpForANewOne) {
    int given_up = 0;
    for (int degrees = 0; degrees <= 180; degrees += 10) {
        // The ship faces the slot along +z, and the planet is this far from straight ahead.
        Scenario scenario = ace_at({.distance = 3'000});
        const geometry::Vec bearing = {geometry::cos_degrees(90 - degrees), 0, geometry::cos_degrees(degrees)};
        scenario.start.planet = planet_at(orbit_radius * bearing, {0, 0, 1}, {0, 1, 0});
        const Watched watched = watch(scenario);
        EXPECT_EQ(watched.result.outcome, Outcome::docked) << degrees;
        EXPECT_EQ(watched.result.scrapes, 0) << degrees;
        EXPECT_EQ(watched.statuses.contains(ACE_STATUS_WOULD_NOT_DOCK), watched.stations_dropped > 0) << degrees;
        EXPECT_TRUE(degrees <= 100 || watched.stations_dropped == 0) << degrees;
        given_up += watched.stations_dropped > 0;
    }
    EXPECT_GE(given_up, 3);
}

TEST(LowStart, DocksFromWithinTheRoughEdgeOfThePlanet) {
    EXPECT_TRUE(fly(ace_at({.altitude = 800, .speed = 1})).through_slot);
    EXPECT_TRUE(fly(ace_at({.distance = 24'000, .heading = 45})).through_slot);
}

TEST(Traffic, DocksUntouchedAmongUpToEightShips) {
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
        const Watched watched = watch(among_traffic(seed));
        EXPECT_EQ(watched.result.outcome, Outcome::docked) << "seed " << seed;
        EXPECT_EQ(watched.ships_rammed + watched.result.scrapes, 0) << "seed " << seed;
    }
}

TEST(Traffic, AShipThatBlocksTheSlotForGoodIsLeftBehind) {
    Scenario scenario = ace_at({.distance = 3'000});
    scenario.max_ticks = 12'000;
    scenario.npc_docking = NpcDocking::never;
    scenario.start.ships.push_back({body_at({0, 0, 2'700}, {0, 0, 1}, {0, 1, 0}), 0, 0, 0});
    const Watched watched = watch(scenario);
    EXPECT_TRUE(watched.statuses.contains(ACE_STATUS_CORRIDOR_BLOCKED));
    EXPECT_TRUE(watched.result.through_slot);
    EXPECT_EQ(watched.ships_rammed, 0);
}

TEST(Time, TheMedianDockingIsQuick) {
    const auto median_ticks = [](const Plan& plan) {
        std::vector<int> ticks(2'001);
        for (std::size_t index = 0; index < ticks.size(); ++index) ticks[index] = fly(draw(plan, index)).ticks;
        std::ranges::sort(ticks);
        return ticks[ticks.size() / 2];
    };
    EXPECT_LE(median_ticks({.seed = 1985, .pilot = Pilot::ace}), 650);
    EXPECT_LE(median_ticks({.population = Population::close, .seed = 1985, .pilot = Pilot::ace}), 158);
}

}  // namespace
}  // namespace dockit
