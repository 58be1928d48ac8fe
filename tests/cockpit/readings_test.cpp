#include "cockpit/readings.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "cockpit/status.hpp"
#include "dockit/format.hpp"
#include "dockit/story.hpp"
#include "text/words.hpp"

namespace dockit::cockpit {
namespace {

using testing::HasSubstr;

/// The phase that a reader reaches by following the tree's arrows.
Phase follow_arrows(const Panel& panel) {
    for (const Question& question : panel.pilot.questions) {
        if (!question.yes()) return question.otherwise.value();
    }
    return Phase::run_in;
}

Panel panel_at(const Scenario& scenario, int position, int ship = 0) {
    Timeline timeline(scenario);
    timeline.seek(position);
    return panel_of(timeline, ship);
}

TEST(Panel, AgreesWithTheTraceOnEveryTick) {
    std::set<std::string> phases;
    for (const BuiltIn& built_in : built_ins()) {
        for (const int avoids : {0, 1}) {
            const Scenario scenario =
                built_in_scenario(built_in.name, {.max_ticks = 1100, .tuning = {{"avoid_station", avoids}}});
            Timeline timeline(scenario);
            std::stringstream trace;
            write_trace(scenario, [&](std::string_view lines) { trace << lines; });
            for (std::string text; std::getline(trace, text);) {
                const auto line = nlohmann::json::parse(text);
                if (!line.contains("tick") || !line.contains("state")) continue;
                timeline.seek(timeline.now().position + 1);
                ASSERT_EQ(clock_words(timeline.now().position), "after tick " + text::grouped(line["tick"]));
                const Panel panel = panel_of(timeline);
                ASSERT_EQ(name(follow_arrows(panel)), line["phase"].get<std::string>())
                    << built_in.name << line["tick"];
                ASSERT_EQ(panel.test.title == "DOCKING TEST", !line["state"]["station"].is_null());
                phases.insert(line["phase"].get<std::string>());
            }
        }
    }
    EXPECT_EQ(phases.size(), names<Phase>.size() - 1);
}

TEST(Panel, ShowsTheStationOnTheTickThatTheStoryTells) {
    const Scenario scenario = built_in_scenario("approach");
    EXPECT_THAT(story(scenario), testing::ContainsRegex(" 640 +47.1 s +enters the safe zone"));
    EXPECT_EQ(panel_at(scenario, 640).test.title, "SAFE ZONE TEST");
    EXPECT_EQ(panel_at(scenario, 641).test.title, "DOCKING TEST");
    EXPECT_EQ(clock_words(641), "after tick 640");
}

TEST(Panel, LeadsWithDegreesAndTheValuesThatAreFlown) {
    const auto cone = [](const Overrides& changes) {
        return panel_at(built_in_scenario("behind", changes), 1).pilot.questions[1].readings[0];
    };
    EXPECT_EQ(cone({}).comparison, "166.5° > 13.5°");
    EXPECT_EQ(cone({}).footnote, "cosine -35 < 35, in 36ths");
    EXPECT_EQ(cone({.approach_cone = 25}).comparison, "166.5° > 23.6°");
    const Panel tuned = panel_at(built_in_scenario("front", {.tuning = {{"min_level", 18}, {"sights", 48}}}), 1);
    EXPECT_THAT(tuned.pilot.questions[3].readings[0].comparison, HasSubstr("< 30.0°"));
    EXPECT_THAT(tuned.pilot.questions[5].readings[0].comparison, HasSubstr("≤ 60.0°"));
    EXPECT_EQ(tuned.remark, "Tuned: sights=48, min_level=18.");
}

TEST(Panel, ShowsOurOwnRuleOnlyWhenItIsOn) {
    const Place close_behind{.distance = 1500, .off_axis = 178};
    const Question way = panel_at(scenario_at(close_behind, {.tuning = {{"avoid_station", 1}}}), 1).pilot.questions[1];
    EXPECT_EQ(way.leaf, "go round");
    EXPECT_FALSE(way.yes());
    EXPECT_EQ(panel_at(scenario_at(close_behind), 1).pilot.questions[1].readings[0].name, "In the cone?");
}

TEST(Panel, AsksFacingAndFarAsOneQuestion) {
    const Question question = panel_at(scenario_at({.distance = 1000, .heading = 60}), 1).pilot.questions[2];
    ASSERT_EQ(question.readings.size(), 2U);
    EXPECT_FALSE(question.yes());
    EXPECT_EQ(question.otherwise, Phase::face_station);
}

TEST(Panel, GivesTheTrueDistanceThoughTheGameRoundsIt) {
    const Reading far = panel_at(scenario_at({.distance = 443}), 0).pilot.questions[2].readings[1];
    EXPECT_EQ(far.comparison, "443 < 80,384");
    EXPECT_EQ(far.footnote, "0 < 157, in 512s");
}

TEST(Panel, SaysThatAPlanetBehindPasses) {
    const Reading bearing = panel_at(built_in_scenario("front"), 0).test.questions[2].readings[0];
    EXPECT_EQ(bearing.name + ": " + bearing.comparison, "Planet ahead or behind: it is behind");
    EXPECT_TRUE(bearing.yes);
}

TEST(Panel, GivesTheDockingTestsMarginsInDegrees) {
    const Section test = panel_at(scenario_at({.distance = 1000, .off_axis = 10, .slot_roll = 41}), 0).test;
    EXPECT_EQ(test.questions[0].readings[0].comparison, "10° ≤ 26°");
    EXPECT_EQ(test.questions[0].readings[0].margin, "16° to spare");
    EXPECT_THAT(test.questions[1].readings[0].comparison, testing::EndsWith("° > 34°"));
    EXPECT_EQ(test.verdict, "would fail now");
}

TEST(Panel, DoesNotSayThatADockingAtOnceWouldFail) {
    const Scenario scenario = built_in_scenario("side", {.game = find_game("cassette")});
    for (const int position : {0, 1}) EXPECT_EQ(panel_at(scenario, position).test.verdict, "skipped: it docks at once");
}

TEST(Panel, SaysYesToEveryQuestionOfTheSafeZoneOnlyInsideIt) {
    for (const char* game : {"disc", "nes"}) {
        Timeline timeline(built_in_scenario("approach", {.game = find_game(game)}));
        int inside = 0;
        for (const Flight& flight = timeline.now().flight; !flight.state().station;) {
            const bool all = std::ranges::all_of(panel_of(timeline).test.questions, &Question::yes);
            ASSERT_EQ(all, safe_zone(flight.state().planet, flight.rules()).station.has_value());
            inside += all ? 1 : 0;
            timeline.seek(timeline.now().position + 1);
        }
        EXPECT_GT(inside, 0);
    }
    const Panel nes = panel_at(built_in_scenario("approach", {.game = find_game("nes")}), 0);
    EXPECT_EQ(nes.test.questions.back().readings.at(1).name, "or orbit point 2");
}

TEST(Panel, ShowsAnotherShipsTreeAndThenItsFate) {
    const Scenario traffic = built_in_scenario("traffic");
    EXPECT_EQ(follow_arrows(panel_at(traffic, 20, 3)), Phase::to_docking_point);
    EXPECT_EQ(follow_arrows(panel_at(traffic, 120, 1)), Phase::run_in);
    EXPECT_EQ(panel_at(traffic, 200, 1).pilot.verdict, "docks on tick 134");
}

}  // namespace
}  // namespace dockit::cockpit
