/// \file
/// Built-in scenarios, places and populations.

#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "classic/geometry.hpp"
#include "dockit/population.hpp"
#include "support/recordings.hpp"

namespace dockit {
namespace {

Result flown(std::string_view name) { return fly(built_in(name).value()); }

TEST(BuiltIns, DoWhatTheySay) {
    for (const char* name : {"approach", "arrival", "launch", "front", "side", "traffic", "ship-turns-away"}) {
        EXPECT_EQ(flown(name).outcome, Outcome::docked) << name;
    }
    EXPECT_GE(flown("front").ticks, 200);
    EXPECT_EQ(flown("behind").cause, Cause::back_of_station);
    EXPECT_EQ(flown("slot-edge").cause, Cause::slot_not_level);
    EXPECT_EQ(flown("planet").cause, Cause::planet);
    EXPECT_GT(flown("too-close").phase_ticks[FlightPhase(Phase::turn_away).index()], 0);
    EXPECT_FALSE(built_in("nowhere"));
}

TEST(BuiltIns, TheStallIsTheLostBits) {
    EXPECT_EQ(flown("stall").cause, Cause::stall);
    Rules mended = default_game();
    ++mended.direction_shift;
    EXPECT_EQ(fly(*built_in("stall", &mended)).outcome, Outcome::docked);
}

TEST(BuiltIns, ShipsDockInTrafficAndOneTurnsAwayInTheArticles) {
    const auto count = [](std::string_view name, auto matches) {
        int found = 0;
        for (Flight flight(*built_in(name)); !flight.over();) {
            const Tick tick = flight.advance();
            found += static_cast<int>(std::count_if(tick.step.ships.begin(), tick.step.ships.end(), matches));
        }
        return found;
    };
    EXPECT_GE(count("traffic", [](const ShipReport& ship) { return ship.fate == Fate::docked; }), 2);
    EXPECT_GT(count("ship-turns-away", [](const ShipReport& ship) { return ship.phase == Phase::turn_away; }), 0);
    EXPECT_THROW(built_in("traffic", find_game("cassette")), std::invalid_argument);
}

TEST(BuiltIns, ApproachStartsOutsideTheZoneAndDocksInEveryGame) {
    for (const Rules& game : games()) {
        const Scenario scenario = *built_in("Approach", &game);
        EXPECT_FALSE(scenario.start.station || safe_zone(scenario.start.planet, game).station) << game.name;
        EXPECT_EQ(fly(scenario).outcome, Outcome::docked) << game.name;
    }
}

TEST(Place, PutsTheShipWhereItSays) {
    Scenario scenario;
    start_at(scenario, {.distance = 3000, .off_axis = 170, .around = 40, .heading = 75, .speed = 9});
    const Origin origin = origin_of(scenario.start);
    EXPECT_NEAR(origin.distance, 3000, 1);
    EXPECT_NEAR(origin.angle, 170, 0.05);
    EXPECT_EQ(origin.speed, 9);
    EXPECT_NEAR(geometry::degrees_between(geometry::real(scenario.start.station->position), {0, 0, 1}), 75, 0.05);

    start_at(scenario, {.off_axis = 30});
    EXPECT_TRUE(scenario.start.station->nose.x.minus()) << "the ship is to the right of the axis";
}

TEST(Place, RefusesWhatCannotBe) {
    Scenario scenario;
    for (const Place& place : {Place{.distance = 57'600}, Place{.off_axis = 181}, Place{.altitude = -1},
                               Place{.speed = 0}, Place{.distance = NAN}, Place{.distance = 40'000}}) {
        EXPECT_THROW(start_at(scenario, place), std::invalid_argument);
    }
}

TEST(Geometry, AgreesWithThePlatformsTrigonometry) {
    for (int tenths = -3600; tenths <= 3600; tenths += 7) {
        const double degrees = tenths / 10.0;
        const double radians = degrees * std::numbers::pi / 180;
        ASSERT_NEAR(geometry::cos_degrees(degrees), std::cos(radians), 1e-14);
        ASSERT_NEAR(geometry::degrees_between({1, 0, 0}, {std::cos(radians), std::sin(radians), 0}),
                    std::abs(std::remainder(degrees, 360)), 1e-11);
    }
}

TEST(Populations, KeepWithinTheirRanges) {
    const Plan plan = {.seed = 5, .distance = Range{20'000, 30'000}, .angle = Range{20, 50}, .speed = Range{7, 9}};
    validate(plan);
    for (int i = 0; i < 2000; ++i) {
        const State start = draw(plan, i).start;
        const auto [distance, angle, speed] = origin_of(start);
        ASSERT_NEAR(distance, 25'000, 5001);
        ASSERT_NEAR(angle, 35, 15.01);
        ASSERT_NEAR(speed, 8, 1);
        ASSERT_GE(length(geometry::real(start.planet.position)), 29'999);
    }
    EXPECT_EQ(draw({.population = Population::arrival, .depth = Range{5, 5}}, 0).start.planet.position,
              (Vector{131'072, 131'072, 327'680}));
}

TEST(Populations, RefuseRangesThatHoldNoStart) {
    EXPECT_THROW(validate({.distance = Range{100, 3000}}), std::invalid_argument);
    EXPECT_THROW(validate({.angle = Range{50, 40}}), std::invalid_argument);
    EXPECT_THROW(validate({.speed = Range{1.5, 3}}), std::invalid_argument);
    EXPECT_THROW(validate({.depth = Range{3, 4}}), std::invalid_argument);
    EXPECT_THROW(validate({.distance = Range{40'000, 45'000}, .angle = Range{0, 10}}), std::invalid_argument);
}

}  // namespace
}  // namespace dockit
