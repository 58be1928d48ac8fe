#include "cockpit/readings.hpp"

#include <gtest/gtest.h>

#include <set>

#include "dockit/format.hpp"

namespace dockit::cockpit {
namespace {

/// Where a reader of the manual's tree ends up, given only the seven answers.
Phase follow_answers(const std::vector<Reading>& tree, const Rules& rules) {
    const auto yes = [&](std::size_t question) { return tree.at(question).yes; };
    if (!yes(0)) return Phase::to_planet;
    if (!yes(1)) return Phase::to_docking_point;
    if (!yes(2) && !yes(3)) return rules.turns_away ? Phase::turn_away : Phase::face_station;
    if (!yes(4)) return Phase::centre_roll;
    if (!yes(5)) return Phase::centre_pitch;
    return yes(6) ? Phase::run_in : Phase::wait_for_slot;
}

TEST(Readings, TheAnswersLeadToThePhaseThatWasFlown) {
    std::set<Phase> seen;
    for (const BuiltIn& built_in : built_ins()) {
        Flight flight(built_in_scenario(built_in.name, {.max_ticks = 3000}));
        while (!flight.over()) {
            const bool has_station = flight.state().station.has_value();
            const std::optional<Decision> decision = flight.advance().step.decision;
            if (!decision) continue;
            ASSERT_EQ(follow_answers(decision_tree(*decision, has_station, flight.rules()), flight.rules()),
                      decision->phase);
            seen.insert(decision->phase);
        }
    }
    EXPECT_EQ(seen.size(), names<Phase>.size() - 1);
}

TEST(Readings, GiveTheDockingTestsMarginsInDegrees) {
    const Scenario scenario = scenario_at({.distance = 1000, .off_axis = 10, .slot_roll = 41});
    const auto conditions = docking_conditions(docking_test(scenario.start, *scenario.game), *scenario.game);
    EXPECT_EQ(conditions[0].comparison, "10° ≤ 26°");
    EXPECT_EQ(conditions[0].margin, "16° to spare");
    EXPECT_FALSE(conditions[1].yes);
    EXPECT_TRUE(conditions[1].comparison.ends_with("° > 34°")) << conditions[1].comparison;
}

TEST(Readings, OfTheSafeZoneAllHoldOnlyInsideIt) {
    Flight flight(built_in_scenario("approach"));
    int inside = 0;
    for (; !flight.state().station; flight.advance()) {
        const ZoneTest zone = safe_zone(flight.state().planet, flight.rules());
        const std::vector<Reading> conditions = zone_conditions(zone);
        const bool all = std::all_of(conditions.begin(), conditions.end(), [](const Reading& r) { return r.yes; });
        ASSERT_EQ(all, zone.station.has_value());
        inside += all ? 1 : 0;
    }
    EXPECT_GT(inside, 0);
}

}  // namespace
}  // namespace dockit::cockpit
