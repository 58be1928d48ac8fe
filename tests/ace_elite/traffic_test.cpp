// ace among Elite's other ships, which avoid nothing.
#include <gtest/gtest.h>

#include "ace_elite/watch.hpp"
#include "scenario/starts.hpp"

namespace dockit {
namespace {

using geometry::Vec;

Ship ship_at(Vec position, Vec nose, int speed) { return {body_at(position, nose, {0, 1, 0}, 0, 0), speed, 0, speed}; }

/// The point `out` from the station's centre along the slot's axis, and `aside` to the player's right of that.
Vec on_axis(const Scenario& scenario, double out, double aside) {
    const Station& station = *scenario.start.station;
    return geometry::real(station.position) + out / axis_unit * geometry::real(station.nose) + Vec{aside, 0, 0};
}

void expect_untouched(const Watched& watched) {
    EXPECT_EQ(watched.ships_rammed, 0);
    EXPECT_EQ(watched.result.scrapes, 0);
}

Watched with_parked_ship(const Place& place, double out, double aside) {
    Scenario scenario = ace_at(place);
    scenario.max_ticks = 20'000;
    scenario.npc_docking = NpcDocking::never;
    scenario.start.ships.push_back(ship_at(on_axis(scenario, out, aside), {0, 0, 1}, 0));
    return watch(scenario);
}

TEST(Traffic, WaitsClearOfAShipParkedInTheCorridor) {
    for (const double off_axis : {0, 1, 90, 180}) {
        for (const double out : {260, 400, 600}) {
            for (const double aside : {0, 1, 40}) {
                SCOPED_TRACE(testing::Message() << off_axis << ' ' << out << ' ' << aside);
                const Watched watched =
                    with_parked_ship({.distance = 2'500, .off_axis = off_axis, .speed = 40}, out, aside);
                expect_untouched(watched);
                // Either rounding moves the parked ship out of the way, or ace finds another station.
                EXPECT_EQ(watched.result.outcome, Outcome::docked);
                EXPECT_TRUE(watched.statuses.contains(ACE_STATUS_CORRIDOR_BLOCKED));
            }
        }
    }
}

TEST(Traffic, GoesRoundAShipParkedFurtherOut) {
    for (const double out : {900, 1'100, 1'500, 2'500, 4'000}) {
        for (const double aside : {0, 1, -1, 60}) {
            SCOPED_TRACE(testing::Message() << out << ' ' << aside);
            const Watched watched = with_parked_ship({.distance = 6'000, .speed = 40}, out, aside);
            expect_untouched(watched);
            EXPECT_TRUE(watched.result.through_slot);
        }
    }
}

TEST(Traffic, MissesAShipCrossingOnACollisionCourse) {
    for (const int speed : {10, 20, 28}) {
        for (const double ticks_to_meet : {30, 60, 120}) {
            for (const double nudge : {0, 1, -1, 50}) {
                for (const Vec course : {Vec{1, 0, 0}, Vec{-0.6, 0, -0.8}, Vec{0, 0, -1}}) {
                    SCOPED_TRACE(testing::Message()
                                 << speed << ' ' << ticks_to_meet << ' ' << nudge << ' ' << course.x);
                    Scenario scenario = ace_at({.distance = 8'000, .speed = max_player_speed});
                    scenario.max_ticks = 20'000;
                    const Vec meeting = {0, nudge, ticks_to_meet * max_player_speed};
                    scenario.start.ships.push_back(
                        ship_at(meeting + -1.5 * speed * ticks_to_meet * course, course, speed));
                    const Watched watched = watch(scenario);
                    expect_untouched(watched);
                    EXPECT_TRUE(watched.result.through_slot);
                }
            }
        }
    }
}

TEST(Traffic, FollowsShipsDockingAhead) {
    for (const double off_axis : {0, 1, 30, 120}) {
        for (const int ships : {1, 3}) {
            for (const double aside : {0, 1, 30}) {
                SCOPED_TRACE(testing::Message() << off_axis << ' ' << ships << ' ' << aside);
                Scenario scenario = ace_at({.distance = 4'000, .off_axis = off_axis, .speed = 30});
                scenario.max_ticks = 20'000;
                const Vec inward = -1.0 / axis_unit * geometry::real(scenario.start.station->nose);
                for (int i = 0; i < ships; ++i) {
                    scenario.start.ships.push_back(ship_at(on_axis(scenario, 700 + 600 * i, aside), inward, 20));
                }
                const Watched watched = watch(scenario);
                expect_untouched(watched);
                EXPECT_TRUE(watched.result.through_slot);
            }
        }
    }
}

}  // namespace
}  // namespace dockit
