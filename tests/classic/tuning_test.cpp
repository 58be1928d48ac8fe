#include "dockit/tuning.hpp"

#include <gmock/gmock.h>

#include <random>

#include "classic/geometry.hpp"
#include "dockit/choice.hpp"
#include "support/recordings.hpp"

namespace dockit {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string refusal_of(std::string_view name, double value) {
    try {
        Tuning().set(name, value);
    } catch (const InputError& error) {
        return error.cause();
    }
    return "accepted";
}

TEST(Tuning, RefusesWhatAConstantCannotBe) {
    EXPECT_THAT(refusal_of("docking_pont", 8), HasSubstr("did you mean \"docking_point\""));
    EXPECT_EQ(refusal_of("docking_point", 19), "docking_point cannot be 19: it must be an even number from 2 to 64");
    EXPECT_THAT(refusal_of("sights", 6.5), HasSubstr("a whole number from 1 to 48"));
    EXPECT_THAT(refusal_of("sights", std::nan("")), HasSubstr("from 1 to 48"));
    EXPECT_THAT(refusal_of("avoid_station", 2), HasSubstr("0 or 1"));
}

TEST(Tuning, IsOneValueInAnyOrderOfSetting) {
    Tuning tuning = {{"SPEED_CAP", 30}, {"sights", 4}};
    tuning.merge({{"speed_cap", 39}, {"min_approach", 20}});
    EXPECT_EQ(tuning, (Tuning{{"min_approach", 20}, {"sights", 4}, {"speed_cap", 39}}));
    EXPECT_EQ(tuning.begin()->constant->name, "min_approach");
    EXPECT_EQ(tuning.get("dead_zone"), std::nullopt);
    EXPECT_EQ(Tuning::between(default_game(), tuning.applied_to(default_game())), tuning);
    EXPECT_LT((Tuning{{"min_approach", 20}}), tuning);
    EXPECT_GT((Tuning{{"min_approach", 21}}), tuning);
}

TEST(Tuning, EveryGamesOwnValuesAreInRange) {
    for (const Rules& game : games()) {
        for (const Constant& constant : constants())
            EXPECT_EQ(refusal_of(constant.name, game.*constant.field), "accepted");
        EXPECT_EQ(game.avoid_station, 0);
    }
}

TEST(Pokes, AreTheBytesOfThePatchedProgram) {
    const auto bytes = [](const Tuning& tuning) { return pokes(default_game(), tuning); };
    EXPECT_THAT(bytes({{"docking_point", 24}}),
                ElementsAre(Poke{0x23A0, 0x88}, Poke{0x23A1, 0xD0}, Poke{0x23A2, 0xFA}));
    EXPECT_EQ(bytes({{"docking_point", 12}}).at(0), (Poke{0x239E, 0x73}));
    EXPECT_THAT(bytes({{"min_facing", 29}, {"sights", 7}, {"speed_cap", 39}, {"well_behind", 10}}),
                ElementsAre(Poke{0x2328, 138}, Poke{0x237F, 157}, Poke{0x23CC, 14}, Poke{0x23DB, 14}, Poke{0x44DE, 39},
                            Poke{0x44E2, 39}));
    EXPECT_THAT(bytes({{"docking_point", 8}, {"crawl_speed", 1}}), ElementsAre());
    EXPECT_THROW(bytes({{"docking_point", 20}}), InputError);
    EXPECT_THROW(bytes({{"avoid_station", 1}}), InputError);
    EXPECT_THROW(pokes(*find_game("c64"), {}), InputError);
}

TEST(AvoidStation, GoesRoundFromRightBehindInEveryGameThatFlies) {
    for (const char* game : {"disc", "6502sp", "master", "c64", "apple"}) {
        int untouched_hits = 0;
        for (int distance = 2500; distance <= 9000; distance += 500) {
            const Place place = {.distance = 1.0 * distance, .off_axis = 180, .slot_roll = distance / 100.0};
            const auto hits_hull = [&](const Tuning& tuning) {
                const Cause cause =
                    fly(scenario_at(place, {.game = find_game(game), .max_ticks = 4000, .tuning = tuning})).cause;
                return cause == Cause::back_of_station || cause == Cause::side_of_station;
            };
            untouched_hits += hits_hull({}) ? 1 : 0;
            EXPECT_FALSE(hits_hull({{"avoid_station", 1}})) << game << ' ' << distance;
        }
        EXPECT_GT(untouched_hits, 0) << game;
    }
}

TEST(AvoidStation, ChangesOnlyBlockedDecisionsAndNeverAimsInward) {
    const Rules avoiding = Tuning{{"avoid_station", 1}}.applied_to(default_game());
    const Plan plan = {.population = Population::close};
    int blocked = 0;
    for (int i = 0; i < 5000; ++i) {
        const State state = draw(plan, i).start;
        const Decision usual = decide(state, default_game());
        const Decision ours = decide(state, avoiding);
        ASSERT_FALSE(usual.blocked.holds);
        ASSERT_EQ(ours.phase, usual.phase);
        if (!ours.blocked.holds) {
            ASSERT_EQ(ours.target, usual.target);
        } else if (origin_of(state).angle < 170) {
            ++blocked;
            ASSERT_GT(geometry::degrees_between(geometry::real(ours.target), geometry::real(state.station->position)),
                      75);
        }
    }
    EXPECT_GT(blocked, 2000);
}

TEST(Lanes, EqualTheSingleFlightUnderAnyTuning) {
    std::mt19937 random(13);
    std::vector<Scenario> scenarios;
    for (int i = 0; i < 90; ++i) {
        Plan plan = {.population = Population::close, .game = &games()[i % games().size()], .max_ticks = 300};
        for (const Constant& c : constants())
            plan.tuning.set(c.name, c.low + c.step * static_cast<int>(random() % ((c.high - c.low) / c.step + 1)));
        for (int flight = 0; flight < 8; ++flight) scenarios.push_back(draw(plan, 8 * i + flight));
    }
    for (const std::string_view target : simd_targets()) {
        const std::vector<Result> on_lanes = fly(scenarios, target);
        for (std::size_t i = 0; i < scenarios.size(); ++i)
            ASSERT_TRUE(on_lanes[i] == fly(scenarios[i])) << target << ' ' << i;
    }
}

}  // namespace
}  // namespace dockit
