#include <gtest/gtest.h>

#include "dockit/batch.hpp"
#include "support/random_states.hpp"
#include "support/recordings.hpp"

namespace dockit {
namespace {

using recordings::RecordedStep;

void expect_on_every_target(const std::vector<RecordedStep>& steps, const Rules& rules) {
    for (const std::string_view target : simd_targets()) {
        Batch batch(rules, steps.size(), target);
        std::vector<Keys> keys;
        for (const RecordedStep& recorded : steps) {
            batch.set(keys.size(), recorded.before);
            keys.push_back(recorded.keys);
        }
        std::vector<LaneStep> reports(steps.size());
        batch.step(keys, reports);
        for (std::size_t i = 0; i < steps.size(); ++i) {
            State state;
            batch.get(i, state);
            ASSERT_EQ(state, steps[i].after) << rules.name << " on " << target << ", from" << steps[i].before;
            ASSERT_EQ(reports[i].outcome, steps[i].outcome) << rules.name << " on " << target;
        }
    }
}

class Steps : public testing::TestWithParam<std::string> {};

TEST_P(Steps, MatchAsOneFlight) {
    const std::vector<RecordedStep> steps = recordings::steps(GetParam());
    ASSERT_GE(steps.size(), 900U);
    for (const RecordedStep& recorded : steps) {
        State state = recorded.before;
        ASSERT_EQ(step(state, recorded.keys, *find_game(GetParam())).outcome, recorded.outcome) << recorded.before;
        ASSERT_EQ(state, recorded.after) << "keys " << recorded.keys.bits() << ", from" << recorded.before;
    }
}

TEST_P(Steps, MatchOnEveryTarget) {
    std::vector<RecordedStep> steps = recordings::steps(GetParam());
    std::erase_if(steps, [](const RecordedStep& recorded) { return !recorded.before.ships.empty(); });
    ASSERT_GE(steps.size(), 500U);
    expect_on_every_target(steps, *find_game(GetParam()));
}

INSTANTIATE_TEST_SUITE_P(Recorded, Steps, testing::ValuesIn(recordings::versions()),
                         [](const auto& test) { return test.param; });

TEST(Lanes, EqualTheSingleFlightFromAnyState) {
    std::mt19937 random(1);
    for (const Rules& rules : games()) {
        std::vector<RecordedStep> steps(8000);
        for (auto& [before, keys, outcome, after] : steps) {
            after = before = wild_state(random, rules);
            keys = random_keys(random);
            outcome = step(after, keys, rules).outcome;
        }
        expect_on_every_target(steps, rules);
    }
}

TEST(Batch, RefusesTrafficAndStrayIndices) {
    Batch batch(default_game(), 3);
    EXPECT_THROW(batch.set(0, built_in("traffic")->start), std::invalid_argument);
    EXPECT_THROW(batch.set(3, {}), std::out_of_range);
    EXPECT_THROW(Batch(default_game(), 3, "mmx"), std::invalid_argument);
}

}  // namespace
}  // namespace dockit
