#include "dockit/survey.hpp"

#include <nlohmann/json.hpp>

#include "shell.hpp"

namespace dockit::test {
namespace {

using nlohmann::json;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class Survey : public Shell {
protected:
    [[nodiscard]] json result(const std::string& options) const {
        return json::parse(output("dockit survey --json " + options));
    }

    /// Sends Ctrl-C to an endless survey, once it has written its first rows to a pipe.
    [[nodiscard]] Ran interrupted(const std::string& options) const {
        return run(
            "mkfifo rows; dockit survey --flights 1e12 --max-ticks 50 --csv rows " + options +
            " & exec <rows; read -r header; read -r row; echo $row >rows.csv; kill -INT $!; cat >>rows.csv; wait $!");
    }
};

TEST_F(Survey, JsonHoldsTheLibrarysTally) {
    const Tally tally = survey({.seed = 5, .max_ticks = 3000}, {0, 500});
    const json found = result("--population near --flights 500 --seed 5 --max-ticks 3000");
    EXPECT_EQ(found["format_version"], 2);
    EXPECT_EQ(found["partial"], false);
    EXPECT_EQ(found["flights"], 500);
    EXPECT_EQ(found["ticks"], tally.ticks);
    EXPECT_EQ(found["outcomes"], (json{{"docked", tally.count(Outcome::docked)},
                                       {"crashed", tally.count(Outcome::crashed)},
                                       {"hit_planet", tally.count(Outcome::hit_planet)},
                                       {"timeout", tally.count(Outcome::timeout)}}));
    EXPECT_EQ(found["scraped"], tally.scraped);
    EXPECT_EQ(found["through_slot"], tally.through_slot);
    EXPECT_EQ(found["median_ticks"], tally.percentile(50).value_or(-1));
    EXPECT_EQ(found["p95_ticks"], tally.percentile(95).value_or(-1));
    EXPECT_EQ(found["causes"]["stall"], tally.count(Outcome::timeout));
    EXPECT_EQ(found["intervals"]["docked"][0], interval95(tally.count(Outcome::docked), 500).low);
}

TEST_F(Survey, TimesAreNullWhenNothingDocks) {
    EXPECT_EQ(result("--flights 3 --max-ticks 0")["median_ticks"], nullptr);
    EXPECT_THAT(output("dockit survey --flights 3 --max-ticks 0"), ContainsRegex("median +- +-\n"));
}

TEST_F(Survey, ThreadsAndTargetsChangeNoByte) {
    const std::string line = "dockit survey --population close --flights 300 --json --csv ";
    const std::string usual = output(line + "usual.csv");
    EXPECT_EQ(output(line + "other.csv --threads 3 --target SCALAR"), usual);
    EXPECT_EQ(read("other.csv"), read("usual.csv"));
}

TEST_F(Survey, PartsMakeUpTheWhole) {
    const auto rows = [&](const std::string& range) {
        return run("dockit survey --csv - " + range + " | tail -n +2").out;
    };
    EXPECT_EQ(rows("--flights 30") + rows("--first-flight 30 --flights 20"), rows("--flights 50"));
}

TEST_F(Survey, EveryCommandReplaysItsRow) {
    const json found = result(
        "--flights 200 --seed 9 --game c64 --distance 2000.5..9000 --angle 100..180 --speed 10..30 "
        "--approach-cone 20.5 --max-ticks 1200 --csv rows.csv");
    const auto rows = lines_of(read("rows.csv"));
    ASSERT_EQ(rows.size(), 201U);
    EXPECT_EQ(rows[0], "flight,game,pilot,distance,angle,speed,outcome,cause,ticks,scrapes,through_slot");
    ASSERT_GE(found["examples"].size(), 3U);
    for (const auto& [cause, examples] : found["examples"].items()) {
        const json replay = json::parse(output(examples[0]["command"].get<std::string>() + " --json"));
        EXPECT_THAT(rows[examples[0]["flight"].get<int>() + 1],
                    HasSubstr(replay["outcome"].get<std::string>() + ',' + cause + ',' + replay["ticks"].dump() + ',' +
                              replay["scrapes"].dump()));
    }
}

TEST_F(Survey, ListsGiveALineOrAColumnEach) {
    const std::string options = " --flights 20 --game disc,NES --game disc --pilot classic,ace";
    const auto lines = lines_of(output("dockit survey --json" + options));
    ASSERT_EQ(lines.size(), 4U);
    EXPECT_EQ(json::parse(lines[3]), result("--flights 20 --game nes --pilot ace"));
    EXPECT_THAT(output("dockit survey" + options),
                ContainsRegex("Outcome +disc, classic +disc, ace +nes, classic +nes, ace\n"));
}

TEST_F(Survey, TheTableGivesIntervalsAndReplays) {
    const std::string table = output("dockit survey --flights 100 --max-ticks 10 --pilot ace");
    EXPECT_THAT(table, ContainsRegex("timeout +100 +100% +96.30-100%\n"));
    EXPECT_THAT(table, HasSubstr("dockit fly --population near --seed 0 --flight 2 --pilot ace --max-ticks 10\n"));
}

TEST_F(Survey, SaysWhenTheComputerCannotFlyTheStarts) {
    EXPECT_THAT(output("dockit survey --flights 5 --population far --game disc,nes"), HasSubstr("On nes the docking"));
    EXPECT_THAT(output("dockit survey --flights 5 --game nes"), Not(HasSubstr("cannot fly")));
}

TEST_F(Survey, TheReportNeedsNoOtherFile) {
    const json found = result("--flights 100 --angle 170..180 --report page.html --plot map.PNG");
    const std::string page = read("page.html");
    EXPECT_THAT(page, StartsWith("<!DOCTYPE html>"));
    EXPECT_EQ(output("grep -c '<svg' page.html"), "4\n");
    EXPECT_THAT(page, HasSubstr(found["examples"]["back_of_station"][0]["command"].get<std::string>()));
    for (const char* link : {"src=", "href=", "url("}) EXPECT_EQ(page.find(link), std::string::npos) << link;
    EXPECT_THAT(read("map.PNG"), StartsWith("\x89PNG"));
}

TEST_F(Survey, CtrlCGivesWhatHasBeenFlown) {
    const Ran ran = interrupted("--json --game disc,nes");
    EXPECT_EQ(ran.status, 130);
    const auto lines = lines_of(ran.out);
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_EQ(json::parse(lines[0])["partial"], true);
    EXPECT_EQ(json::parse(lines[0])["flights"], lines_of(read("rows.csv")).size());
    EXPECT_EQ(json::parse(lines[1])["flights"], 0);
}

TEST_F(Survey, APartialResultIsMarkedAndReplacesNoFile) {
    write("old.svg", "precious");
    const Ran ran = interrupted("--plot old.svg --report new.html");
    EXPECT_THAT(ran.out, HasSubstr("Partial result for disc, classic: interrupted after"));
    EXPECT_THAT(read("new.html"), HasSubstr("Partial result"));
    EXPECT_THAT(ran.err, HasSubstr("old.svg is left as it was"));
    EXPECT_EQ(read("old.svg"), "precious");
}

TEST_F(Survey, RefusesBadOptionsBeforeFlying) {
    write("old.csv", "precious");
    const std::vector<std::pair<std::string, std::string>> cases{
        {"--threads -1", "--threads"},
        {"--pilot classic,ase", "ace"},
        {"--target z80", "target"},
        {"--distance 10..20", "distance"},
        {"--population far --game disc,nes --speed 5", "cannot fly"},
        {"--plot map.jpg", ".png or .svg"},
        {"--report missing/page.html", "cannot write missing/page.html"},
        {"--report ./old.csv", "two outputs"},
        {"--report - --json", "standard output"}};
    for (const auto& [options, message] : cases) {
        EXPECT_THAT(refusal("dockit survey --flights 1e12 --csv old.csv " + options), HasSubstr(message));
    }
    EXPECT_EQ(read("old.csv"), "precious");
    EXPECT_EQ(file_count(), 1);
}

TEST_F(Survey, StopsWhenTheDiskIsFull) {
    EXPECT_THAT(refusal("dockit survey --flights 1e12 --max-ticks 1 --csv /dev/full"), HasSubstr("No space left"));
}

using Plot = Shell;

TEST_F(Plot, AFlightFromStandardInputIsBothDrawnAndTold) {
    EXPECT_EQ(output("dockit scenarios side | dockit fly - --json --plot side.svg"), output("dockit fly side --json"));
    EXPECT_THAT(read("side.svg"), HasSubstr("</svg>"));
    EXPECT_THAT(refusal("dockit fly side behind --plot two.svg"), HasSubstr("only one"));
}

TEST_F(Plot, TheZoneIsBothDrawnAndExplained) {
    EXPECT_EQ(output("dockit zone --plot zone.png"), output("dockit zone"));
    EXPECT_THAT(read("zone.png"), StartsWith("\x89PNG"));
}

}  // namespace
}  // namespace dockit::test
