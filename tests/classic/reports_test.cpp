/// \file
/// What a step reports, and the functions that a remake calls alone.

#include <gtest/gtest.h>

#include "dockit/population.hpp"
#include "support/random_states.hpp"
#include "support/recordings.hpp"

namespace dockit {
namespace {

State at(const Place& place) {
    Scenario scenario;
    start_at(scenario, place);
    return scenario.start;
}

State by_hand(const Place& place) {
    State state = at(place);
    state.player.autopilot = false;
    return state;
}

TEST(Signed, KeepsNegativeZero) {
    EXPECT_NE(-Signed(0), Signed(0));
    EXPECT_TRUE((-Signed(0)).minus());
    EXPECT_EQ((-Signed(0)).value(), 0);
    EXPECT_EQ(Signed(-5), Signed::from_parts(true, 5));
}

TEST(Step, ReportsEachMeasurementBesideItsThreshold) {
    State state = at({.distance = 5120});
    const Step report = step(state, {}, default_game());
    const Decision& decision = report.decision.value();
    EXPECT_EQ(decision.phase, Phase::run_in);
    EXPECT_EQ(decision.in_cone.value, Signed(36));
    EXPECT_EQ(decision.in_cone.limit, 35);
    EXPECT_EQ(decision.facing.value, Signed(-36));
    EXPECT_EQ(decision.long_range.value, Signed(10));
    EXPECT_TRUE(decision.in_cone.holds && decision.facing.holds && decision.level.holds);
    EXPECT_FALSE(decision.far_away.holds || decision.long_range.holds || decision.off_x.holds || decision.off_y.holds);
    EXPECT_TRUE(report.faked.has(Key::faster));
    EXPECT_EQ(report.rates.roll, Signed(-15));
}

TEST(Step, NamesTheConditionThatFailedAndLeavesTheStateAlone) {
    State state = by_hand({.distance = 130, .slot_roll = 60});
    const State before = state;
    const Step report = step(state, {}, default_game());
    EXPECT_EQ(report.outcome, Outcome::crashed);
    EXPECT_EQ(state, before);
    EXPECT_TRUE(report.contact->test.slot_faced.holds);
    EXPECT_FALSE(report.contact->test.slot_level.holds);
    EXPECT_EQ(report.contact->speed, 12);
    EXPECT_FALSE(report.contact->scraped);
}

TEST(Step, ReportsAScrape) {
    State state = by_hand({.distance = 130, .slot_roll = 60, .speed = 4});
    state.counter = 3;
    EXPECT_TRUE(step(state, {}, default_game()).contact.value().scraped);
    EXPECT_EQ(state.player.fore_shield, full_charge - 6);
}

TEST(Step, ReportsTheStationComingAndGoing) {
    State state = by_hand({.altitude = 30'000});
    EXPECT_TRUE(step(state, {}, default_game()).station_appeared);
    state = by_hand({.distance = removal_distance - 1, .off_axis = 180, .heading = 180});
    state.counter = 3;
    EXPECT_TRUE(step(state, {}, default_game()).station_dropped);
}

TEST(Step, ReportsEachShipsFate) {
    State state = built_in("traffic")->start;
    state.ships[1].position = {0, 0, 30};
    state.ships[2].position = {0, 0, -(removal_distance - 1)};
    state.ships[2].speed = 0;
    const Step report = step(state, {}, default_game());
    ASSERT_EQ(report.ships.size(), 3U);
    EXPECT_EQ(report.ships[0].fate, Fate::flying);
    EXPECT_EQ(report.ships[1].fate, Fate::rammed);
    EXPECT_EQ(report.ships[2].fate, Fate::out_of_range);
    EXPECT_EQ(state.ships.size(), 1U);
}

TEST(Alone, TheFunctionsRefuseWhatTheGameCannotHold) {
    const Rules& rules = *find_game("master");
    const State good = built_in("traffic")->start;
    const std::vector<void (*)(State&)> faults = {
        [](State& s) { s.ships[2].speed = 64; },
        [](State& s) { s.ships[0].speed = -1; },
        [](State& s) { s.ships[0].top_speed = 64; },
        [](State& s) { s.ships[1].nose.y = 70'000; },
        [](State& s) { s.station->position.z = -65'536; },
        [](State& s) { s.planet.position.x = max_planet_magnitude + 1; },
        [](State& s) { s.planet.roll = 128; },
        [](State& s) { s.player.pitch = 256; },
        [](State& s) { s.player.speed = 41; },
        [](State& s) { s.counter = -1; },
    };
    for (const auto& fault : faults) {
        State bad = good;
        fault(bad);
        const State before = bad;
        EXPECT_THROW(step(bad, {}, rules), std::invalid_argument) << before;
        EXPECT_EQ(bad, before);
    }
    EXPECT_THROW(docking_test(at({.altitude = 90'000}), rules), std::invalid_argument);
}

TEST(Alone, TheDecisionAndTheDockingTestNeedOnlyTheSurroundings) {
    std::mt19937 random(4);
    for (const Rules& rules : games()) {
        for (int i = 0; i < 500; ++i) {
            State state = draw({.population = i % 4 == 0 ? Population::far : Population::close}, random()).start;
            state.player.autopilot = i % 3 == 0;
            Surroundings around = {.has_station = false,
                                   .planet_position = state.planet.position,
                                   .speed = state.player.speed,
                                   .autopilot = state.player.autopilot};
            if (state.station) {
                around.has_station = true;
                around.hostile = state.station->hostile = i % 5 == 0;
                around.station_position = state.station->position;
                around.station_nose = state.station->nose;
                around.station_roof = state.station->roof;
                ASSERT_EQ(docking_test(around, rules).passes, docking_test(state, rules).passes);
                ASSERT_EQ(docking_test(around, rules).bearing.value, docking_test(state, rules).bearing.value);
            }
            const Decision whole = decide(state, rules);
            const Decision part = decide(around, rules);
            ASSERT_EQ(
                std::tie(part.phase, part.target, part.wishes.roll, part.wishes.speed, part.wishes.acceleration),
                std::tie(whole.phase, whole.target, whole.wishes.roll, whole.wishes.speed, whole.wishes.acceleration));
        }
    }
    EXPECT_THROW(docking_test({.station_nose = {0, 0, -axis_unit}, .station_roof = {axis_unit, 0, 0}}, default_game()),
                 std::invalid_argument);
    EXPECT_THROW(decide({.station_nose = {0, 0, -1}, .station_roof = {1, 0, 0}}, default_game()),
                 std::invalid_argument);
}

TEST(Step, TheOtherStrayByteMovesOnlyThePlanetsYAndX) {
    State zero = by_hand({.altitude = 500'000, .heading = 20});
    zero.planet.position.y = 1000;
    zero.player.pitch = 200;
    State other = zero;
    step(zero, {}, default_game());
    step(other, {}, default_game(), StrayByte::other);
    EXPECT_EQ(other.planet.position.y.value(), zero.planet.position.y.value() + 1);
    other.planet.position.y = zero.planet.position.y;
    EXPECT_EQ(other, zero);
}

TEST(Scenario, KeepsItsGamesNpcDockingUnlessItHasItsOwn) {
    Rules mine = default_game();
    mine.npc_docking = NpcDocking::never;
    Scenario scenario = {.game = &mine};
    EXPECT_EQ(scenario.rules().npc_docking, NpcDocking::never);
    scenario.npc_docking = NpcDocking::at_slot;
    EXPECT_EQ(scenario.rules().npc_docking, NpcDocking::at_slot);
}

TEST(Alone, TheFunctionsAgreeWithAStep) {
    std::mt19937 random(3);
    int decisions = 0, by_hand = 0, appearances = 0;
    for (const Rules& rules : games()) {
        for (int i = 0; i < 2000; ++i) {
            const State before = wild_state(random, rules);
            const Keys keys = random_keys(random);
            State after = before;
            const Step report = step(after, keys, rules);
            if (report.decision) {
                ++decisions;
                ASSERT_EQ(report.decision->phase, decide(before, rules).phase);
            } else if (report.outcome == Outcome::flying) {
                ++by_hand;
                Player player = before.player;
                ASSERT_EQ(steer(player, keys, rules).pitch, report.rates.pitch);
                ASSERT_EQ(player.roll, after.player.roll);
            }
            if (report.station_appeared) {
                ++appearances;
                ASSERT_EQ(safe_zone(after.planet, rules).station, after.station);
            }
        }
    }
    EXPECT_GT(std::min({decisions, by_hand, appearances}), 0);
}

}  // namespace
}  // namespace dockit
