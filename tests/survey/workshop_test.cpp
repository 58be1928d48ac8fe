#include "dockit/workshop.hpp"

#include <gmock/gmock.h>

namespace dockit {
namespace {

using testing::ElementsAre;

Search quick_search() {
    return {.plan = {.population = Population::close, .seed = 3, .max_ticks = 1500}, .changes = 2, .effort = 0.01};
}

TEST(Sweep, HasAPlanForEachPairOfValues) {
    EXPECT_THAT(Variation("docking_point", Range{8, 14}).values, ElementsAre(8, 10, 12, 14));
    EXPECT_THAT(Variation("direction_shift").values, ElementsAre(9, 10));
    const std::array variations = {Variation("speed_cap", Range{10, 35}, 10), Variation("avoid_station")};
    const std::vector<Plan> plans = sweep({.seed = 4, .tuning = {{"sights", 5}}}, variations);
    ASSERT_EQ(plans.size(), 6U);
    EXPECT_EQ(plans[3].tuning, (Tuning{{"sights", 5}, {"speed_cap", 20}, {"avoid_station", 1}}));
    EXPECT_EQ(draw(plans[0], 7).start, draw(plans[5], 7).start);
}

TEST(Sweep, RefusesWhatCannotBeSwept) {
    EXPECT_THROW(Variation("docking_point", Range{7, 14}), InputError);
    EXPECT_THROW(Variation("docking_point", Range{8, 14}, 3), InputError);
    EXPECT_THROW(Variation("sights", Range{9, 3}), InputError);
    const std::array cone = {Variation("min_approach")};
    EXPECT_THROW(sweep({.approach_cone = 20}, cone), InputError);
    EXPECT_THROW(sweep({.tuning = {{"min_approach", 3}}}, cone), InputError);
    EXPECT_THROW(sweep({.game = find_game("cassette")}, cone), InputError);
    EXPECT_THROW(sweep({.pilot = Pilot::ace}, cone), InputError);
    EXPECT_THROW(sweep({}, std::array{Variation("min_refine_range"), Variation("sights")}), InputError);
}

TEST(Search, FindsABetterTuningAndTheSameOneOnAnyThreads) {
    const Search search = quick_search();
    std::vector<double> shares;
    const SearchProgress found =
        tune(search, {.threads = 1}, [&](const SearchProgress& now) { shares.push_back(now.share); });
    EXPECT_TRUE(std::is_sorted(shares.begin(), shares.end()));
    EXPECT_EQ(shares.back(), 1);
    EXPECT_LE(found.best.size(), 2U);
    const auto cost = [&](const Tuning& tuning) {
        return search.objective.cost(survey(with_only(search.plan, tuning), {0, 5000}));
    };
    EXPECT_LT(cost(found.best), 0.8 * cost({}));

    const SearchProgress again = tune(search, {.threads = 2});
    EXPECT_EQ(again.best, found.best);
    EXPECT_EQ(again.flights, found.flights);
}

TEST(Search, KeepsThePlansOwnChangesAndToWhatCanBePoked) {
    Search search = quick_search();
    search.plan.approach_cone = 30;
    search.plan.tuning = {{"speed_cap", 22}, {"sights", 9}};
    search.changes.reset();
    search.pokes_only = true;
    const Tuning best = tune(search).best;
    EXPECT_EQ(best.get("min_approach"), 31);
    EXPECT_EQ(best.get("sights"), 9);
    EXPECT_EQ(best.get("speed_cap"), std::nullopt);
    EXPECT_GT(pokes(default_game(), best).size(), 3U);

    search.plan.tuning.set("crawl_speed", 2);
    EXPECT_THROW(tune(search), InputError);
}

TEST(Objective, ChargesEachKindOfEnding) {
    Tally tally;
    tally.add(0, {.outcome = Outcome::docked, .ticks = 100, .last = {}, .through_slot = true});
    tally.add(1, {.outcome = Outcome::docked, .ticks = 200, .scrapes = 3, .last = {}});
    tally.add(2, {.outcome = Outcome::docked, .ticks = 300, .last = {}});
    tally.add(3, {.outcome = Outcome::timeout, .ticks = 400, .last = {}, .cause = Cause::stall});
    EXPECT_EQ((Objective{.failure_cost = 4000, .scrape_cost = 40, .hull_cost = 2}.cost(tally)), 250 + 1000 + 10 + 1);
}

TEST(Search, StopsWhenAsked) {
    const SearchProgress found = tune({}, {.should_stop = [] { return true; }});
    EXPECT_TRUE(found.stopped);
    EXPECT_TRUE(found.best.empty());
}

TEST(Cures, EachFailsFarLessThanTheUntouchedComputer) {
    const auto failures = [](const Tuning& tuning) {
        return survey({.seed = 11, .max_ticks = 20'000, .tuning = tuning}, {0, 5000}).failed();
    };
    const std::uint64_t untouched = failures({});
    for (const Cure& cure : cures()) EXPECT_LT(2 * failures(cure.tuning), untouched) << cure.name;
}

TEST(Tally, TheMediansIntervalIsOfRanksAroundTheMiddle) {
    Tally tally;
    EXPECT_FALSE(tally.median_interval());
    for (int i = 1; i <= 100; ++i) tally.add(i, {.outcome = Outcome::docked, .ticks = i, .last = {}});
    EXPECT_EQ(tally.median_interval(), (Range{41, 61}));
}

}  // namespace
}  // namespace dockit
