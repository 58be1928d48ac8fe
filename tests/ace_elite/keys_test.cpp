// ace flies by a player's keys alone, and flies alike everywhere.
#include <gtest/gtest.h>

#include <bit>

#include "ace_elite/watch.hpp"
#include "dockit/population.hpp"

namespace dockit {
namespace {

Scenario flight_number(int index, const Rules& game, Population population = Population::near) {
    return draw({.population = population, .seed = 11, .game = &game, .pilot = Pilot::ace}, index);
}

TEST(Keys, ReplayToTheSameEndByHand) {
    for (const Rules& game : games()) {
        for (int index = 0; index < 30; ++index) {
            Scenario scenario = flight_number(index, game);
            Flight flight(scenario);
            KeyRecorder recorder;
            while (!flight.over()) {
                const Tick tick = flight.advance();
                recorder.add(tick.number, tick.keys);
            }
            scenario.keys = recorder.presses();
            scenario.pilot = Pilot::manual;
            const Result replay = fly(scenario);
            EXPECT_EQ(replay.outcome, Outcome::docked) << game.name;
            EXPECT_EQ(replay.ticks, flight.result().ticks) << game.name;
            EXPECT_EQ(replay.last, flight.result().last) << game.name;
        }
    }
}

TEST(Keys, AreOnlySteeringKeysThatTheGameSeesTogether) {
    constexpr Keys throttle = {Key::faster, Key::slower};
    constexpr Keys turns = {Key::roll_left, Key::roll_right, Key::climb, Key::dive};
    for (const Rules& game : games()) {
        Flight flight(flight_number(0, game));
        unsigned ever_held = 0;
        while (!flight.over()) {
            const unsigned held = flight.advance().keys.bits();
            ever_held |= held;
            ASSERT_EQ(held & ~(throttle | turns).bits(), 0) << game.name;
            ASSERT_TRUE(game.input != Input::one_key || std::popcount(held) <= 1) << game.name;
            ASSERT_TRUE(game.input != Input::pad || (held & throttle.bits()) == 0 || (held & turns.bits()) == 0);
        }
        EXPECT_TRUE((ever_held & throttle.bits()) != 0 && (ever_held & turns.bits()) != 0) << game.name;
    }
}

TEST(Keys, TakeOverFromTheClassicComputerAtAnyMoment) {
    for (int index = 0; index < 40; ++index) {
        Scenario scenario = flight_number(index, default_game());
        scenario.pilot = Pilot::classic;
        const int classic_ticks = fly(scenario).ticks;
        scenario.handovers = {{std::min(classic_ticks, 5'000) * (index % 8 + 1) / 10, Pilot::ace}};
        const Watched watched = watch(scenario);
        EXPECT_EQ(watched.result.outcome, Outcome::docked) << "flight " << index;
        EXPECT_GT(watched.ticks_in(ACE_PHASE_ENTER), 0) << "flight " << index;
    }
}

// If the law changes on purpose, so does this number. It must then be the same on every platform.
TEST(Keys, HashToOneValueOnEveryPlatform) {
    std::uint64_t hash = 0;
    for (const char* name : {"disc", "c64", "apple", "nes"}) {
        for (const Population population : {Population::near, Population::close, Population::far}) {
            for (int index = 0; index < 5; ++index) {
                Flight flight(flight_number(index, *find_game(name), population));
                while (!flight.over()) hash = (hash ^ flight.advance().keys.bits()) * 0x100000001B3;
            }
        }
    }
    EXPECT_EQ(hash, 1'658'042'744'870'107'307U);
}

TEST(PlannedPath, RunsFromTheShipToTheSlotOnEveryTick) {
    Flight flight(ace_at({.distance = 3'000, .off_axis = 170}));
    while (!flight.over()) {
        const auto path = flight.ace().planned_path(flight.state(), flight.rules());
        const auto [x, y, z] = values(flight.state().station->position);
        ASSERT_GE(path.size(), 2);
        EXPECT_EQ(path.front(), (std::array<double, 3>{}));
        EXPECT_LT(std::hypot(path.back()[0] - x, path.back()[1] - y, path.back()[2] - z), station_half_width);
        flight.advance();
    }
    EXPECT_TRUE(flight.result().through_slot);
}

}  // namespace
}  // namespace dockit
