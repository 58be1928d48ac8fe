#include "cli/shell.hpp"
#include "dockit/format.hpp"

namespace dockit::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::StartsWith;

using Subcommand = Shell;

TEST_F(Subcommand, ScenariosListsEachBuiltInAndPrintsItAsAFile) {
    const std::string list = output("dockit scenarios");
    for (const BuiltIn& scenario : built_ins()) {
        EXPECT_THAT(list, HasSubstr(std::string(scenario.summary)));
        EXPECT_EQ(read_scenario(output("dockit scenarios " + std::string(scenario.name))),
                  built_in_scenario(scenario.name));
    }
}

TEST_F(Subcommand, ZoneShowsTheCubeWithItsNumbers) {
    EXPECT_THAT(output("dockit zone --altitude 30000"),
                AllOf(HasSubstr("(0, 0, 54576)"), HasSubstr("5424 is under 49408"),
                      HasSubstr("Inside the safe zone: the station would appear at (0, 0, 5424)")));
    EXPECT_THAT(output("dockit zone --altitude 50000"),
                AllOf(HasSubstr("74576 is NOT under 65536"), HasSubstr("Outside the safe zone")));
    EXPECT_THAT(output("dockit zone --altitude 50000 --game article"), HasSubstr("Inside the safe zone"));
    EXPECT_THAT(output("dockit zone front"), HasSubstr("this start has a station"));
}

TEST_F(Subcommand, ZoneShowsBothRoughBalls) {
    EXPECT_THAT(output("dockit zone --game nes"), AllOf(HasSubstr("Orbit point 2"), HasSubstr("rough distance")));
}

TEST_F(Subcommand, GamesShowsEachGameAndHowItDiffers) {
    const std::string table = output("dockit games");
    for (const Rules& game : games()) EXPECT_THAT(table, HasSubstr(std::string(game.title)));
    EXPECT_THAT(table, ContainsRegex("docks_at_once +but this in cassette, electron"));
}

TEST_F(Subcommand, CompareShowsWhereEachGameParts) {
    const std::string table = output("dockit compare side");
    EXPECT_EQ(lines_of(table).size(), games().size() + 1);
    EXPECT_THAT(table, ContainsRegex("\ndisc +docked +" + std::to_string(fly(built_in_scenario("side")).ticks)));
    EXPECT_THAT(table, ContainsRegex("\ncassette +docked [^\n]* the start +player.autopilot"));
    EXPECT_THAT(table, ContainsRegex("\nc64 [^\n]* tick [0-9]+ +player"));
    EXPECT_THAT(output("dockit scenarios side | dockit compare - --game nes,nes"), HasSubstr("never"));
}

TEST_F(Subcommand, CompareSaysWhyAGameCannotFlyAStart) {
    Scenario scenario = built_in_scenario("side", {.game = find_game("nes")});
    scenario.start.player.roll = 0;
    write("s.json", to_json(scenario));
    EXPECT_THAT(output("dockit compare s.json"), ContainsRegex("disc +not flown +start.player.roll: 0 is out"));
}

TEST_F(Subcommand, VerifyExitsWithOneOnAMismatch) {
    EXPECT_THAT(output("dockit fly side --max-ticks 9 --trace - | tee t | dockit verify -"), HasSubstr("9 ticks"));
    const Ran ran = run(R"(sed -i '5s/"energy":255/"energy":256/' t; dockit verify t)");
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(ran.out, "t:5: tick 3 is wrong, in phase to_docking_point\n  player.energy: expected 255, found 256\n");
    EXPECT_THAT(refusal("head -c 900 t | dockit verify -"), HasSubstr("cut off"));
}

TEST_F(Subcommand, CompletionsOfferWhatTheOptionsTake) {
    const auto offered = [&](const std::string& words) {
        return output("source <(dockit completions bash); COMP_WORDS=(dockit " + words +
                      "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); "
                      "_dockit dockit ${COMP_WORDS[-1]} ${COMP_WORDS[-2]}; echo ${COMPREPLY[*]}");
    };
    write("behold.json", "");
    EXPECT_EQ(offered("ver"), "verify\n");
    EXPECT_EQ(offered("fly --tr"), "--trace\n");
    EXPECT_EQ(offered("fly --game c"), "cassette c64\n");
    EXPECT_EQ(offered("fly beh"), "behind behold.json\n");
    EXPECT_THAT(output("dockit completions zsh"), AllOf(StartsWith("#compdef"), HasSubstr("(classic ace manual)")));
    EXPECT_THAT(output("dockit completions fish"), ContainsRegex("-l pilot [^\n]*classic ace manual"));
}

TEST_F(Subcommand, EachHasHelpWithExamples) {
    for (const char* name : {"", "fly", "scenarios", "zone", "games", "compare", "verify", "completions"}) {
        EXPECT_THAT(output(std::string("dockit ") + name + " --help"), HasSubstr("Examples:\n")) << name;
    }
    EXPECT_THAT(output("dockit --version"), ContainsRegex("^dockit [0-9]+\\.[0-9]+"));
}

}  // namespace
}  // namespace dockit::test
