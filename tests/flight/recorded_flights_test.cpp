#include <gtest/gtest.h>

#include "support/recordings.hpp"

namespace dockit {
namespace {

class Flights : public testing::TestWithParam<std::string> {};

TEST_P(Flights, MatchAloneAndOnEveryTarget) {
    std::vector<Scenario> scenarios;
    std::vector<Result> alone;
    for (const auto& [scenario, outcome, ticks, scrapes, last] : recordings::flights(GetParam())) {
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

INSTANTIATE_TEST_SUITE_P(Recorded, Flights, testing::ValuesIn(recordings::versions()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace dockit
