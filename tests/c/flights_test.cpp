#include "c/c_values.hpp"
#include "support/recordings.hpp"

namespace dockit {
namespace {

using testing::HasSubstr;

TEST(Fly, MatchesTheRecordedFlights) {
    for (const auto& recorded : recordings::flights("disc")) {
        dockit_result result;
        ASSERT_EQ(dockit_fly(c_scenario(recorded.scenario).get(), &result, nullptr), DOCKIT_OK);
        EXPECT_EQ(dockit_outcome_name(result.outcome), name(recorded.outcome));
        EXPECT_EQ(result.ticks, recorded.ticks);
        EXPECT_EQ(result.scrapes, recorded.scrapes);
        EXPECT_EQ(json_of(result.last), to_json(recorded.last));
    }
}

TEST(Fly, SteppingTheStartUnderTheScenariosRulesGivesTheSameEnd) {
    const Scenario wide_cone = built_in_scenario("side", {.approach_cone = 69});
    const OwnedScenario scenario = c_scenario(wide_cone);
    dockit_state state;
    const dockit_rules* rules = nullptr;
    ASSERT_EQ(dockit_scenario_start(scenario.get(), &state, &rules, nullptr), DOCKIT_OK);
    dockit_tick tick{};
    while (tick.outcome == DOCKIT_FLYING) ASSERT_EQ(dockit_step(&state, 0, rules, &tick, nullptr), DOCKIT_OK);
    EXPECT_TRUE(tick.touched);
    EXPECT_EQ(json_of(state), to_json(fly(wide_cone).last));
}

TEST(Fly, AScenarioIsTunedByName) {
    const OwnedScenario scenario = c_scenario(built_in_scenario("side", {.approach_cone = 20}));
    ASSERT_EQ(dockit_scenario_set(scenario.get(), "speed_cap", 39, nullptr), DOCKIT_OK);
    EXPECT_EQ(dockit_scenario_set(scenario.get(), "min_approach", 30, nullptr), DOCKIT_BAD_INPUT);
    dockit_result result;
    ASSERT_EQ(dockit_fly(scenario.get(), &result, nullptr), DOCKIT_OK);
    EXPECT_EQ(result.ticks, fly(built_in_scenario("side", {.approach_cone = 20, .tuning = {{"speed_cap", 39}}})).ticks);
}

TEST(Flight, AdvancesWithAceUntilItIsOver) {
    dockit_scenario* scenario = nullptr;
    ASSERT_EQ(dockit_scenario_built_in("Behind", "C64", "ace", &scenario, nullptr), DOCKIT_OK);
    dockit_flight* flight = nullptr;
    ASSERT_EQ(dockit_flight_new(scenario, &flight, nullptr), DOCKIT_OK);
    dockit_scenario_free(scenario);

    dockit_tick tick{};
    while (tick.outcome == DOCKIT_FLYING) ASSERT_EQ(dockit_flight_advance(flight, 0, &tick, nullptr), DOCKIT_OK);
    EXPECT_GE(tick.phase, DOCKIT_PHASE_ACE);
    EXPECT_EQ(dockit_flight_advance(flight, 0, &tick, nullptr), DOCKIT_BAD_INPUT);

    dockit_result result;
    ASSERT_EQ(dockit_flight_result(flight, &result, nullptr), DOCKIT_OK);
    EXPECT_EQ(result.outcome, DOCKIT_DOCKED);
    EXPECT_EQ(result.ticks, fly(built_in_scenario("behind", {find_game("c64"), Pilot::ace})).ticks);
    dockit_flight_free(flight);
}

TEST(Scenario, ABadOneGivesTheReadersMessageAndANullHandle) {
    const std::string json = "{\n\"place\": {\"distanse\": 3000}}";
    dockit_error error;
    auto* scenario = reinterpret_cast<dockit_scenario*>(&error);
    ASSERT_EQ(dockit_scenario_read(json.data(), json.size(), nullptr, nullptr, &scenario, &error), DOCKIT_BAD_INPUT);
    EXPECT_THAT(error.message, HasSubstr("json:2: place.distanse"));
    EXPECT_EQ(scenario, nullptr);

    ASSERT_EQ(dockit_scenario_built_in("front", "dics", nullptr, &scenario, &error), DOCKIT_BAD_INPUT);
    EXPECT_THAT(error.message, HasSubstr("disc"));
    EXPECT_EQ(dockit_scenario_built_in(nullptr, nullptr, nullptr, &scenario, nullptr), DOCKIT_NULL_POINTER);
}

}  // namespace
}  // namespace dockit
