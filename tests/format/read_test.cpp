#include <algorithm>
#include <regex>

#include "format/sample.hpp"

namespace dockit::test {
namespace {

using testing::ElementsAre;

const Scenario& clean() {
    static const Scenario scenario = read_scenario(sample);
    return scenario;
}

TEST(Read, GivesEveryField) {
    EXPECT_EQ(clean().name, "sample");
    EXPECT_EQ(clean().game, find_game("master"));
    EXPECT_EQ(clean().max_ticks, 500);
    EXPECT_EQ(clean().start.counter, 7);
    EXPECT_EQ(clean().start.player, (Player{12, 128, 128, true, 255, 254, 253}));
    EXPECT_EQ(clean().start.planet.position, (Vector{-Signed(0), 0, 98304}));
    EXPECT_EQ(clean().start.planet.nose, (Vector{0, 0, -24576}));
    EXPECT_FALSE(clean().start.station);
    EXPECT_THAT(clean().keys, ElementsAre(KeyPress{Key::roll_left, 10, 25}));
}

TEST(Read, TakesFilesAsPeopleSaveThem) {
    for (const std::string& text : {
             "\xEF\xBB\xBF" + sample,
             std::regex_replace(sample, std::regex("\n"), "\r\n"),
             std::regex_replace(sample, std::regex("\\s"), ""),
             "\n\n// first\n# second\n/* third **/" + sample + "\n\n// last",
             replaced(sample, "\"start\"", "/* a */ // b\n\"start\""),
             "[" + sample + "]",
             replaced(replaced(replaced(sample, "master", "Master"), "roll_left", "ROLL_LEFT"), "energy", "Energy"),
             replaced(replaced(sample, "12,", "12.0,"), "500", "5e2"),
             replaced(sample, "-0.0", "-0"),
             replaced(sample, "\"game\"", R"("format_version": 1, "approach_cone": null, "expect": [{}], "game")"),
         }) {
        EXPECT_EQ(read_scenario(text), clean()) << text;
    }
}

TEST(Read, TakesManyInLinesOrAList) {
    const std::string other = replaced(sample, "sample", "other");
    const std::string lines = sample + "\n" + other;
    const std::string list = "[" + sample + ", // and\n" + other + "]\n";
    for (const std::string& text : {lines, list}) {
        EXPECT_THAT(read_all(Source::from_text(text)), ElementsAre(clean(), read_scenario(other)));
    }
    EXPECT_EQ(read_all(Source::from_text(repeated(sample, 1000))).size(), 1000);
}

TEST(Read, ATraceIsItsFirstLineWithItsTicksKeys) {
    Scenario expected = clean();
    expected.recorded_ticks = 500;
    EXPECT_EQ(read_scenario(trace_of(clean())), expected);
    EXPECT_EQ(read_all(Source::from_text(trace_of(clean()) + trace_of(clean()) + sample)),
              (std::vector{expected, expected, clean()}));
}

TEST(Read, ABareStateIsAStart) { EXPECT_EQ(read_scenario(to_json(clean().start)).start, clean().start); }

TEST(Read, APlaceIsResolvedAfterTheOverrides) {
    const std::string text = R"({"place": {"distance": 3000, "off_axis": 170, "heading": "Away", "speed": 5}})";
    const Place place{.distance = 3000, .off_axis = 170, .heading = 180, .speed = 5};
    EXPECT_EQ(read_scenario(text), scenario_at(place));

    const Scenario on_cassette = read_scenario(text, {.game = find_game("cassette"), .max_ticks = 9});
    EXPECT_EQ(on_cassette.max_ticks, 9);
    EXPECT_THAT(on_cassette.keys, ElementsAre(KeyPress{.key = Key::dock, .when_in_zone = true}));
}

TEST(Read, AStartIsValidatedAgainstTheOverridingGame) {
    const std::string stick_at_zero = replaced(sample, "\"roll\": 128", "\"roll\": 0");
    EXPECT_EQ(read_scenario(stick_at_zero, {.game = find_game("nes")}).start.player.roll, 0);
    EXPECT_THROW(read_scenario(stick_at_zero), InputError);
}

TEST(Read, AGameThatDocksAtOnceHasNoAutopilotToLeaveOn) {
    EXPECT_FALSE(read_scenario(sample, {.game = find_game("electron")}).start.player.autopilot);
}

TEST(Read, TakesOddStatesThatTheGameCanReach) {
    Scenario scenario = built_in_scenario("traffic", {.max_ticks = 5});
    scenario.start.ships[0].speed = scenario.start.ships[0].top_speed + 1;
    scenario.start.planet.nose = {0, 0, -axis_unit * 3 / 4};
    scenario.start.planet.roof = {0, axis_unit * 5 / 4, 0};
    scenario.start.planet.side = {23'200, 0, 8'300};  // 19.7° from square with the nose.
    scenario.keys = {{Key::dive, 1'000'000, 2'000'000'000}};
    EXPECT_EQ(read_scenario(to_json(scenario)), scenario);
}

TEST(Names, StayTextInATerminalAndInJson) {
    EXPECT_EQ(printable("Lave \xC3\xA9\x1B[2J\n\xC2\x9B\xFF"), "Lave \xC3\xA9\\u001b[2J\\u000a\\u009b\\ufffd");
    Scenario scenario = clean();
    scenario.name = std::string("\"\\\x1B\x7F\xC3\xA9 \xF0\x9F\x9A\x80") + '\0';
    EXPECT_EQ(to_json(scenario).find_first_of("\x1B\x7F"), std::string::npos);
    EXPECT_EQ(read_scenario(to_json(scenario)), scenario);
}

}  // namespace
}  // namespace dockit::test
