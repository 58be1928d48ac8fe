#include <gtest/gtest.h>

#include "dockit/population.hpp"
#include "plots/plots.hpp"
#include "plots/track.hpp"
#include "scene/colours.hpp"
#include "support/pictures.hpp"

namespace dockit::plots {
namespace {

Scenario at(const Place& place) {
    Scenario scenario;
    start_at(scenario, place);
    return scenario;
}

TEST(Track, RunsFromThePlaceToTheSlot) {
    const Scenario scenario = at({.distance = 4000, .off_axis = 60, .around = 30});
    const Track track = track_of(scenario);
    EXPECT_EQ(track.result, fly(scenario));
    ASSERT_EQ(track.result.outcome, Outcome::docked);
    EXPECT_EQ(track.samples.size(), track.result.ticks + 1U);
    EXPECT_NEAR(track.samples.front().spot.along, 2000, 5);
    EXPECT_NEAR(track.samples.front().spot.off, 3464, 5);
    EXPECT_NEAR(track.samples.back().spot.along, 140, 20);
    EXPECT_NEAR(track.planet.along, orbit_radius, 50);
}

TEST(Track, HasNoLeapWhereAStationComesOrGoes) {
    for (int index = 0; index < 10; ++index) {
        const Track track = track_of(draw({.population = Population::far, .max_ticks = 8000}, index));
        for (std::size_t i = 1; i < track.samples.size(); ++i) {
            const Spot from = track.samples[i - 1].spot;
            const Spot to = track.samples[i].spot;
            // The game's own rounding moves a far station by some hundreds of units as the ship rolls.
            ASSERT_LT(std::hypot(to.along - from.along, to.off - from.off), 1500) << index << ' ' << i;
        }
    }
}

TEST(Track, FollowsATurnWithoutAStation) {
    // Side on to the planet, it rolls, turns to it, and flies in along the line from its start.
    Scenario scenario = at({.altitude = 150'000, .heading = 90, .speed = 1});
    scenario.max_ticks = 2000;
    const Track track = track_of(scenario);
    ASSERT_FALSE(track.station_appears);
    const double closed = track.samples.front().spot.along - track.samples.back().spot.along;
    EXPECT_GT(closed, 30'000);
    EXPECT_LT(track.samples.back().spot.off, 0.3 * closed);
}

TEST(Track, ThinsALongFlightButKeepsItsEnd) {
    Scenario scenario = at({.altitude = 150'000, .heading = 180, .speed = 1});
    scenario.pilot = Pilot::manual;
    scenario.max_ticks = 200'001;
    const Track track = track_of(scenario);
    EXPECT_LT(track.samples.size(), 25'000U);
    EXPECT_EQ(track.samples.back().tick, 200'000);
}

TEST(Track, NumbersTicksAsTheStoryDoes) {
    const Scenario scenario = built_in("approach").value_or(Scenario{});
    EXPECT_EQ(track_of(scenario).station_appears, 640);
}

TEST(Track, FollowsEachOtherShipUntilItLeaves) {
    const Track track = track_of(built_in("traffic").value_or(Scenario{}));
    ASSERT_EQ(track.ships.size(), 3U);
    EXPECT_NEAR(track.ships[2].front().spot.along, 3300, 5);
    EXPECT_NEAR(track.ships[2].front().spot.off, 1500, 5);
    EXPECT_EQ(track.ships[0].back().tick, 133);  // These two dock on the next ticks.
    EXPECT_EQ(track.ships[1].back().tick, 301);
    EXPECT_EQ(track.ships[2].back().tick, track.result.ticks - 1);
    EXPECT_LT(track.ships[0].back().spot.along, 256 * std::sqrt(3));
    for (const std::vector<Sample>& path : track.ships) {
        for (std::size_t i = 1; i < path.size(); ++i) {
            ASSERT_LT(std::abs(path[i].spot.along - path[i - 1].spot.along), 200) << i;
        }
    }
}

TEST(FlightPlot, ShowsEveryBuiltInWithAColourForEachPhaseFlown) {
    for (const BuiltIn& entry : built_ins()) {
        for (const Pilot pilot : {Pilot::classic, Pilot::ace}) {
            SCOPED_TRACE(entry.name);
            Scenario scenario = built_in(entry.name, nullptr, pilot).value_or(Scenario{});
            scenario.max_ticks = 10'000;
            const canvas::DrawList picture = flight_plot(scenario);
            EXPECT_TRUE(test::stays_on_page(picture));
            const Result result = fly(scenario);
            for (std::size_t phase = 0; phase < FlightPhase::count; ++phase) {
                const auto colour = scene::colour_of(FlightPhase::from_index(phase), canvas::light);
                EXPECT_TRUE(result.phase_ticks[phase] == 0 || test::uses(picture, colour));
            }
        }
    }
}

TEST(FlightPlot, MakesRoomToListATuning) {
    Scenario scenario = at({});
    const int height = flight_plot(scenario).height();
    for (const Constant& constant : constants()) scenario.tuning.set(constant.name, constant.high);
    const canvas::DrawList picture = flight_plot(scenario);
    EXPECT_GT(picture.height(), height);
    EXPECT_TRUE(test::stays_on_page(picture));
}

TEST(FlightPlot, FitsAFlightOfNoTicksWithAVeryLongName) {
    Scenario scenario = at({});
    scenario.name = std::string(4000, 'W');
    scenario.max_ticks = 0;
    EXPECT_TRUE(test::stays_on_page(flight_plot(scenario)));
}

}  // namespace
}  // namespace dockit::plots
