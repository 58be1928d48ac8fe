#include <random>

#include "dockit/population.hpp"
#include "format/sample.hpp"
#include "support/recordings.hpp"

namespace dockit::test {
namespace {

/// A start of any game and population, sometimes with traffic, and with random keys.
Scenario random_scenario(std::mt19937& random) {
    const Rules* game = &games()[random() % games().size()];
    const Pilot pilot = random() % 2 == 0 ? Pilot::classic : Pilot::manual;
    const auto population = static_cast<Population>(random() % names<Population>.size());
    Scenario scenario = game->room_for_ships > 0 && random() % 4 == 0
                            ? built_in_scenario("traffic", {.game = game, .pilot = pilot})
                            : draw({.population = population, .game = game, .pilot = pilot}, random());
    scenario.max_ticks = 1000;
    for (int i = 0; i < 12; ++i) {
        const int from = static_cast<int>(random() % 1000);
        scenario.keys.push_back(
            {static_cast<Key>(random() % names<Key>.size()), from, from + static_cast<int>(random() % 200)});
    }
    return scenario;
}

TEST(RoundTrip, AScenarioSurvivesBothLayouts) {
    std::mt19937 random(1);
    for (int i = 0; i < 200; ++i) {
        Scenario scenario = random_scenario(random);
        scenario.handovers = {{i, Pilot::ace}};
        scenario.npc_docking = static_cast<NpcDocking>(i % 3);
        scenario.approach_cone = i / 7.0;
        ASSERT_EQ(read_scenario(to_json(scenario)), scenario) << to_json(scenario);
        ASSERT_EQ(read_scenario(to_pretty_json(scenario)), scenario) << to_json(scenario);
    }
}

TEST(RoundTrip, EveryStateOfAFlightSurvives) {
    std::mt19937 random(2);
    for (int i = 0; i < 40; ++i) {
        for (Flight flight(random_scenario(random)); !flight.over(); flight.advance()) {
            ASSERT_EQ(read_state(to_json(flight.state()), flight.rules()), flight.state()) << to_json(flight.state());
        }
    }
}

TEST(RoundTrip, SoDoesEveryStateWhileJumpIsHeld) {
    Scenario scenario = built_in_scenario("arrival", {.max_ticks = 20'000});
    scenario.keys = {{Key::jump, 0, 19'000}, {Key::roll_left, 0, 9000}};
    for (Flight flight(scenario); !flight.over(); flight.advance()) {
        ASSERT_NO_THROW(validate(flight.state(), flight.rules())) << flight.state();
    }
}

/// What is left of a scenario once `flight` has flown part of it.
Scenario rest_of(Scenario scenario, const Flight& flight) {
    const int flown = flight.result().ticks;
    scenario.start = flight.state();
    scenario.max_ticks -= flown;
    for (KeyPress& press : scenario.keys) {
        press.from = std::max(press.from - flown, 0);
        press.to = std::max(press.to - flown, 0);
    }
    return scenario;
}

TEST(RoundTrip, AResumedFlightEqualsAnUnbrokenOne) {
    std::mt19937 random(3);
    int resumed = 0;
    for (int i = 0; i < 300; ++i) {
        Scenario scenario = random_scenario(random);
        // A state does not record whether a key has been pressed once, nor who switched the autopilot on.
        std::erase_if(scenario.keys, [&](const KeyPress& press) {
            return press.when_in_zone || (scenario.pilot == Pilot::manual && press.key == Key::dock);
        });
        Flight flight(scenario);
        for (auto ticks = random() % 1000; ticks > 0 && !flight.over(); --ticks) flight.advance();
        if (flight.over()) continue;

        const Result whole = fly(scenario);
        const Result rest = fly(read_scenario(to_json(rest_of(scenario, flight))));
        ASSERT_EQ(rest.last, whole.last) << to_json(scenario);
        EXPECT_EQ(rest.outcome, whole.outcome);
        EXPECT_EQ(flight.result().ticks + rest.ticks, whole.ticks);
        EXPECT_EQ(flight.result().scrapes + rest.scrapes, whole.scrapes);
        ++resumed;
    }
    EXPECT_GT(resumed, 100);
}

TEST(RoundTrip, EveryRecordedFlightIsReadAsItWasRecorded) {
    for (const std::string& version : recordings::versions()) {
        const auto scenarios = read_all(Source::from_file(DOCKIT_RECORDINGS "/flights/" + version + ".jsonl.gz"));
        const auto flights = recordings::flights(version);
        ASSERT_EQ(scenarios.size(), flights.size());
        for (std::size_t i = 0; i < flights.size(); ++i) {
            EXPECT_EQ(scenarios[i].start, flights[i].scenario.start);
            EXPECT_EQ(scenarios[i].keys, flights[i].scenario.keys);
            EXPECT_NO_THROW(validate(flights[i].last, choose_game(version)));
        }
    }
}

TEST(RoundTrip, EveryRecordedStepIsAccepted) {
    for (const std::string& version : recordings::versions()) {
        for (const auto& step : recordings::steps(version)) {
            ASSERT_NO_THROW(validate(step.before, choose_game(version))) << step.before;
            ASSERT_NO_THROW(validate(step.after, choose_game(version))) << step.after;
        }
    }
}

}  // namespace
}  // namespace dockit::test
