/// \file
/// The `article` rules have no recordings, so each statement of docs/fidelity.md about them is tested here.

#include <gtest/gtest.h>

#include "support/random_states.hpp"
#include "support/recordings.hpp"

namespace dockit {
namespace {

const Rules& article() { return *find_game("article"); }

State at(const Place& place) {
    Scenario scenario = {.game = &article()};
    start_at(scenario, place);
    return scenario.start;
}

Phase phase_at(const Place& place) { return decide(at(place), article()).phase; }

bool refines(Phase phase) { return phase >= Phase::centre_roll; }

/// A planet dead ahead at this altitude, with its nose toward the player or away.
Body planet_below(int altitude, bool nose_toward) {
    Body planet = at({.altitude = altitude}).planet;
    planet.nose.z = nose_toward ? -axis_unit : axis_unit;
    return planet;
}

/// A ship where the player is, with the player's attitude.
Ship ship_at_origin() { return {{{}, {0, 0, axis_unit}, {0, axis_unit, 0}, {-axis_unit, 0, 0}, 0, 0}, 10, 0, 20}; }

TEST(ArticleZone, TheStationAppearsOneRadiusUpWithItsSlotToThePlanet) {
    const Station station = safe_zone(planet_below(2 * planet_radius, true), article()).station.value();
    EXPECT_EQ(station.position.z.value(), planet_radius);
    EXPECT_EQ(station.nose.z.value(), axis_unit);
}

TEST(ArticleZone, TheOrbitPointTurnsWithThePlanet) {
    State state = at({.altitude = 500'000});
    state.player.autopilot = false;
    const Vector before = safe_zone(state.planet, article()).orbit_points[0].station.position;
    for (int i = 0; i < 16; ++i) step(state, {}, article());
    const Vector after = safe_zone(state.planet, article()).orbit_points[0].station.position;
    EXPECT_GT(std::abs(after.y.value() - before.y.value()), planet_radius);
    EXPECT_EQ(after.y.value(), state.planet.position.y.value() + 2 * state.planet.nose.y.value());
}

TEST(ArticleZone, ItReaches49152OnEachAxis) {
    for (Signed Vector::*axis : {&Vector::x, &Vector::y, &Vector::z}) {
        Body planet = planet_below(planet_radius, true);  // The orbit point is at the player.
        const int centre = (planet.position.*axis).value();
        planet.position.*axis = centre - 49'152;
        EXPECT_TRUE(safe_zone(planet, article()).station);
        planet.position.*axis = centre - 49'153;
        EXPECT_FALSE(safe_zone(planet, article()).station);
    }
}

TEST(ArticleZone, TheStationCanAppearFromThreeRadiiUpHoweverFarTheCentreIs) {
    EXPECT_TRUE(safe_zone(planet_below(3 * planet_radius, true), article()).station);
    EXPECT_FALSE(safe_zone(planet_below(3 * planet_radius + 1, true), article()).station);
    EXPECT_FALSE(safe_zone(planet_below(3 * planet_radius, true), default_game()).station);
}

TEST(ArticleZone, WithTheOrbitPointRoundTheSideItAppearsAtTheSurface) {
    Body planet = planet_below(0, true);
    planet.nose = {0, 21'283, 12'288};  // 120° from the player.
    EXPECT_TRUE(safe_zone(planet, article()).station);
    planet.position.z = planet_radius + 1;
    EXPECT_FALSE(safe_zone(planet, article()).station);
}

TEST(ArticleZone, OnceThereTheStationNoLongerFollowsTheOrbitPoint) {
    State state = at({.distance = 5000, .speed = 1});
    state.player.autopilot = false;
    for (int i = 0; i < 100; ++i) step(state, {}, article());
    EXPECT_EQ(state.station->position.z.value(), 4900);
    EXPECT_LE(state.station->position.x.magnitude() + state.station->position.y.magnitude(), 2);
}

TEST(ArticleComputer, HeadsForThePlanetWithNoStationOrALongWayFromIt) {
    EXPECT_EQ(phase_at({.altitude = 100'000}), Phase::to_planet);
    EXPECT_EQ(phase_at({.distance = 49'153, .off_axis = 120}), Phase::to_planet);
    EXPECT_EQ(phase_at({.distance = 49'152, .off_axis = 120}), Phase::to_docking_point);
}

TEST(ArticleComputer, ItsConeIs69Degrees) {
    EXPECT_TRUE(refines(phase_at({.distance = 5000, .off_axis = 67})));
    EXPECT_EQ(phase_at({.distance = 5000, .off_axis = 71}), Phase::to_docking_point);
    EXPECT_EQ((Scenario{.approach_cone = 69}.rules().min_approach), article().min_approach);
}

TEST(ArticleComputer, HeadsForTheDockingPointWhateverIsInTheWay) {
    const Decision side_on =
        decide(at({.distance = 1.0 * article().docking_point * short_unit, .off_axis = 90}), article());
    EXPECT_NEAR(side_on.target.x.magnitude(), side_on.target.z.magnitude(), 1);
    EXPECT_EQ(fly(*built_in("behind", &article())).cause, Cause::back_of_station);
}

TEST(ArticleComputer, RefinesWhenPointingAtTheStationHoweverClose) {
    EXPECT_TRUE(refines(phase_at({.distance = 500, .heading = 10})));
    EXPECT_TRUE(refines(decide(at({.distance = 500}), ship_at_origin(), article()).phase));
}

TEST(ArticleComputer, TurnsAwayAndCrawlsWhenTooClose) {
    const Decision decision = decide(at({.distance = 1500, .heading = 90}), article());
    EXPECT_EQ(decision.phase, Phase::turn_away);
    EXPECT_EQ(decision.target, decision.out);
    EXPECT_EQ(decision.wishes.speed, 1);
    EXPECT_EQ(decision.wishes.acceleration, 0);
}

TEST(ArticleComputer, FurtherOutThePlayerRefinesAndAShipTurnsAway) {
    const State state = at({.distance = 1536, .heading = 90});
    EXPECT_TRUE(refines(decide(state, article()).phase));
    EXPECT_EQ(decide(state, ship_at_origin(), article()).phase, Phase::turn_away);
}

TEST(ArticleComputer, RefiningCentresThenWaitsForTheSlotThenAccelerates) {
    EXPECT_EQ(phase_at({.distance = 5000, .heading = 10}), Phase::centre_roll);
    EXPECT_EQ(phase_at({.distance = 5000, .slot_roll = 90}), Phase::wait_for_slot);
    EXPECT_EQ(decide(at({.distance = 5000}), article()).wishes.acceleration, 1);
}

TEST(Article, IsOtherwiseTheDiscVersion) {
    std::mt19937 random(2);
    for (int i = 0; i < 5000; ++i) {
        State ours = wild_state(random, article());
        ours.player.autopilot = false;
        ours.counter |= 2;  // No safe-zone test.
        State disc = ours;
        Keys keys = random_keys(random);
        keys.set(Key::jump, false);
        ASSERT_EQ(step(ours, keys, article()).outcome, step(disc, keys, default_game()).outcome);
        ASSERT_EQ(ours, disc);
    }
}

}  // namespace
}  // namespace dockit
