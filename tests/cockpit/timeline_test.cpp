#include "cockpit/timeline.hpp"

#include <gtest/gtest.h>

#include <random>

#include "dockit/format.hpp"

namespace dockit::cockpit {
namespace {

State state_after(Scenario scenario, int ticks) {
    scenario.max_ticks = ticks;
    return fly(scenario).last;
}

TEST(Timeline, SeeksToTheStateOfAnUnbrokenFlight) {
    for (const Pilot pilot : {Pilot::classic, Pilot::ace}) {
        const Scenario scenario = built_in_scenario("approach", {.pilot = pilot});
        Timeline timeline(scenario);
        for (const int tick : {700, 1, 512, 513, 511, 0, 600}) {
            timeline.seek(tick);
            EXPECT_EQ(timeline.now().flight.state(), state_after(scenario, tick));
            EXPECT_EQ(timeline.before().flight.state(), state_after(scenario, std::max(tick - 1, 0)));
        }
    }
}

TEST(Timeline, StopsAtBothEnds) {
    const Scenario scenario = built_in_scenario("behind");
    Timeline timeline(scenario);
    timeline.seek(max_ticks_limit);
    EXPECT_EQ(timeline.now().flight.result(), fly(scenario));
    EXPECT_EQ(timeline.last_tick()->step.outcome, Outcome::crashed);
    timeline.seek(-5);
    EXPECT_EQ(timeline.now().flight.state(), scenario.start);
}

TEST(Timeline, ReplaysExactlyAfterAnyScrubbingAndTakingOver) {
    std::mt19937 random(6);
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    for (const Rules& game : games()) {
        Scenario scenario = built_in_scenario("approach", {.game = &game, .max_ticks = 2500});
        scenario.keys.push_back({.key = Key::faster, .from = 100, .to = 900});
        scenario.handovers = {{300, Pilot::ace}, {800, Pilot::classic}};
        Timeline timeline(scenario);
        for (int round = 0; round < 12; ++round) {
            timeline.seek(below(1500));
            const Keys keys{static_cast<Key>(below(names<Key>.size())), static_cast<Key>(below(6))};
            if (below(2) == 0) timeline.play({keys, static_cast<Pilot>(below(3))});
            for (int held = below(20); held > 0; --held) timeline.play({keys, {}});

            const Scenario saved = read_scenario(to_json(timeline.scenario()));
            timeline.seek(scenario.max_ticks);
            ASSERT_EQ(fly(saved), timeline.now().flight.result()) << game.name << ", round " << round;
        }
    }
}

TEST(Timeline, TakingOverDropsWhatTheScenarioWouldDoLater) {
    Scenario scenario = built_in_scenario("approach");
    scenario.keys = {{Key::dive, 5, 50}, {Key::climb, 30, 40}, {.key = Key::cancel, .when_in_zone = true}};
    scenario.handovers = {{60, Pilot::ace}};
    Timeline timeline(scenario);
    timeline.seek(10);
    timeline.play({{Key::faster}, {}});
    timeline.play({{Key::faster}, {}});
    EXPECT_EQ(timeline.scenario().keys, (std::vector<KeyPress>{{Key::dive, 5, 10}, {Key::faster, 10, 12}}));
    EXPECT_TRUE(timeline.scenario().handovers.empty());
}

TEST(Timeline, SavesAcesPressesSoThatNoAceIsNeededToReplayThem) {
    Timeline timeline(built_in_scenario("behind", {.pilot = Pilot::manual}));
    timeline.seek(10);
    timeline.play({{Key::dive}, Pilot::ace});
    Scenario saved = read_scenario(to_json(timeline.scenario()));
    timeline.seek(max_ticks_limit);
    const Result flown = timeline.now().flight.result();
    ASSERT_EQ(flown.outcome, Outcome::docked);
    EXPECT_EQ(saved.recorded_ticks, flown.ticks + 1);
    EXPECT_EQ(fly(saved), flown);
    EXPECT_EQ(Timeline(saved).scenario(), saved);

    saved.handovers.clear();
    EXPECT_EQ(fly(saved).last, flown.last);
}

TEST(Timeline, LetsAceFlyAgainWhenItsRecordingIsCut) {
    Timeline timeline(Timeline(built_in_scenario("side", {.pilot = Pilot::ace})).scenario());
    timeline.seek(20);
    for (int tick = 0; tick < 10; ++tick) timeline.play({{Key::climb}, {}});
    timeline.seek(max_ticks_limit);
    EXPECT_EQ(timeline.now().flight.result().outcome, Outcome::docked);
}

TEST(Scene, KeepsTheStationStillAndEndsTheTrailAtIt) {
    Timeline timeline(built_in_scenario("side"));
    const Pose first = *timeline.scene(1).station;
    while (!timeline.now().flight.over()) {
        timeline.seek(timeline.now().position + 7);
        const Pose station = *timeline.scene(1).station;
        ASSERT_LT(distance(station.position, first.position), 0.01);
        ASSERT_GT(dot(station.axes.nose, first.axes.nose), 0.998);
    }
    EXPECT_LT(distance(timeline.crumbs().back().position(), first.position), station_radius + 30);
}

TEST(Scene, MovesEachShipSmoothlyWhileOthersLeave) {
    Timeline timeline(built_in_scenario("traffic"));
    const std::size_t at_first = timeline.now().flight.state().ships.size();
    while (!timeline.now().flight.over()) {
        timeline.seek(timeline.now().position + 1);
        const Scene early = timeline.scene(0);
        const Scene late = timeline.scene(1);
        for (std::size_t i = 0; i < late.ships.size(); ++i) {
            ASSERT_LT(distance(early.ships[i].position, late.ships[i].position), 150);
        }
    }
    EXPECT_LT(timeline.now().flight.state().ships.size(), at_first);
}

}  // namespace
}  // namespace dockit::cockpit
