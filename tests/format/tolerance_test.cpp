#include <regex>

#include "format/float_port.hpp"
#include "format/sample.hpp"

namespace dockit::test {
namespace {

using testing::HasSubstr;

Verdict tolerated(const std::string& trace) { return verify(Source::from_text(trace, "t"), {}, Strictness::tolerant); }

std::string flights_of(const PortSettings& settings, int count = 40) {
    std::string traces;
    for (int i = 0; i < count; ++i)
        traces += float_port_trace(draw({.population = Population::close}, i).start, settings);
    return traces;
}

std::string wrong_field(const PortSettings& settings) {
    const Verdict verdict = tolerated(flights_of(settings));
    return verdict.mismatch ? verdict.mismatch->differences[0].field : "none";
}

TEST(Tolerance, PassesAFloatingPointPort) {
    const Verdict verdict = tolerated(flights_of({}));
    ASSERT_FALSE(verdict.mismatch) << verdict.mismatch->line << ' ' << verdict.mismatch->differences[0].field;
    EXPECT_GT(verdict.endings, 20);
    EXPECT_EQ(verdict.leeway.decisions, verdict.ticks + verdict.endings);
    EXPECT_GT(verdict.leeway.excused, 0);
    EXPECT_GT(verdict.leeway.errors.at("station.position").size, 0);
    EXPECT_THAT(verdict.leeway.ignored, testing::ElementsAre("start.fuel", "state.fuel"));
    EXPECT_THAT(refusal_by([] { verify(Source::from_text(flights_of({}, 1))); }),
                HasSubstr("start.fuel: unknown field"));
}

TEST(Tolerance, FailsThatPortWithAnyOneThresholdChanged) {
    EXPECT_EQ(wrong_field({.cone_degrees = 69}), "phase");
    EXPECT_EQ(wrong_field({.cone_degrees = 20}), "phase");
    EXPECT_EQ(wrong_field({.facing_degrees = 28}), "phase");
    EXPECT_EQ(wrong_field({.sights = 9.0 / 96}), "phase");
    EXPECT_EQ(wrong_field({.level_degrees = 31}), "phase");
    EXPECT_EQ(wrong_field({.docking_level_degrees = 5}), "outcome");
    EXPECT_EQ(wrong_field({.climb_sense = -1}), "player.pitch");
    EXPECT_EQ(wrong_field({.units_per_speed = 0.5}), "station.position");
    EXPECT_THAT(wrong_field({.docking_point = 1500}), testing::StartsWith("player."));
    EXPECT_EQ(wrong_field({.speed_cap = 30}), "player.speed");
    EXPECT_EQ(wrong_field({.roll_sense = -1}), "station.position");
}

TEST(Tolerance, PassesEveryGamesOwnTraceWithItsMinusZerosLost) {
    for (const Rules& game : games()) {
        const std::string trace =
            std::regex_replace(trace_of(built_in_scenario("approach", {&game, {}, 900})), std::regex("-0\\.0"), "0");
        const Verdict verdict = tolerated(trace);
        EXPECT_FALSE(verdict.mismatch) << game.name;
        EXPECT_EQ(verdict.endings, 1) << game.name;
    }
    const std::string side = trace_of(built_in_scenario("side", {.max_ticks = 5}));
    EXPECT_TRUE(verify(Source::from_text(std::regex_replace(side, std::regex("-0\\.0"), "0"))).lost_minus_zero);
    EXPECT_FALSE(verify(Source::from_text(replaced(side, "\"counter\":255", "\"counter\":3"))).lost_minus_zero);
}

TEST(Tolerance, FailsAStationThatAppearsOutsideTheZoneOrAnEarlyDocking) {
    Scenario wide = built_in_scenario("approach", {find_game("article")});
    wide.start = built_in_scenario("approach").start;
    EXPECT_EQ(tolerated(replaced(trace_of(wide), "\"article\"", "\"disc\"")).mismatch.value().differences[0].field,
              "station");
    const std::string start = lines_of(trace_of(built_in_scenario("front")))[0];
    EXPECT_EQ(tolerated(start + R"({"tick": 0, "outcome": "docked"})").mismatch.value().differences[0].field,
              "outcome");
    EXPECT_THAT(refusal_by([&] { tolerated(start + R"({"tick": 0, "state": {"ship": 1}})"); }),
                HasSubstr("nothing to check"));
}

}  // namespace
}  // namespace dockit::test
