#include <nlohmann/json.hpp>

#include "shell.hpp"

namespace dockit::test {
namespace {

using nlohmann::json;
using testing::ContainsRegex;
using testing::HasSubstr;

class Workshop : public Shell {};

const std::string quick_tune = "dockit tune --population close --max-ticks 1500 --effort 0.005 --flights 2000 ";

TEST_F(Workshop, ASurveysResultsAndReplaysCarryTheTuning) {
    const json found =
        json::parse(output("dockit survey --flights 500 --set speed_cap=39,sights=9 --json --csv rows.csv"));
    EXPECT_EQ(found["tuning"], (json{{"sights", 9}, {"speed_cap", 39}}));
    EXPECT_THAT(read("rows.csv"), ContainsRegex("through_slot,tuning\n0,disc,.*,sights=9 speed_cap=39\n"));
    const std::string replay = found["examples"]["back_of_station"][0]["command"];
    EXPECT_EQ(json::parse(output(replay + " --json"))["cause"], "back_of_station");
}

TEST_F(Workshop, ASweepIsTheSurveyOfEachValue) {
    const std::string survey = "dockit survey --flights 200 --max-ticks 3000 --json ";
    EXPECT_EQ(output(survey + "--vary docking_point=8..20/12"),
              output(survey + "--set docking_point=8") + output(survey + "--set docking_point=20"));
}

TEST_F(Workshop, ASweepPrintsAndPlotsOneConstantOrTwo) {
    const std::string survey = "dockit survey --flights 100 --max-ticks 3000 --vary docking_point=6..10 ";
    EXPECT_THAT(output(survey + "--plot one.svg"), ContainsRegex(" \\*8 +768 units +[0-9.]+%"));
    EXPECT_THAT(output(survey + "--vary avoid_station --plot two.svg"),
                HasSubstr("Failed: docking_point down, avoid_station across"));
    EXPECT_THAT(read("one.svg"), HasSubstr("<svg"));
    EXPECT_NE(read("one.svg"), read("two.svg"));
    EXPECT_THAT(output("dockit survey --flights 9 --max-ticks 99 --vary sights=12,2..4/2 --plot list.svg"),
                ContainsRegex("\n +2 [^\n]*\n +4 [^\n]*\n +12 [^\n]*\n$"));
    EXPECT_THAT(refusal(survey + "--game disc,nes"), HasSubstr("one game"));
    EXPECT_THAT(refusal("dockit survey --vary sights=0..9"), HasSubstr("from 1 to 48"));
}

TEST_F(Workshop, TuneReportsWhatASurveyOfItsResultGives) {
    const Ran ran = run(quick_tune + "--changes 1 --json");
    EXPECT_THAT(ran.err, HasSubstr("100%"));
    const json found = json::parse(ran.out);
    ASSERT_EQ(found["tuning"].size(), 1U);
    const std::string setting = found["tuning"].begin().key() + "=" + found["tuning"].front().dump();
    const std::string survey = "dockit survey --population close --max-ticks 1500 --flights 2000 --json ";
    EXPECT_EQ(found["tuned"], json::parse(output(survey + "--set " + setting)));
    EXPECT_EQ(found["untouched"], json::parse(output(survey)));
}

TEST_F(Workshop, PokesArePrintedOrRefusedWithTheReason) {
    const std::string bytes = "  23A0 88\n  23A1 D0\n  23A2 FA\n";
    EXPECT_THAT(output(quick_tune + "--changes 0 --set docking_point=24 --pokes"), HasSubstr(bytes));
    EXPECT_THAT(output("dockit survey --flights 10 --set docking_point=24 --pokes"), HasSubstr(bytes));
    EXPECT_THAT(refusal("dockit survey --set docking_point=20 --pokes"), HasSubstr("only 12 and 24"));
    EXPECT_THAT(refusal("dockit tune --game c64 --pokes"), HasSubstr("only for disc"));
    EXPECT_THAT(refusal("dockit tune --game electron"), HasSubstr("docks at once"));
}

}  // namespace
}  // namespace dockit::test
