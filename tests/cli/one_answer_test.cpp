/// \file
/// One flight has one answer, however it is stored, moved or told.

#include "cli/shell.hpp"
#include "dockit/rules.hpp"

namespace dockit::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

const std::string recordings = DOCKIT_RECORDINGS;

class OneAnswer : public Shell {
protected:
    [[nodiscard]] std::string result(const std::string& arguments) const {
        return output("dockit fly --json " + arguments);
    }
};

TEST_F(OneAnswer, ATraceFliesItsKeysToTheSameEnd) {
    for (const std::string start : {"behind", "side --game nes", "--population close --flight 5 --game apple"}) {
        const std::string flown = result(start + " --pilot ace --trace t.jsonl");
        EXPECT_EQ(result("t.jsonl"), flown) << start;
        EXPECT_EQ(result("t.jsonl --pilot manual"), flown) << start;
        EXPECT_THAT(output("dockit verify t.jsonl"), HasSubstr("The ending was checked"));
    }
    EXPECT_THAT(result("front"), HasSubstr(R"("cause":"none","through_slot":true)"));
    EXPECT_THAT(result("behind"), HasSubstr(R"("cause":"back_of_station","through_slot":false)"));
}

TEST_F(OneAnswer, ATraceOfAceIsFlownAfreshWhereItsKeysMeanNothing) {
    EXPECT_NE(result("behind --pilot ace --trace t.jsonl"), "");
    EXPECT_EQ(result("t.jsonl --pilot classic"), result("behind"));
    EXPECT_EQ(result("t.jsonl --game c64"), result("behind --pilot ace --game c64"));
}

TEST_F(OneAnswer, FilesOfVersion1OpenAndVerify) {
    const auto from_last = [](const std::string& line) { return line.substr(line.find("\"last\"")); };
    const auto results = lines_of(output("cat " + recordings + "/version1/results.jsonl"));
    const std::array files = {"ace-behind.jsonl.gz", "manual.jsonl.gz", "cassette.jsonl.gz", "scenario.json"};
    for (std::size_t i = 0; i < files.size(); ++i) {
        const std::string file = recordings + "/version1/" + files[i];
        EXPECT_EQ(from_last(result(file)), from_last(results.at(i)) + '\n') << file;
        if (file.ends_with(".gz")) {
            EXPECT_THAT(output("dockit verify " + file),
                        AllOf(HasSubstr("is right"), HasSubstr("ending was not checked")));
        }
    }
    EXPECT_THAT(result(recordings + "/version1/ace-behind.jsonl.gz --pilot manual"),
                HasSubstr(R"("docked","ticks":267)"));
}

TEST_F(OneAnswer, CheckingNothingIsRefused) {
    for (const std::string& source :
         {"cat " + recordings + "/faults/verify-bare-states.jsonl", std::string("dockit scenarios side"),
          std::string("dockit fly --trace - | head -n 1")}) {
        EXPECT_THAT(refusal(source + " | dockit verify -"), HasSubstr(R"({"tick": 0, "keys": [], "state")")) << source;
    }
}

TEST_F(OneAnswer, TheNamedPilotFliesTheFirstTick) {
    EXPECT_THAT(output("dockit fly --altitude 100000 --speed 40 --pilot manual"), HasSubstr("planet at speed 40"));
    EXPECT_THAT(result("--distance 3000 --off-axis 60 --speed 4 --pilot manual"), Not(HasSubstr(R"("scrapes":0)")));
    for (const std::string saved : {"classic", "ace", "manual"}) {
        write("s.json", output("dockit scenarios side --pilot " + saved));
        for (const std::string pilot : {"classic", "ace", "manual"})
            EXPECT_EQ(result("s.json --pilot " + pilot), result("side --pilot " + pilot)) << saved << " to " << pilot;
    }
}

TEST_F(OneAnswer, ASavedScenarioMovesToAnotherGameAsItsBuiltInDoes) {
    for (const std::string start : {"side", "arrival", "--population far --flight 3"}) {
        write("s.json", output("dockit scenarios " + start));
        EXPECT_EQ(output("dockit compare s.json"), output("dockit compare " + start));
        for (const Rules& game : games()) {
            const std::string moved = " --game " + std::string(game.name);
            EXPECT_EQ(result("s.json" + moved), result(start + moved)) << start << moved;
        }
    }
    EXPECT_EQ(output("dockit scenarios side --game cassette | dockit fly - --game disc --json"), result("side"));
    EXPECT_THAT(output("dockit fly --game cassette --trace - | dockit fly - --game nes"), HasSubstr("Outcome: docked"));
}

