#include "dockit/flight.hpp"

#include <gtest/gtest.h>

#include <numeric>

#include "dockit/population.hpp"
#include "support/random_states.hpp"
#include "support/recordings.hpp"

namespace dockit {
namespace {

std::vector<Keys> keys_held(const Scenario& scenario, int ticks) {
    Flight flight(scenario);
    std::vector<Keys> held(ticks);
    for (Keys& keys : held) keys = flight.advance().keys;
    return held;
}

Scenario by_hand(const Place& place) {
    Scenario scenario;
    start_at(scenario, place);
    scenario.start.player.autopilot = false;
    return scenario;
}

TEST(Flight, OverlappingPressesHoldAKeyThroughout) {
    Scenario scenario = by_hand({});
    scenario.keys = {
        {Key::dive, 2, 4}, {Key::dive, 1, 3}, {Key::faster, 3, 3}, {.key = Key::slower, .when_in_zone = true}};
    EXPECT_EQ(keys_held(scenario, 5), (std::vector<Keys>{{Key::slower}, {Key::dive}, {Key::dive}, {Key::dive}, {}}));
}

TEST(Flight, HandoversCancelOnceAndPressDock) {
    Scenario scenario = *built_in("side");
    scenario.handovers = {{3, Pilot::classic}, {1, Pilot::manual}, {2, Pilot::manual}};
    EXPECT_EQ(keys_held(scenario, 5), (std::vector<Keys>{{}, {Key::cancel}, {}, {Key::dock}, {}}));
}

TEST(Flight, NoTicksIsATimeoutAtTheStart) {
    Scenario scenario = *built_in("front");
    scenario.max_ticks = 0;
    EXPECT_EQ(fly(scenario).outcome, Outcome::timeout);
    EXPECT_EQ(fly(scenario).last, scenario.start);
    EXPECT_TRUE(fly(std::span(&scenario, 1)).at(0) == fly(scenario));
}

TEST(Flight, ACopyFliesOnByItself) {
    Flight flight(*built_in("traffic"));
    for (int i = 0; i < 100; ++i) flight.advance();
    Flight copy = flight;
    while (!copy.over()) copy.advance();
    EXPECT_EQ(flight.result().ticks, 100);
    EXPECT_TRUE(copy.result() == fly(*built_in("traffic")));
    EXPECT_EQ(std::reduce(copy.result().phase_ticks.begin(), copy.result().phase_ticks.end()), copy.result().ticks);
}

TEST(Flight, NamesTheCause) {
    EXPECT_EQ(fly(by_hand({.distance = 135, .off_axis = 170})).cause, Cause::back_of_station);
    EXPECT_EQ(fly(by_hand({.distance = 135, .off_axis = 90})).cause, Cause::side_of_station);
    EXPECT_EQ(fly(by_hand({.distance = 135, .off_axis = 35})).cause, Cause::slot_not_faced);
    EXPECT_EQ(fly(by_hand({.distance = 135, .slot_roll = 90})).cause, Cause::slot_not_level);
    EXPECT_EQ(fly(by_hand({.distance = 135, .off_axis = 90, .speed = 2})).cause, Cause::scraped_to_death);

    Scenario hostile = by_hand({.distance = 135});
    hostile.start.station->hostile = true;
    EXPECT_EQ(fly(hostile).cause, Cause::hostile_station);

    Scenario crowded = *built_in("traffic");
    crowded.start.player.energy = 1;
    for (Ship& ship : crowded.start.ships) ship.position = {0, 0, 20};
    EXPECT_EQ(fly(crowded).cause, Cause::rammed_ship);
}

TEST(Flight, ThroughSlotMeansWithin20OfTheAxis) {
    for (const int across : {20, 21}) {
        Scenario scenario = by_hand({.distance = 240, .speed = 30});
        scenario.start.station->position.x = across;
        const Result result = fly(scenario);
        EXPECT_EQ(result.outcome, Outcome::docked);
        EXPECT_EQ(result.through_slot, across == 20);
    }
}

TEST(Lanes, EqualTheSingleFlightUnderRandomKeys) {
    std::mt19937 random(4);
    std::vector<Scenario> scenarios;
    for (const Rules& game : games()) {
        for (int i = 0; i < 100; ++i) {
            Scenario scenario =
                draw({.population = static_cast<Population>(i % 4), .game = &game, .max_ticks = 1 + i * 7}, random());
            if (i % 5 == 0) scenario.start = wild_state(random, game);
            if (i % 7 == 0) scenario.approach_cone = 69;
            for (int presses = i % 9; presses > 0; --presses) {
                const auto from = static_cast<int>(random() % 300);
                scenario.keys.push_back(
                    {static_cast<Key>(random() % 9), from, from + static_cast<int>(random() % 40), presses == 5});
            }
            scenarios.push_back(scenario);
        }
    }
    for (const std::string_view target : simd_targets()) {
        const std::vector<Result> results = fly(scenarios, target);
        for (std::size_t i = 0; i < scenarios.size(); ++i)
            ASSERT_TRUE(results[i] == fly(scenarios[i])) << i << " on " << target;
    }
}

}  // namespace
}  // namespace dockit
