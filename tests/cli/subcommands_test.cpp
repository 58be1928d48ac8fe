#include "cli/shell.hpp"
#include "dockit/format.hpp"

namespace dockit::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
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

TEST_F(Subcommand, CompletionsRunInZshAndFish) {
    write("beside.json", "");
    for (const std::string shell : {"TERM=vt100 timeout 60 zsh " DOCKIT_CLI_TESTS "/complete.zsh",
                                    "HOME=$PWD fish -N -c 'dockit completions fish | source; complete -C $argv[1]'"}) {
        EXPECT_THAT(output(shell + " 'dockit fly be'"),
                    AllOf(HasSubstr("behind"), HasSubstr("beside.json"), Not(HasSubstr("bad option"))));
        EXPECT_THAT(output(shell + " 'dockit survey --game el'"), HasSubstr("ectron"));
        EXPECT_THAT(output(shell + " 'dockit fly --set sights=5 --set min_'"), HasSubstr("min_facing"));
        EXPECT_THAT(output(shell + " 'dockit ver'"), HasSubstr("ify"));
    }
}

TEST_F(Subcommand, ADumbTerminalGetsNoEscapes) {
    const std::string on_terminal = " script -qec 'dockit survey --flights 3000' /dev/null";
    EXPECT_THAT(output("TERM=xterm" + on_terminal), HasSubstr("\x1b["));
    EXPECT_THAT(output("TERM=dumb" + on_terminal), AllOf(HasSubstr("docked"), Not(HasSubstr("\x1b"))));
}

TEST_F(Subcommand, RunInstallsNothingOnASystemThatIsTooOld) {
    write("dpkg-query", "#!/bin/sh\n");
    write("apt-cache",
          "#!/bin/sh\necho '  Installed: (none)'; [ $2 = libfmt-dev ] && echo '  Candidate: 8.1.1' || echo '  "
          "Candidate: 9:9'\n");
    write("apt-get", "#!/bin/sh\necho $1 >>asked\n");
    write("sudo", "#!/bin/sh\nexec \"$@\"\n");
    EXPECT_THAT(refusal("chmod +x *; PATH=$PWD:$PATH " DOCKIT_CLI_TESTS "/../../run fly"),
                HasSubstr("needs libfmt-dev 9.1 or later, and this system has 8.1.1"));
    EXPECT_EQ(read("asked"), "update\n");
}

}  // namespace
}  // namespace dockit::test
