#include "dockit/story.hpp"

#include <gmock/gmock.h>

#include "dockit/format.hpp"
#include "dockit/population.hpp"
#include "support/text.hpp"

namespace dockit::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;

std::string ending_of(const Scenario& scenario) {
    Flight flight(scenario);
    Tick last;
    while (!flight.over()) last = flight.advance();
    return ending(flight, last);
}

/// By hand, one tick from touching the station.
Scenario about_to_touch(double slot_roll, int speed, double off_axis = 0) {
    Scenario scenario = scenario_at({.distance = 128, .off_axis = off_axis, .slot_roll = slot_roll, .speed = speed},
                                    {.pilot = Pilot::manual});
    scenario.start.player.autopilot = false;
    scenario.start.station->roll = 0;
    scenario.start.counter = 5;
    return scenario;
}

TEST(Ending, GivesTheAngleThatFailedBesideItsLimit) {
    EXPECT_EQ(ending_of(about_to_touch(41, 9)),
              "hit the station at speed 9, with the slot 41° from level; the limit is 34°");
    EXPECT_THAT(ending_of(about_to_touch(33.9, 9)), HasSubstr("33.9° from level; the limit is 33.6°"));
    EXPECT_THAT(ending_of(about_to_touch(0, 9, 35)), HasSubstr("35° from facing the ship; the limit is 26°"));
    EXPECT_EQ(ending_of(about_to_touch(20, 9)), "entered the slot at speed 9, 20° from level");
}

TEST(Ending, NamesEachOtherCause) {
    EXPECT_THAT(ending_of(built_in_scenario("behind")),
                ContainsRegex("^hit the back of the station at speed [0-9]+, while heading for the docking point on "
                              "its far side$"));
    EXPECT_EQ(ending_of(about_to_touch(0, 9, 90)), "hit the side of the station at speed 9");
    EXPECT_THAT(ending_of(about_to_touch(90, 2)), ContainsRegex("ran out of energy after [0-9]+ scrapes"));
    EXPECT_THAT(ending_of(scenario_at({.altitude = 100})), HasSubstr("flew into the planet"));
    EXPECT_THAT(ending_of(built_in_scenario("side", {.max_ticks = 0})), HasSubstr("still 6,000 from the station"));
    EXPECT_THAT(ending_of(built_in_scenario("side", {.game = find_game("cassette")})), HasSubstr("docks at once"));

    Scenario hostile = about_to_touch(0, 9);
    hostile.start.station->hostile = true;
    EXPECT_THAT(ending_of(hostile), HasSubstr("hostile"));
}

TEST(Story, TellsTheZoneThePhasesAndTheOutcome) {
    const Scenario scenario = built_in_scenario("approach");
    EXPECT_THAT(story(scenario),
                AllOf(HasSubstr("Starts outside the safe zone"), HasSubstr("heading for the planet: "),
                      ContainsRegex("enters the safe zone at an altitude of [0-9]+,[0-9]{3}"), HasSubstr("by turns"),
                      HasSubstr("Outcome: docked after " + game_time(fly(scenario).ticks))));
    EXPECT_EQ(game_time(136), "10.0 s");
}

TEST(Story, ShowsTheArticlesTurningAway) {
    EXPECT_THAT(story(built_in_scenario("too-close")), HasSubstr("turning away"));
    EXPECT_THAT(
        story(built_in_scenario("ship-turns-away")),
        ContainsRegex("Ship 1 flies on[^\n]*\n  It was turning away from the station: distance 2,500 to [23],"));
}

TEST(Story, SaysWhatEachShipDoes) {
    Scenario scenario = built_in_scenario("traffic");
    scenario.npc_docking = NpcDocking::when_aligned;
    EXPECT_THAT(story(scenario), ContainsRegex("Ship 1 docks on tick"));
    scenario.start.ships[1].position = {0, 0, 30};
    scenario.max_ticks = 10;
    scenario.npc_docking = NpcDocking::never;
    EXPECT_THAT(story(scenario), AllOf(HasSubstr("Ship 1 flies on"), HasSubstr("Ship 2 collides with the player"),
                                       HasSubstr("Ship 3 flies on")));
    scenario.start.player.fore_shield = scenario.start.player.aft_shield = 0;
    scenario.start.player.energy = 1;
    EXPECT_THAT(story(scenario), HasSubstr("collided with another ship"));
}

TEST(Story, SaysWhoTakesOver) {
    Scenario scenario = built_in_scenario("side", {.max_ticks = 100});
    scenario.handovers = {{30, Pilot::ace}, {60, Pilot::manual}};
    EXPECT_THAT(story(scenario), AllOf(ContainsRegex("30 +2.2 s  ace takes over"), HasSubstr("the player takes over")));
}

TEST(Story, TellsTheWayRoundTheStation) {
    const Scenario scenario = built_in_scenario("behind", {.tuning = {{"avoid_station", 1}}});
    EXPECT_THAT(story(scenario), HasSubstr("going round the station"));
    EXPECT_THAT(story(built_in_scenario("behind")), testing::Not(HasSubstr("going round")));
}

TEST(Story, KeepsTheLastPhasesBeforeACrashApart) {
    EXPECT_THAT(
        story(built_in_scenario("slot-edge")),
        ContainsRegex("s  running in to the slot[^\n]*\n[^\n]*s  heading for the docking point[^\n]*\nOutcome"));
}

TEST(Story, DatesACrawlFromItsStart) {
    const Scenario scenario = scenario_at({.altitude = 70'000, .heading = 100}, {.max_ticks = 2000});
    EXPECT_THAT(story(scenario), ContainsRegex("1,3[89][0-9] +[0-9.]+ s  the ship is crawling"));
}

TEST(Story, SaysWhyAceStandsOff) {
    Scenario scenario = built_in_scenario("front", {.pilot = Pilot::ace, .max_ticks = 500});
    scenario.start.station->hostile = true;
    EXPECT_THAT(story(scenario), AllOf(HasSubstr("ace stands off: the station is hostile"),
                                       HasSubstr("because the station is hostile")));
}

TEST(Story, IsAboutTwentyLinesForAnyFlight) {
    for (int i = 0; i < 200; ++i) {
        const Plan plan{.population = static_cast<Population>(i % names<Population>.size()),
                        .game = &games()[i % games().size()],
                        .pilot = i % 5 == 0 ? Pilot::ace : Pilot::classic,
                        .max_ticks = 20'000};
        const std::string text = story(draw(plan, i));
        ASSERT_LE(lines_of(text).size(), 24) << text;
    }
}

}  // namespace
}  // namespace dockit::test
