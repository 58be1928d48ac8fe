#include <cmath>
#include <functional>

#include "c/c_values.hpp"
#include "support/recordings.hpp"

namespace dockit {
namespace {

using testing::HasSubstr;

State start_of(std::string_view built_in) { return built_in_scenario(built_in).start; }

void expect_same(const dockit_check& found, const Check& expected) {
    EXPECT_EQ(found.value, expected.value.value());
    EXPECT_EQ(found.limit, expected.limit);
    EXPECT_EQ(found.holds, expected.holds);
}

void expect_same(const dockit_decision& found, const Decision& expected) {
    EXPECT_EQ(dockit_phase_name(found.phase), name(expected.phase));
    EXPECT_EQ(found.speed, expected.wishes.speed);
    EXPECT_EQ(found.acceleration, expected.wishes.acceleration);
    EXPECT_EQ(found.roll, expected.wishes.roll.value());
    EXPECT_EQ(found.pitch, expected.wishes.pitch.value());
    EXPECT_EQ(found.target.y, expected.target.y.value());
    expect_same(found.in_cone, expected.in_cone);
    expect_same(found.level, expected.level);
}

TEST(Step, MatchesEveryRecordedStep) {
    for (const std::string& version : recordings::versions()) {
        const dockit_rules* rules = c_game(version.c_str());
        for (const auto& recorded : recordings::steps(version)) {
            dockit_state state = c_state(recorded.before, rules);
            dockit_tick tick;
            ASSERT_EQ(dockit_step(&state, recorded.keys.bits(), rules, &tick, nullptr), DOCKIT_OK);
            ASSERT_EQ(dockit_outcome_name(tick.outcome), name(recorded.outcome));
            ASSERT_EQ(json_of(state, rules), to_json(recorded.after)) << version;
        }
    }
}

TEST(Step, RefusesABadStateByFieldAndLeavesItAlone) {
    const std::vector<std::pair<std::string, std::function<void(dockit_state&)>>> faults = {
        {"planet.position[1]: 0.5 is not a whole", [](auto& s) { s.planet.position.y = 0.5; }},
        {"station.roll: nan is not a whole", [](auto& s) { s.station.roll = NAN; }},
        {"ships[1].nose[2]: -inf is out of range", [](auto& s) { s.ships[1].body.nose.z = -INFINITY; }},
        {"player.speed: 41 is out of range", [](auto& s) { s.player.speed = 41; }},
        {"player.autopilot: 2 is not a flag", [](auto& s) { s.player.autopilot = 2; }},
        {"planet.roof: this axis is 0 long", [](auto& s) { s.planet.roof = {}; }},
        {"ship_count: 19 is out of range", [](auto& s) { s.ship_count = 19; }},
        {"ship_count: -1 is out of range", [](auto& s) { s.ship_count = -1; }}};
    for (const auto& [message, spoil] : faults) {
        dockit_state state = c_state(start_of("traffic"));
        const int counter = state.counter;
        spoil(state);
        dockit_tick tick;
        dockit_error error;
        ASSERT_EQ(dockit_step(&state, 0, c_game(), &tick, &error), DOCKIT_BAD_INPUT) << message;
        EXPECT_THAT(error.message, HasSubstr(message));
        EXPECT_EQ(state.counter, counter);
    }
}

TEST(Step, RefusesUnknownKeysAndNullPointers) {
    dockit_state state = c_state(start_of("front"));
    dockit_tick tick;
    dockit_error error;
    EXPECT_EQ(dockit_step(&state, 512, c_game(), &tick, nullptr), DOCKIT_BAD_INPUT);
    EXPECT_EQ(dockit_step(&state, -1, c_game(), &tick, nullptr), DOCKIT_BAD_INPUT);
    EXPECT_EQ(dockit_step(nullptr, 0, c_game(), &tick, nullptr), DOCKIT_NULL_POINTER);
    EXPECT_EQ(dockit_step(&state, 0, c_game(), nullptr, nullptr), DOCKIT_NULL_POINTER);
    EXPECT_EQ(dockit_step(&state, 0, nullptr, &tick, &error), DOCKIT_NULL_POINTER);
    EXPECT_STREQ(error.message, "rules is null");
    EXPECT_EQ(json_of(state), to_json(start_of("front")));
}

TEST(Decide, IsTheLibrarysForThePlayerAndEachShip) {
    const State state = start_of("traffic");
    const dockit_state c = c_state(state);
    dockit_decision decision;
    ASSERT_EQ(dockit_decide(&c, c_game(), &decision, nullptr), DOCKIT_OK);
    expect_same(decision, decide(state, default_game()));
    for (int ship = 0; ship < c.ship_count; ++ship) {
        ASSERT_EQ(dockit_decide_for_ship(&c, ship, c_game(), &decision, nullptr), DOCKIT_OK);
        expect_same(decision, decide(state, state.ships[ship], default_game()));
    }
    EXPECT_EQ(dockit_decide_for_ship(&c, c.ship_count, c_game(), &decision, nullptr), DOCKIT_BAD_INPUT);
}

TEST(SafeZone, GivesTheStationThatAppears) {
    Flight flight(built_in_scenario("approach"));
    dockit_zone zone;
    const dockit_state outside = c_state(flight.state());
    ASSERT_EQ(dockit_safe_zone(&outside.planet, c_game(), &zone, nullptr), DOCKIT_OK);
    EXPECT_FALSE(zone.inside);

    while (!flight.state().station) flight.advance();
    const dockit_state inside = c_state(flight.state());
    ASSERT_EQ(dockit_safe_zone(&inside.planet, c_game(), &zone, nullptr), DOCKIT_OK);
    EXPECT_TRUE(zone.inside);
    EXPECT_EQ(zone.station.position.z, inside.station.position.z);
    EXPECT_EQ(zone.station.nose.x, inside.station.nose.x);
}

TEST(DockingTest, NamesTheConditionThatFailsAndNeedsAStation) {
    dockit_docking docking;
    dockit_state state = c_state(scenario_at({.distance = 200, .slot_roll = 60}).start);
    ASSERT_EQ(dockit_docking_test(&state, c_game(), &docking, nullptr), DOCKIT_OK);
    EXPECT_FALSE(docking.passes);
    EXPECT_TRUE(docking.slot_faced.holds);
    EXPECT_FALSE(docking.slot_level.holds);
    state.has_station = 0;
    EXPECT_EQ(dockit_docking_test(&state, c_game(), &docking, nullptr), DOCKIT_BAD_INPUT);
}

TEST(Surroundings, MayHoldFractionsAndNothingElse) {
    dockit_surroundings around = {{0.2, -0.3, 5119.7}, {0, 0, -24575.9}, {24576, 0, 0}, {0, 0, -40000}, 1, 12, 0, 0};
    dockit_decision decision;
    ASSERT_EQ(dockit_decide_from(&around, c_game(), &decision, nullptr), DOCKIT_OK);
    EXPECT_EQ(decision.phase, DOCKIT_PHASE_RUN_IN);
    EXPECT_EQ(decision.far_away.value, 5120);
    dockit_docking docking;
    ASSERT_EQ(dockit_docking_test_from(&around, c_game(), &docking, nullptr), DOCKIT_OK);
    EXPECT_TRUE(docking.passes);

    dockit_error error;
    around.station_roof = {1, 0, 0};
    ASSERT_EQ(dockit_decide_from(&around, c_game(), &decision, &error), DOCKIT_BAD_INPUT);
    EXPECT_THAT(error.message, HasSubstr("about 24576 long"));
    around.has_station = 0;
    EXPECT_EQ(dockit_docking_test_from(&around, c_game(), &docking, nullptr), DOCKIT_BAD_INPUT);
}

TEST(Rules, ACopyIsTunedAndTheGamesOwnAreNot) {
    dockit_rules* copy = nullptr;
    ASSERT_EQ(dockit_rules_copy(c_game(), &copy, nullptr), DOCKIT_OK);
    EXPECT_EQ(dockit_rules_set(copy, "avoid_station", 1, nullptr), DOCKIT_OK);
    EXPECT_EQ(dockit_rules_set(copy, "docking_point", 7, nullptr), DOCKIT_BAD_INPUT);
    EXPECT_EQ(dockit_rules_set(const_cast<dockit_rules*>(c_game()), "sights", 7, nullptr), DOCKIT_BAD_INPUT);
    std::int32_t value = 0;
    EXPECT_EQ(dockit_rules_get(copy, "docking_point", &value, nullptr), DOCKIT_OK);
    EXPECT_EQ(value, 8);

    const dockit_state state = c_state(scenario_at({.distance = 1500, .off_axis = 170}).start);
    dockit_decision decision;
    ASSERT_EQ(dockit_decide(&state, copy, &decision, nullptr), DOCKIT_OK);
    EXPECT_TRUE(decision.goes_round);
    dockit_rules_free(copy);
}

TEST(StateJson, TheLongestFitsTheStatedSizeAndAShortBufferIsLeftAlone) {
    const Body body = {{-57599, -57599, -57599},
                       {-16384, -16384, -10000},
                       {-16384, 16384, -1000},
                       {-10000, -10000, 24000},
                       -127,
                       -127};
    State state = {.planet = body, .station = Station{body}};
    for (int i = 0; i < max_ships; ++i) state.ships.push_back({body, 63, -63, 63});
    EXPECT_LT(to_json(state).size(), DOCKIT_STATE_JSON_SIZE / 2);

    const dockit_state front = c_state(start_of("front"));
    std::string json(json_of(front).size(), 'x');
    EXPECT_EQ(dockit_state_write(&front, c_game(), json.data(), json.size(), nullptr), DOCKIT_BUFFER_TOO_SMALL);
    EXPECT_THAT(json, testing::Each('x'));
}

TEST(Names, FollowTheConstantsAndEndInNull) {
    EXPECT_STREQ(dockit_outcome_name(DOCKIT_HIT_PLANET), "hit_planet");
    EXPECT_STREQ(dockit_phase_name(DOCKIT_PHASE_TURN_AWAY), "turn_away");
    EXPECT_STREQ(dockit_phase_name(DOCKIT_PHASE_ACE + int{ACE_PHASE_ENTER}), ace_phase_name(ACE_PHASE_ENTER));
    EXPECT_EQ(Keys::from_bits(DOCKIT_KEY_ROLL_RIGHT | DOCKIT_KEY_JUMP), (Keys{Key::roll_right, Key::jump}));
    EXPECT_STREQ(dockit_game_name(8), "article");
    EXPECT_EQ(dockit_game_name(9), nullptr);
    EXPECT_EQ(dockit_cause_name(-1), nullptr);
}

}  // namespace
}  // namespace dockit
