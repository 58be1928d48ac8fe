#include "cli/shell.hpp"
#include "dockit/format.hpp"
#include "dockit/population.hpp"

namespace dockit::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using Fly = Shell;

std::string result_line(const Scenario& scenario) { return to_json(fly(scenario), scenario.name) + '\n'; }

TEST_F(Fly, TellsAFlightToTheDockByDefault) {
    EXPECT_THAT(output("dockit fly"), AllOf(HasSubstr("enters the safe zone"), HasSubstr("Outcome: docked")));
}

TEST_F(Fly, SucceedsWhateverTheOutcome) {
    EXPECT_THAT(output("dockit fly BEHIND planet"), AllOf(HasSubstr("crashed"), HasSubstr(".\n\nplanet: ")));
}

TEST_F(Fly, PrintsManyResultsInOrder) {
    std::string file;
    std::string results;
    for (int i = 0; i < 700; ++i) {
        const Rules* game = &games()[i % games().size()];
        const Scenario scenario = draw({.population = Population::close, .game = game, .max_ticks = 300}, i);
        file += to_json(scenario) + '\n';
        results += result_line(scenario);
    }
    write("many.jsonl", file);
    EXPECT_EQ(output("dockit fly many.jsonl --json side"), results + result_line(built_in_scenario("side")));
    EXPECT_EQ(output("gzip <many.jsonl | dockit fly --json -"), results);
}

TEST_F(Fly, StopsAtABadLineAfterTheResultsBeforeIt) {
    const Scenario scenario = built_in_scenario("front");
    const std::string line = to_json(scenario) + '\n';
    write("many.jsonl", line + line + replaced(line, "disc", "disk") + line);
    const Ran ran = run("dockit fly many.jsonl --json");
    EXPECT_EQ(ran.status, 2);
    EXPECT_EQ(ran.out, repeated(result_line(scenario), 2));
    EXPECT_EQ(ran.err, "dockit: many.jsonl:3: game: unknown game \"disk\"; did you mean \"disc\"?\n");
}

TEST_F(Fly, LetsFlagsOverrideTheFile) {
    write("s.json", R"({"game": "nes", "max_ticks": 5, "place": {"off_axis": 40}})");
    EXPECT_EQ(output("dockit fly s.json --json --game=C64 --max-ticks 0100 --approach-cone 69 --pilot classic"),
              result_line(scenario_at({.off_axis = 40}, {find_game("c64"), Pilot::classic, 100, 69})));
}

TEST_F(Fly, StartsAtAPlace) {
    EXPECT_EQ(output("dockit fly --json --distance 3e3 --off-axis 170 --heading away --speed 12.0 --around -30"),
              result_line(scenario_at({.distance = 3000, .off_axis = 170, .around = -30, .heading = 180})));
    EXPECT_EQ(output("dockit fly --json --altitude 50000"), result_line(scenario_at({.altitude = 50'000})));
}

TEST_F(Fly, ReplaysAFlightOfASurvey) {
    const Plan plan{.seed = 18'446'744'073'709'551'615U, .distance = {{3000, 4000}}, .angle = {{135, 180}}};
    EXPECT_EQ(output("dockit fly --json --population near --seed 18446744073709551615 --flight 7 "
                     "--distance 3000..4000 --angle 135:180"),
              result_line(draw(plan, 7)));
}

TEST_F(Fly, WritesATraceThatFliesAgain) {
    const Scenario scenario = built_in_scenario("traffic");
    EXPECT_EQ(output("dockit fly traffic --trace t.jsonl --json"), result_line(scenario));
    const auto lines = lines_of(read("t.jsonl"));
    ASSERT_EQ(lines.size(), fly(scenario).ticks + 2);
    EXPECT_THAT(lines[1], AllOf(StartsWith(R"({"tick":0,"phase":"to_docking_point","keys":[],"state":{)"),
                                HasSubstr(R"("fate":"flying")")));
    EXPECT_EQ(output("dockit fly t.jsonl --json"), result_line(scenario));
    EXPECT_EQ(output("dockit fly traffic --trace -"), read("t.jsonl"));
}

TEST_F(Fly, ShowsANameAsText) {
    write("s.json", R"({"name": "é\u001b[2J", "place": {}})");
    EXPECT_THAT(output("dockit fly s.json"), AllOf(StartsWith("é\\u001b[2J: "), Not(HasSubstr("\x1B"))));
}

TEST_F(Fly, RefusesBadArgumentsWithTheCause) {
    for (const auto& [arguments, cause] : std::vector<std::pair<std::string, std::string>>{
             {"fyl", R"(did you mean "fly"?)"},
             {"fly --jsn", R"(did you mean "--json"?)"},
             {"fly behnd", R"(did you mean "behind"?)"},
             {"fly absent.json", "absent.json: cannot be read"},
             {"fly --max-ticks 1.9", "--max-ticks: 1.9 is not a whole number"},
             {"fly --max-ticks 0x10", "--max-ticks: \"0x10\" is not a number"},
             {"fly --max-ticks -1", "--max-ticks: -1 is outside"},
             {"fly --heading +-5", "is not a number"},
             {"fly --approach-cone nan", "is not a number"},
             {"fly --game disc --game nes", "--game"},
             {"fly --pilot", "--pilot"},
             {"fly --plot out.svg --trace ./out.svg", "two outputs"},
             {"fly behind --distance 5", "but only one"},
             {"fly --distance 1..5", "needs --population"},
             {"fly --seed 1", "--seed: this needs --population"},
             {"fly --altitude 9 --distance 9", "--altitude"},
             {"fly --distance 1e9", "--distance: 1000000000 is out of range"},
             {"fly --population near --distance 5..6", "distance"},
             {"fly --json --trace -", "standard output"},
             {"zone front side", "side"},
         }) {
        EXPECT_THAT(refusal("dockit " + arguments), AllOf(StartsWith("dockit: "), HasSubstr(cause)));
    }
}

}  // namespace
}  // namespace dockit::test
