#include "format/sample.hpp"

namespace dockit::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

struct Slip {
    std::string right, wrong, message;
};

TEST(Refusal, NamesFileLineFieldAndCause) {
    const std::vector<Slip> slips{
        {"max_ticks", "maxticks", R"(f.json:1: maxticks: unknown field "maxticks"; did you mean "max_ticks"?)"},
        {"energy", "enrgy", R"(f.json:4: start.player.enrgy: unknown field "enrgy"; did you mean "energy"?)"},
        {R"("station": null)", R"("Counter": 7)", "f.json:7: start.Counter: duplicate field; it is also on line 2"},
        {"12,", "1.9,", "f.json:3: start.player.speed: 1.9 is not a whole number"},
        {"12,", "41\n,", "f.json:3: start.player.speed: 41 is out of range: it must be from 1 to 40"},
        {"12,", "4294967297,", "f.json:3: start.player.speed: 4294967297 is out of range"},
        {"12,", "1e999,", "f.json:3: start.player.speed: not JSON: number overflow"},
        {"12,", R"("12",)", R"(f.json:3: start.player.speed: expected a number, but found the text "12")"},
        {R"("speed": 12,)", "", "f.json:3: start.player.speed: this field is missing"},
        {"true", "1", "f.json:3: start.player.autopilot: expected true or false, but found a number"},
        {"true", "True", "f.json:3: start.player.autopilot: not JSON: invalid literal"},
        {"98304", "\n8388608", "f.json:6: start.planet.position[2]: 8388608 is out of range"},
        {", 98304", "", "f.json:5: start.planet.position: expected 3 numbers"},
        {"-24576", "0", "f.json:5: start.planet.nose: this axis is 0 long"},
        {"[0, 24576, 0]", "[0, 17000, 17000]", "f.json:5: start.planet.roof: this axis is 135° from the nose"},
        {"master", "mastre", R"(f.json:1: game: unknown game "mastre"; did you mean "master"?)"},
        {"master", "amiga 500 plus", R"(f.json:1: game: unknown game "amiga 500 plus"; the choices are )"},
        {"roll_left", "rol_left", R"(f.json:8: keys[0].key: unknown key "rol_left"; did you mean "roll_left"?)"},
        {"25}", "25,}", "f.json:8: keys[0]: not JSON: unexpected '}'; is there a comma too many"},
        {"25}", "9}", "f.json:8: keys[0].to: 9 comes before `from`"},
        {"25}", R"(25, "when": "in_zone"})", "f.json:8: keys[0].when: give `when`, or `from` and `to`"},
        {"500", "10000001", "f.json:1: max_ticks: 10000001 is out of range"},
        {"500", R"(5, "approach_cone": 181)", "f.json:1: approach_cone: 181 is out of range"},
        {"500", R"(5, "place": {})", "f.json:1: place: give `start` or `place`, but not both"},
        {"500", R"(5, "new": 1, "format_version": 3)",
         "f.json:1: format_version: this dockit reads versions 1 to 2, not 3"},
    };
    for (const auto& [right, wrong, message] : slips) {
        EXPECT_THAT(refusal(replaced(sample, right, wrong)), StartsWith(message));
    }
}

TEST(Refusal, OfAPlace) {
    EXPECT_THAT(refusal("{\"place\": {\n\"off_axis\": 200}}"), StartsWith("f.json:2: place.off_axis: "));
    EXPECT_THAT(refusal(R"({"place": {"altitude": 9, "distance": 9}})"), StartsWith("f.json:1: place.distance: "));
    EXPECT_THAT(refusal(R"({"place": {"heading": "awy"}})"), HasSubstr(R"(did you mean "away"?)"));
    EXPECT_THAT(refusal("{}"), StartsWith("f.json:1: start: a scenario needs"));
}

TEST(Refusal, OfMoreShipsThanTheGameHolds) {
    Scenario scenario = built_in_scenario("traffic");
    while (scenario.start.ships.size() < 11) scenario.start.ships.push_back(scenario.start.ships[0]);
    EXPECT_EQ(refusal(to_json(scenario)), "f.json:1: start.ships: there are 11 ships, and disc has room for 10");
    EXPECT_EQ(refusal_by([&] { validate(scenario.start, default_game()); }),
              "ships: there are 11 ships, and disc has room for 10");
    EXPECT_THAT(refusal(replaced(to_json(scenario), "\"ships\":[", "\"ships\":[" + repeated("{},", 8))),
                HasSubstr("start.ships: there are 19 ships"));
}

TEST(Refusal, OfAFileCutOffAnywhere) {
    const std::string list = "[" + sample + "]";
    for (std::size_t size = 1; size < list.size(); ++size) {
        ASSERT_THAT(refusal(list.substr(0, size)), HasSubstr("the file is cut off")) << size;
    }
}

TEST(Refusal, OfWhatIsNoScenario) {
    for (const char* text : {"", " \n", "[]", "// only this"}) {
        EXPECT_THAT(refusal(text), HasSubstr("there is no scenario here"));
    }
    EXPECT_THAT(refusal(sample + "\n7"), StartsWith("f.json:9: expected a JSON object"));
    EXPECT_THAT(refusal("[" + sample + sample + "]"), HasSubstr("expected a comma or ]"));
    EXPECT_THAT(refusal(R"({"tick": 0})"), HasSubstr("no scenario comes before it"));
    EXPECT_THAT(refusal(sample + replaced(sample, "max_ticks", "tick")), HasSubstr(R"(unknown field "tick")"));
    EXPECT_THAT(refusal_by([] { read_scenario(sample + sample); }), StartsWith("line 8: a second scenario"));
}

TEST(Refusal, OfWhatIsPastALimit) {
    const auto with_expect = [](const std::string& value) { return "{\"expect\": " + value + "}"; };
    const std::string megabyte_string = '"' + std::string(1 << 20, 'a') + "\",";
    for (const std::string& text : {
             with_expect(std::string(100'000, '[')),
             with_expect("[" + repeated("0,", 2'000'000)),
             with_expect('"' + std::string(5 << 20, 'a')),
             with_expect("[" + repeated(megabyte_string, 65)),
             std::string(5 << 20, '\n'),
             replaced(sample, "sample", std::string(max_name_bytes + 1, 'a')),
             replaced(sample, "[{", "[" + repeated(R"({"key":"dive","from":0,"to":1},)", max_script_entries) + "{"),
         }) {
        EXPECT_THAT(refusal(text), AllOf(StartsWith("f.json:"), HasSubstr("past the limit")));
    }
}

TEST(Refusal, ShowsNoControlCharacters) {
    EXPECT_THAT(refusal(R"({"\u001b[2J": 1})"), AllOf(HasSubstr("\\u001b[2J"), testing::Not(HasSubstr("\x1B"))));
}

}  // namespace
}  // namespace dockit::test