TEST_F(OneAnswer, CompareUsesOneStartInAnyOrder) {
    const auto rows = [&](const std::string& arguments) {
        return output("dockit compare " + arguments + " | tail -n +2 | awk '{print $1, $2, $3}' | sort");
    };
    EXPECT_EQ(rows("--game all"), rows(""));
    EXPECT_EQ(rows("--game article,nes,disc"), rows("--game disc,article,nes"));
    EXPECT_EQ(rows("traffic --game all"), rows("traffic"));
    EXPECT_THAT(output("dockit compare traffic --game all"), ContainsRegex("cassette +not flown [^\n]*other ships"));
}

TEST_F(OneAnswer, TheWordsAreTrue) {
    EXPECT_THAT(
        output("dockit fly " + recordings + "/faults/through-the-hull.json"),
        AllOf(HasSubstr("passed through the hull"), HasSubstr("the game allows"), Not(HasSubstr("entered the slot"))));
    EXPECT_THAT(output("dockit fly stall"), HasSubstr("crawls because the lost bit"));
    EXPECT_THAT(output("dockit fly stall --max-ticks 1e5"),
                AllOf(HasSubstr("crawling: the lost bit"), HasSubstr("docked")));
    EXPECT_THAT(output("dockit fly approach too-close; dockit fly stall --set direction_shift=10"),
                Not(HasSubstr("lost bit")));
    EXPECT_THAT(output("dockit fly --altitude 8e6 --heading away --speed 40 --pilot manual"),
                AllOf(HasSubstr("wrapped round"), Not(HasSubstr("flew into"))));
    EXPECT_THAT(output("dockit fly side --approach-cone 25"), HasSubstr("cone is 23.6°"));
}

TEST_F(OneAnswer, AStoryTellsEachHandoverAndKeepsThePilotsApart) {
    write("s.json", R"({"place": {"distance": 6000, "off_axis": 90}, "handovers": [{"tick": 30, "pilot": "ace"},
                        {"tick": 60, "pilot": "manual"}, {"tick": 90, "pilot": "ace"}]})");
    EXPECT_THAT(output("dockit fly s.json"),
                AllOf(ContainsRegex(" 90 [^\n]*ace takes over"), ContainsRegex(" 60 +4.4 s  flying by hand: "),
                      Not(ContainsRegex("and flying by hand|by hand and"))));
}

TEST_F(OneAnswer, AHeadingOnlyTurnsTheShip) {
    const auto orbit_point = [&](const std::string& flags) {
        return output("dockit zone --altitude 30000 " + flags + " | grep '^Orbit'");
    };
    EXPECT_THAT(orbit_point(""), HasSubstr("(0, 0, 5424)"));
    EXPECT_THAT(orbit_point("--heading away"), HasSubstr("(0, 0, -5424)"));
    EXPECT_THAT(orbit_point("--heading across"), HasSubstr("(-5424, 0, 0)"));
    EXPECT_THAT(orbit_point("--planet-nose away"), HasSubstr("(0, 0, 103728)"));
    EXPECT_THAT(orbit_point("--planet-nose 90"), HasSubstr("(-49152, 0, 54576)"));
    EXPECT_THAT(refusal("dockit zone --planet-nose 90"), HasSubstr("--planet-nose: this needs --altitude"));
}

TEST_F(OneAnswer, ATuningIsCarriedAndChecked) {
    const std::string tuned =
        result("behind --set docking_point=24,Speed_Cap=39.0 --set avoid_station --trace t.jsonl");
    EXPECT_NE(tuned, result("behind"));
    EXPECT_THAT(read("t.jsonl"), HasSubstr(R"("tuning":{"speed_cap":39,"docking_point":24,"avoid_station":1})"));
    EXPECT_EQ(result("t.jsonl"), tuned);
    EXPECT_EQ(run("dockit verify t.jsonl").status, 0);
    EXPECT_EQ(run("dockit verify t.jsonl --set speed_cap=22").status, 1);
    EXPECT_EQ(output("dockit scenarios side --approach-cone 69 | dockit fly - --json --set min_approach=35"),
              result("side"));
    EXPECT_THAT(refusal("dockit fly --approach-cone 20 --set min_approach=30"), HasSubstr("only one"));
    EXPECT_THAT(refusal("dockit fly --set docking_point=19"), HasSubstr("docking_point"));
    EXPECT_THAT(refusal("dockit fly --set sights=5,sights=6"), HasSubstr("twice"));
    EXPECT_THAT(refusal(R"(echo '{"place": {}, "tuning": {"sight": 5}}' | dockit fly -)"),
                HasSubstr(":1: tuning.sight: unknown"));
}

}  // namespace
}  // namespace dockit::test
