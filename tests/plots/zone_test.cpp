#include <gtest/gtest.h>

#include "dockit/population.hpp"
#include "plots/plots.hpp"
#include "plots/zone_probe.hpp"
#include "support/pictures.hpp"

namespace dockit::plots {
namespace {

using geometry::Vec;

const Body planet = draw({.population = Population::far}, 0).start.planet;

TEST(ZoneProbe, FindsACubeOrARoughBall) {
    const Vec diagonal = unit(Vec{1, 0, -1});
    EXPECT_NEAR(zone_reach({0, 1, 0}, default_game()), 49'408, 2);
    EXPECT_NEAR(zone_reach(diagonal, default_game()), 49'408 * std::sqrt(2), 3);
    EXPECT_NEAR(zone_reach({0, 1, 0}, *find_game("nes")), 51'200, 2);
    EXPECT_LT(zone_reach(diagonal, *find_game("nes")), 56'000);
    EXPECT_EQ(planet_reach(default_game()), 65'536);
    EXPECT_FALSE(planet_reach(*find_game("article")));
}

TEST(ZoneProbe, ListsEveryOrbitPoint) {
    EXPECT_EQ(orbit_points(planet, default_game()).size(), 1U);
    const auto points = orbit_points(planet, *find_game("nes"));
    ASSERT_EQ(points.size(), 2U);
    EXPECT_NEAR(dot(unit(points[0]), unit(points[1])), 0, 0.01);
}

TEST(ZoneProbe, TheOrbitIsOneLapAtTwoRadii) {
    const auto path = orbit(planet, default_game());
    for (const Vec& point : path) EXPECT_NEAR(length(point), orbit_radius, 0.04 * orbit_radius);
    EXPECT_LT(distance(path.front(), path.back()), 0.15 * orbit_radius);
}

TEST(ZoneProbe, OnlyTheArticlesStationAppearsFarAboveThePlanet) {
    EXPECT_NEAR(std::ranges::max(appearance_altitudes(default_game(), 100)) / planet_radius, 1.66, 0.01);
    EXPECT_NEAR(std::ranges::max(appearance_altitudes(*find_game("article"), 100)) / planet_radius, 2.9, 0.11);
}

TEST(ZonePlot, FitsItsPageWhereverTheShipIs) {
    EXPECT_TRUE(test::stays_on_page(zone_plot(draw({.population = Population::arrival}, 0))));
    EXPECT_TRUE(test::stays_on_page(zone_plot(draw({.game = find_game("nes")}, 0))));
}

}  // namespace
}  // namespace dockit::plots
