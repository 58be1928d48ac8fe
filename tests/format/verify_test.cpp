#include <regex>

#include "format/sample.hpp"

namespace dockit::test {
namespace {

using testing::FieldsAre;
using testing::StartsWith;

Verdict verified(const std::string& trace, const Overrides& overrides = {}) {
    return verify(Source::from_text(trace, "t"), overrides);
}

auto passes(std::uint64_t ticks) {
    return testing::AllOf(testing::Field(&Verdict::ticks, ticks),
                          testing::Field(&Verdict::mismatch, testing::IsFalse()));
}

std::string short_trace(const char* scenario, int ticks) {
    return trace_of(built_in_scenario(scenario, {.max_ticks = ticks}));
}

TEST(Verify, AcceptsOurTracesOfEveryGameAndPilot) {
    for (const Rules& game : games()) {
        for (const Pilot pilot : {Pilot::classic, Pilot::ace, Pilot::manual}) {
            Scenario scenario = built_in_scenario(game.room_for_ships > 0 ? "traffic" : "side", {&game, pilot, 600});
            scenario.handovers = {{200, Pilot::manual}, {300, Pilot::ace}, {400, Pilot::classic}};
            const Verdict verdict = verified(trace_of(scenario));
            EXPECT_FALSE(verdict.mismatch) << game.name << ' ' << name(pilot);
            EXPECT_EQ(verdict.ticks, fly(scenario).ticks);
        }
    }
}

TEST(Verify, AcceptsBareLinesWithOrWithoutAScenario) {
    const std::string bare = std::regex_replace(trace_of(built_in_scenario("side", {find_game("c64"), {}, 50})),
                                                std::regex(R"("phase":"\w+",)"), "");
    EXPECT_THAT(verified(bare), passes(50));
    const std::string headless = bare.substr(bare.find('\n'));
    EXPECT_THAT(verified(headless, {.game = find_game("c64")}), passes(49));
    EXPECT_TRUE(verified(headless).mismatch);
}

TEST(Verify, FollowsOneFlightAfterAnother) {
    EXPECT_THAT(verified(short_trace("side", 5) + short_trace("arrival", 6)), passes(11));
}

TEST(Verify, FindsAnyOneChangedNumber) {
    const std::string trace = short_trace("traffic", 3);
    const std::string line = lines_of(trace)[2];
    const std::regex number(R"(-?\d+(\.0)?)");
    int changed = 0;
    for (std::sregex_iterator match(line.begin(), line.end(), number), end; match != end; ++match, ++changed) {
        for (const int change : {1, 9'000'000}) {
            std::string wrong = line;
            wrong.replace(match->position(), match->length(), std::to_string(std::stoi(match->str()) + change));
            const auto mismatch = verified(replaced(trace, line, wrong)).mismatch;
            ASSERT_TRUE(mismatch) << wrong;
            EXPECT_EQ(mismatch->tick, 1);
            EXPECT_EQ(mismatch->line, 3);
        }
    }
    EXPECT_GT(changed, 80);
}

TEST(Verify, NamesTheFieldThePhaseAndBothValues) {
    Scenario scenario = built_in_scenario("side", {.max_ticks = 1});
    Flight flight(scenario);
    const Tick tick = flight.advance();
    State wrong = flight.state();
    wrong.station->pitch = -Signed(0);
    std::string trace = to_json(scenario) + '\n';
    append_trace_line(trace, tick, wrong);

    const Mismatch mismatch = verified(trace).mismatch.value();
    EXPECT_EQ(mismatch.phase, Phase::to_docking_point);
    EXPECT_THAT(mismatch.differences[0], FieldsAre("station.pitch", "0", "-0.0"));
}

TEST(Verify, FindsWhatIsWrongBesideTheNumbers) {
    const std::string trace = short_trace("traffic", 3);
    const std::size_t header = trace.find('\n');
    const auto field_after = [&](const std::string& right, const std::string& wrong) {
        const std::string changed = trace.substr(0, header) + replaced(trace.substr(header), right, wrong);
        return verified(changed).mismatch.value().differences[0].field;
    };
    EXPECT_EQ(field_after("to_docking_point", "run_in"), "phase");
    EXPECT_EQ(field_after("to_docking_point", "cruise"), "phase");
    EXPECT_EQ(field_after("\"hostile\":false", "\"hostile\":true"), "station.hostile");
    EXPECT_EQ(field_after("\"flying\"", "\"docked\""), "traffic[0].fate");
    EXPECT_EQ(field_after("\"keys\":[]", "\"keys\":[\"cancel\"]"), "player.autopilot");
    EXPECT_EQ(field_after(lines_of(trace)[2], ""), "tick");
}

TEST(Verify, FindsATickAfterTheEnd) {
    const Scenario scenario = built_in_scenario("front");
    const Result result = fly(scenario);
    std::string trace = trace_of(scenario);
    trace.erase(trace.rfind("{\"tick\""));
    append_trace_line(trace, {.number = result.ticks, .phase = {}, .keys = {}, .step = {}}, result.last);
    EXPECT_THAT(verified(trace).mismatch.value().differences[0], FieldsAre("outcome", "docked", "a completed tick"));
}

TEST(Verify, FindsARemakeThatEndsEarlyLateOrOtherwise) {
    const std::string trace = trace_of(built_in_scenario("front"));
    const std::vector<std::string> lines = lines_of(trace);
    EXPECT_EQ(lines.back(), R"({"tick":261,"keys":[],"outcome":"docked"})");
    EXPECT_EQ(verified(trace).endings, 1);
    EXPECT_EQ(verified(replaced(trace, lines.back(), "")).endings, 0);

    const auto wrong = [](const std::string& changed) { return verified(changed).mismatch.value().differences[0]; };
    const auto ends_on_9 = [&](const std::string& outcome) {
        return trace.substr(0, trace.find(lines[10])) + R"({"tick":9,"keys":[],"outcome":")" + outcome + "\"}";
    };
    EXPECT_THAT(wrong(ends_on_9("docked")), FieldsAre("outcome", "a completed tick", "docked"));
    EXPECT_THAT(wrong(ends_on_9("timeout")), FieldsAre("outcome", testing::HasSubstr("100000"), "timeout"));
    EXPECT_THAT(wrong(replaced(trace, "\"docked\"", "\"crashed\"")), FieldsAre("outcome", "docked", "crashed"));
    EXPECT_THAT(wrong(trace + replaced(lines.back(), "261", "262")),
                FieldsAre("tick", testing::HasSubstr("ending"), "262"));
}

TEST(Verify, NamesEveryWrongFieldOfTheFirstWrongTick) {
    const std::string trace = short_trace("side", 3);
    const std::string line = lines_of(trace)[2];
    const std::string wrong = replaced(replaced(replaced(line, "\"energy\":255", "\"energy\":9"), "false}", "true}"),
                                       "to_docking_point", "run_in");
    const Mismatch mismatch = verified(replaced(trace, line, wrong)).mismatch.value();
    EXPECT_THAT(mismatch.differences, testing::ElementsAre(FieldsAre("player.energy", "255", "9"),
                                                           FieldsAre("station.hostile", "false", "true"),
                                                           FieldsAre("phase", "to_docking_point", "run_in")));
}

TEST(Verify, SaysWhichGameAWrongTickFits) {
    const std::string trace = trace_of(built_in_scenario("side", {.game = find_game("c64"), .max_ticks = 3}));
    const Verdict verdict = verify(Source::from_text(trace), {.game = &default_game()});
    EXPECT_THAT(verdict.games_that_fit, testing::ElementsAre("c64"));
    EXPECT_FALSE(verdict.lost_minus_zero);
}

TEST(Verify, RefusesWhatIsNoTrace) {
    const std::string trace = short_trace("side", 2);
    const std::string needs =
        R"(a trace is a scenario, then a line for each tick, such as {"tick": 0, "keys": [], "state": {...}})";
    const std::string header = lines_of(trace)[0] + '\n';
    const std::string state = to_json(built_in_scenario("side").start) + '\n';
    const std::vector nothings = {header, header + state + state, trace + state, state, lines_of(trace)[1]};
    for (const std::string& nothing : nothings)
        EXPECT_THAT(refusal_by([&] { verified(nothing); }), testing::EndsWith(needs)) << nothing;
    EXPECT_EQ(refusal_by([] { verified(""); }), "t:1: there is no tick to check: " + needs);
    EXPECT_THAT(refusal_by([&] { verified(replaced(trace, "\"keys\":[],", "")); }), StartsWith("t:2: keys: "));
    EXPECT_THAT(refusal_by([&] { verified(replaced(trace, "\"tick\":1,", "")); }), StartsWith("t:3: tick: "));
    EXPECT_THAT(refusal_by([&] { verified(trace.substr(0, trace.size() - 9)); }), testing::HasSubstr("cut off"));
}

}  // namespace
}  // namespace dockit::test
