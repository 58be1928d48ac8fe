#include <gtest/gtest.h>

#include "canvas/paint.hpp"
#include "plots/bands.hpp"
#include "plots/plots.hpp"
#include "support/pictures.hpp"

namespace dockit::plots {
namespace {

Row flight(double angle, double distance, Outcome outcome, int ticks = 100) {
    return {.origin = {.distance = distance, .angle = angle}, .outcome = outcome, .ticks = ticks};
}

TEST(ApproachMap, CountsThePlanetAsACrashButNotAStall) {
    ApproachMap map({});
    map.add(std::array{flight(1, 2100, Outcome::crashed), flight(1, 2100, Outcome::hit_planet),
                       flight(1, 2100, Outcome::timeout), flight(1, 2100, Outcome::docked, 0)});
    EXPECT_EQ(map.block(0, 0).flights, 4U);
    EXPECT_EQ(map.block(0, 0).crashes, 2U);
    EXPECT_EQ(map.crashes(), 2U);
    EXPECT_EQ(map.block(0, 0).timeouts, 1U);
    EXPECT_EQ(map.timeouts(), 1U);
    EXPECT_FALSE(map.block(1, 0).median_ticks());
}

TEST(ApproachMap, KeepsStartsOnOrJustPastItsEdges) {
    ApproachMap map({});
    map.add(std::array{flight(180, 45'000.7, Outcome::docked, max_ticks_limit), flight(0, 1999.4, Outcome::docked)});
    EXPECT_EQ(map.block(ApproachMap::columns - 1, ApproachMap::rows - 1).flights, 1U);
    EXPECT_EQ(map.block(0, 0).flights, 1U);
}

TEST(ApproachMap, FindsTheMedianDespiteALongTail) {
    ApproachMap map({});
    for (int i = 0; i < 1001; ++i) map.add(std::array{flight(1, 2100, Outcome::docked, i < 900 ? 1000 + i : 90'000)});
    EXPECT_NEAR(map.block(0, 0).median_ticks().value_or(0), 1500, 15);
}

TEST(CrashMap, AClickOnTheDarkestColourGivesWhereTheCrashesWere) {
    ApproachMap map({});
    map.add(std::array{flight(160, 40'000, Outcome::crashed), flight(20, 5000, Outcome::docked)});
    for (const MapLook& look : {MapLook{}, MapLook{340, 300, true}}) {
        const DrawList picture = crash_map(map, look);
        EXPECT_TRUE(test::stays_on_page(picture));
        const auto shape =
            std::ranges::find(picture.shapes(), crash_bands(look.dark).colours.back(), &canvas::Shape::colour);
        const Origin origin = origin_at(map, look, test::bounds(picture.points(*shape)).centre()).value_or(Origin{});
        EXPECT_NEAR(origin.angle, 160, 7.5);
        EXPECT_NEAR(origin.distance, 40'000, 3600);
        EXPECT_FALSE(origin_at(map, look, {3, 3}));
    }
}

TEST(CrashMap, ShowsCrashesWhereverAnEarlyMapBorrowsThem) {
    ApproachMap map({});
    map.add(std::array{flight(160, 40'000, Outcome::crashed), flight(160, 25'000, Outcome::docked),
                       flight(20, 25'000, Outcome::docked)});
    EXPECT_TRUE(shows_crashes(map, {.distance = 25'000, .angle = 160}));
    EXPECT_FALSE(shows_crashes(map, {.distance = 25'000, .angle = 20}));
}

TEST(CrashMap, MarksWhereMostFlightsTimeOut) {
    const auto marks = [](Outcome outcome) {
        ApproachMap map({});
        map.add(std::array{flight(90, 20'000, outcome)});
        const DrawList picture = crash_map(map, {});
        return std::ranges::count_if(picture.shapes(), [&](const canvas::Shape& shape) {
            const Rect box = test::bounds(picture.points(shape));
            return picture.points(shape).size() == 2 && box.width > 10 && box.height > 10;
        });
    };
    EXPECT_EQ(marks(Outcome::docked), 0);
    EXPECT_EQ(marks(Outcome::timeout), 1);
}

TEST(CrashMap, PaintsTheSameShareAlikeInEveryPanel) {
    std::vector<ApproachMap> maps(2, ApproachMap({}));
    maps[0].add(std::array{flight(90, 20'000, Outcome::crashed), flight(90, 20'000, Outcome::docked)});
    maps[1] = maps[0];
    maps[1].add(std::array{flight(10, 3000, Outcome::docked)});
    const DrawList picture = crash_maps(maps);
    const auto bytes = canvas::rgb(picture);
    const Panels panels(2, 348);
    for (std::size_t i = 0; i < 2; ++i) {
        const Point at = Chart{chart_area(panels[i]), {"", {0, 180}}, {"", {2000, 45'000}}}.at(95, 20'000);
        const std::size_t byte = 3 * (static_cast<int>(at.y) * picture.width() + static_cast<int>(at.x));
        EXPECT_EQ((Colour{bytes[byte], bytes[byte + 1], bytes[byte + 2]}), crash_bands(false).colours.back());
    }
}

void expect_tidy_pictures(const Plan& plan, std::uint64_t flights, std::size_t panels) {
    ApproachMap map(plan);
    const Tally tally = survey(plan, {0, flights}, {.threads = 1, .on_rows = [&](auto rows) { map.add(rows); }});
    const std::vector maps(panels, map);
    const std::vector records(panels, SurveyRecord{plan, {0, flights}, tally});
    EXPECT_EQ(map.flights(), flights);
    EXPECT_TRUE(test::stays_on_page(crash_maps(maps)));
    EXPECT_TRUE(test::stays_on_page(time_maps(maps)));
    EXPECT_TRUE(test::stays_on_page(docking_times(records)));
    EXPECT_TRUE(test::stays_on_page(failure_causes(records)));
}

TEST(SurveyPictures, FitTheirPagesInOddCases) {
    expect_tidy_pictures({}, 0, 1);
    expect_tidy_pictures({}, 200, 5);
    expect_tidy_pictures({.max_ticks = 0}, 10, 2);
    expect_tidy_pictures({.game = find_game("cassette")}, 10, 1);
    expect_tidy_pictures({.pilot = Pilot::ace}, 10, 2);
    expect_tidy_pictures({.distance = Range{3000, 3000}, .angle = Range{180, 180}}, 10, 4);
    expect_tidy_pictures({.population = Population::far}, 20, 1);
    expect_tidy_pictures({.population = Population::arrival, .depth = Range{3, 3}}, 5, 3);
}

}  // namespace
}  // namespace dockit::plots
