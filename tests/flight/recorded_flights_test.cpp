#include <gtest/gtest.h>

#include "support/recordings.hpp"

namespace dockit {
namespace {

void expect_alone_and_on_every_target(const std::vector<recordings::RecordedFlight>& recorded) {
    std::vector<Scenario> scenarios;
    std::vector<Result> alone;
    for (const auto& [scenario, outcome, ticks, scrapes, last] : recorded) {
        SCOPED_TRACE(scenario.name);
        const Result result = fly(scenario);
        ASSERT_EQ(name(result.outcome), name(outcome));
        ASSERT_EQ(result.ticks, ticks);
        ASSERT_EQ(result.scrapes, scrapes);
        ASSERT_EQ(result.last, last);
        scenarios.push_back(scenario);
        alone.push_back(result);
    }
    ASSERT_GE(scenarios.size(), 100U);

    for (const std::string_view target : simd_targets()) {
        const std::vector<Result> on_lanes = fly(scenarios, target);
        for (std::size_t i = 0; i < alone.size(); ++i)
            ASSERT_TRUE(on_lanes[i] == alone[i]) << scenarios[i].name << " on " << target;
    }
}

class Flights : public testing::TestWithParam<std::string> {};

TEST_P(Flights, MatchAloneAndOnEveryTarget) { expect_alone_and_on_every_target(recordings::flights(GetParam())); }

TEST(TunedFlights, MatchThePatchedProgramAloneAndOnEveryTarget) {
    const auto recorded = recordings::flights("disc", "tuned");
    ASSERT_EQ(recorded.size(), 300U);
    expect_alone_and_on_every_target(recorded);
}

INSTANTIATE_TEST_SUITE_P(Recorded, Flights, testing::ValuesIn(recordings::versions()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace dockit
