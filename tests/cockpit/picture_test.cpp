#include <gtest/gtest.h>

#include <bitset>
#include <cmath>
#include <random>

#include "cockpit/bodies.hpp"
#include "cockpit/cockpit.hpp"
#include "cockpit/pictures.hpp"
#include "dockit/format.hpp"
#include "dockit/population.hpp"
#include "support/pictures.hpp"

namespace dockit::cockpit {
namespace {

using canvas::Shape;
using test::is_finite;

constexpr Rect original_view{0, 0, 256, 192};

int shapes_of(const DrawList& list, Shape::Kind kind, Colour colour) {
    const auto matches = [&](const Shape& shape) { return shape.kind == kind && shape.colour == colour; };
    return static_cast<int>(std::count_if(list.shapes().begin(), list.shapes().end(), matches));
}

int lines_of_station(const Vec& nose) {
    DrawList list(256, 192, {});
    draw_station(Lens(list, {}, original_view), {{0, 0, 1000}, axes_along(nose, {1, 0, 0})}, hull_pen);
    const std::span<const Point> points = list.points(list.shapes().back());
    return static_cast<int>(points.size() - 2 * std::count_if(points.begin(), points.end(), canvas::lifts_pen) - 1);
}

TEST(Lens, ProjectsAsTheOriginalDoes) {
    DrawList list;
    const Lens lens(list, {}, original_view);
    EXPECT_EQ(lens.project({100, 50, 400}), Point(128 + 64, 96 - 32));
    EXPECT_FALSE(lens.project({0, 0, -400}));
}

TEST(Station, HidesItsFarEdgesAndShowsTheSlotOnlyFromTheFront) {
    // Face on, one square and its four triangles show.
    EXPECT_EQ(lines_of_station({0, 0, -1}), 12 + 4);
    EXPECT_EQ(lines_of_station({0, 0, 1}), 12);
}

TEST(Pictures, StayNearTheScreenInEveryViewOfEveryBuiltIn) {
    const auto near_screen = [](Point p) {
        return is_finite(p) && (canvas::lifts_pen(p) || Rect{-2000, -2000, 5000, 5000}.contains(p));
    };
    for (const BuiltIn& built_in : built_ins()) {
        Cockpit cockpit(built_in_scenario(built_in.name, {.max_ticks = 4000}), {.width = 900, .height = 600});
        for (const int tick : {0, 100, 700, 5000}) {
            cockpit.seek(tick);
            for (const std::string_view key : {"1", "2", "3", "4", "i", "5", "z", "z", "z", "z"}) {
                cockpit.key(key, true);
                cockpit.key(key, false);
                cockpit.update(0.2);
                const std::span<const Point> points = cockpit.draw().points();
                ASSERT_TRUE(std::all_of(points.begin(), points.end(), near_screen)) << built_in.name << ' ' << key;
            }
        }
    }
}

TEST(Pictures, AreFiniteAndTheFlightReplaysAfterAnyInputAtAnySize) {
    std::mt19937 random(6);
    const auto below = [&](std::size_t limit) { return static_cast<int>(random() % limit); };
    for (int round = 0; round < 60; ++round) {
        Cockpit cockpit(draw({.population = static_cast<Population>(round % 4),
                              .game = &games()[round % games().size()],
                              .pilot = static_cast<Pilot>(round % 3),
                              .max_ticks = round * 40},
                             round));
        for (int event = 0; event < 60; ++event) {
            if (event % 20 == 0) cockpit.resize(below(1500), below(1000), 1 + below(3));
            cockpit.key(key_cap(static_cast<Action>(below(action_count))), below(4) != 0);
            const Display& look = cockpit.display();
            cockpit.pointer_down(below(3), Point(below(look.width), below(look.height)));
            cockpit.pointer_move(below(3), Point(below(look.width), below(look.height)));
            cockpit.pointer_up(below(3));
            cockpit.scroll(below(21) - 10);
            cockpit.update(below(30) / 100.0);
            const std::span<const Point> points = cockpit.draw().points();
            ASSERT_TRUE(std::all_of(points.begin(), points.end(), is_finite)) << round;
        }
        cockpit.seek(max_ticks_limit);
        ASSERT_EQ(fly(cockpit.session().timeline().scenario()), cockpit.session().flight().result()) << round;
    }
}

TEST(Pictures, LightTheKeysThatTheComputerPresses) {
    const Scenario scenario = built_in_scenario("side");
    Flight flight(scenario);
    int presses = 0;
    for (int tick = 1; tick < 60; ++tick) {
        const int pressed = static_cast<int>(std::bitset<16>(flight.advance().step.faked.bits()).count());
        const DrawList list = still(scenario, tick);
        const auto is_lit_key = [&](const Shape& shape) { return shape.colour == colours.orange && shape.count == 4; };
        ASSERT_EQ(std::count_if(list.shapes().begin(), list.shapes().end(), is_lit_key), pressed);
        presses += pressed;
    }
    EXPECT_GT(presses, 30);
}

TEST(Pictures, LightTheSOnlyInTheSafeZone) {
    State state = built_in_scenario("front").start;
    EXPECT_GT(shapes_of(still(state, default_game(), {.view = View::rear}), Shape::Kind::stroke, colours.green), 0);
    state.station.reset();
    state.planet.position = {0, 0, 90'000};
    EXPECT_EQ(shapes_of(still(state, default_game(), {.view = View::rear}), Shape::Kind::stroke, colours.green), 0);
}

TEST(Pictures, NameNoGhostBeforeTheFirstTick) {
    // Each pilot has the other for a ghost, and its caption is in this colour.
    const auto muted_points = [](Pilot pilot, int tick) {
        const DrawList list = still(built_in_scenario("side", {.pilot = pilot}), tick, {.view = View::outside});
        std::size_t points = 0;
        for (const Shape& shape : list.shapes()) points += shape.colour == colours.muted ? shape.count : 0;
        return points;
    };
    EXPECT_EQ(muted_points(Pilot::classic, 0), muted_points(Pilot::ace, 0));
    EXPECT_NE(muted_points(Pilot::classic, 1), muted_points(Pilot::ace, 1));
}

TEST(Pictures, ChangeBetweenTicksAndRestWhilePaused) {
    Cockpit cockpit(built_in_scenario("front"));
    const auto changes = [&] {
        cockpit.update(0.01);
        cockpit.draw();
        return cockpit.changed();
    };
    EXPECT_TRUE(changes() && changes() && changes());
    EXPECT_EQ(cockpit.session().timeline().now().position, 1);
    cockpit.seek(9);
    EXPECT_TRUE(changes());
    EXPECT_FALSE(changes());
}

int frames_of(const Scenario& scenario, const Reel& reel) {
    int frames = 0;
    film(scenario, {}, reel, [&](const DrawList&, int) { ++frames; });
    return frames;
}

TEST(Film, KeepsTheGamesPaceOrFitsAnyFlightIntoHalfAMinute) {
    const Scenario trip = built_in_scenario("arrival");
    EXPECT_NEAR(frames_of(trip, {.from = 100, .to = 168, .warp = 1}), 5 / 0.06, 2);
    EXPECT_LT(frames_of(trip, {}), 30 / 0.06);
    EXPECT_THROW(frames_of(trip, {.warp = 1}), std::invalid_argument);
}

}  // namespace
}  // namespace dockit::cockpit
