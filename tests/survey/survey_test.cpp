#include "dockit/survey.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <cmath>
#include <condition_variable>
#include <future>
#include <set>
#include <thread>

#ifdef DOCKIT_THREADS
#include <tbb/global_control.h>
#endif

namespace dockit {
namespace {

Tally one_at_a_time(const Plan& plan, FlightRange flights) {
    Tally tally;
    for (std::uint64_t i = flights.first; i < flights.first + flights.count; ++i) tally.add(i, fly(draw(plan, i)));
    return tally;
}

TEST(Survey, HasOneResultAcrossTargetsAndSplitRanges) {
    const Plan plan = {.population = Population::close, .seed = 6, .max_ticks = 600};
    const Tally whole = one_at_a_time(plan, {0, 3000});
    EXPECT_GT(whole.count(Outcome::crashed), 0U);
    for (const std::string_view target : simd_targets())
        EXPECT_TRUE(survey(plan, {0, 3000}, {.threads = 1, .target = target}) == whole) << target;

    Tally parts = survey(plan, {1701, 1299});
    parts += survey(plan, {0, 1});
    parts += survey(plan, {1, 1700});
    EXPECT_TRUE(parts == whole);
}

#ifdef DOCKIT_THREADS
TEST(Survey, HasTheSameResultOnTwoThreads) {
    const tbb::global_control even_on_one_core(tbb::global_control::max_allowed_parallelism, 2);
    std::mutex mutex;
    std::condition_variable arrived;
    std::set<std::thread::id> threads;
    // The first thread waits in its first flight until a second is flying too. The time limit only ends a failing test.
    const auto meet = [&] {
        std::unique_lock lock(mutex);
        threads.insert(std::this_thread::get_id());
        arrived.notify_all();
        return !arrived.wait_for(lock, std::chrono::minutes(1), [&] { return threads.size() >= 2; });
    };
    const Plan plan = {.population = Population::close, .seed = 6, .max_ticks = 600};
    const Tally shared = survey(plan, {0, 5000}, {.threads = 2, .should_stop = meet});
    EXPECT_EQ(threads.size(), 2U);
    EXPECT_TRUE(shared == survey(plan, {0, 5000}, {.threads = 1}));
}
#endif

/// This is the test for ThreadSanitizer, which cannot see the locks inside a packaged oneTBB.
TEST(Survey, SharesNothingBetweenCallersThreads) {
    for (const Pilot pilot : {Pilot::classic, Pilot::ace}) {
        const Plan plan = {.population = Population::close, .pilot = pilot, .max_ticks = 600};
        const auto part = [&](std::uint64_t first) { return survey(plan, {first, 100}, {.threads = 1}); };
        std::future<Tally> first = std::async(std::launch::async, part, 0);
        std::future<Tally> second = std::async(std::launch::async, part, 100);
        Tally parts = first.get();
        parts += second.get();
        EXPECT_TRUE(parts == survey(plan, {0, 200}, {.threads = 1}));
    }
}

TEST(Survey, EqualsSingleFlightsInEveryGameAndPopulation) {
    for (const Rules& game : games()) {
        for (const Population population :
             {Population::near, Population::close, Population::far, Population::arrival}) {
            const Plan plan = {.population = population, .seed = 7, .game = &game, .max_ticks = 4000};
            EXPECT_TRUE(survey(plan, {0, 12}) == one_at_a_time(plan, {0, 12})) << game.name << ' ' << name(population);
        }
    }
}

TEST(Survey, FliesAgainAFlightThatLosesItsStation) {
    // Real flights hardly ever do, so these rules turn the ship away from the station for good.
    Rules runaway = default_game();
    runaway.turns_away = true;
    runaway.min_approach = 0;
    runaway.min_refine_range = 255;
    const Plan wandering = {
        .seed = 8, .game = &runaway, .max_ticks = 25'000, .distance = Range{44'000, 45'000}, .angle = Range{60, 85}};

    int dropped = 0;
    for (int i = 0; i < 8; ++i) {
        for (Flight flight(draw(wandering, i)); !flight.over();)
            dropped += flight.advance().step.station_dropped ? 1 : 0;
    }
    ASSERT_GT(dropped, 0);
    EXPECT_TRUE(survey(wandering, {0, 8}) == one_at_a_time(wandering, {0, 8}));
}

/// The published record is of 200,000 flights from a model that matches the recordings.
TEST(Survey, AgreesWithTheDiscVersionsRecord) {
    const Tally tally = survey({.seed = 9, .max_ticks = 20'000}, {0, 20'000});
    const auto expect_share = [&](std::uint64_t count, double percent) {
        const double expected = percent / 100 * static_cast<double>(tally.flights);
        EXPECT_NEAR(static_cast<double>(count), expected, 4 * std::sqrt(expected));
    };
    expect_share(tally.scraped, 11.06);
    expect_share(tally.count(Outcome::crashed), 2.69);
    expect_share(tally.count(Outcome::timeout), 0.43);
    EXPECT_NEAR(tally.percentile(50).value(), 1576, 30);
    EXPECT_NEAR(tally.percentile(95).value(), 5164, 250);
}

TEST(Survey, GivesRowsInOrderAndStopsAtAnUnbrokenRun) {
    const Plan plan = {.population = Population::close, .max_ticks = 500};
    std::vector<Row> rows;
    std::atomic<bool> enough = false;
    const Tally partial =
        survey(plan, {10, 1'000'000'000},
               {.on_rows = [&](std::span<const Row> run) { rows.insert(rows.end(), run.begin(), run.end()); },
                .on_progress = [&](const Tally&) { enough = true; },
                .should_stop = [&] { return enough.load(); }});
    ASSERT_GT(partial.flights, 0U);
    ASSERT_EQ(rows.size(), partial.flights);
    EXPECT_TRUE(partial == survey(plan, {10, partial.flights}));
    for (std::size_t i = 0; i < rows.size(); ++i) ASSERT_EQ(rows[i].flight, 10 + i);
    EXPECT_EQ(rows[5].ticks, fly(draw(plan, 15)).ticks);
    EXPECT_TRUE(rows[5].origin == origin_of(draw(plan, 15).start));
}

TEST(Tally, HasPercentilesAndIntervals) {
    Tally tally;
    EXPECT_FALSE(tally.percentile(50));
    for (int i = 1; i <= 20; ++i) tally.add(i, {.outcome = Outcome::docked, .ticks = 10 * i, .last = {}});
    EXPECT_EQ(tally.percentile(50), 100);
    EXPECT_EQ(tally.percentile(95), 190);
    EXPECT_NEAR(interval95(10, 100).low, 0.0552, 1e-4);
    EXPECT_NEAR(interval95(10, 100).high, 0.1744, 1e-4);
    EXPECT_EQ(interval95(0, 100).low, 0);
}

}  // namespace
}  // namespace dockit
