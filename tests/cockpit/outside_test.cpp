#include <gtest/gtest.h>

#include "cockpit/cockpit.hpp"
#include "cockpit/landmarks.hpp"
#include "cockpit/parts.hpp"
#include "cockpit/pictures.hpp"
#include "cockpit/status.hpp"

namespace dockit::cockpit {
namespace {

TEST(OutsideView, DrawsAZoneThatHoldsTheShipOnlyWhenTheGameSaysSo) {
    for (const char* game : {"disc", "article"}) {
        Timeline timeline(built_in_scenario("arrival", {.game = find_game(game)}));
        std::array<int, 2> ticks{};  // Outside, inside.
        for (const Flight& flight = timeline.now().flight; !flight.state().station && !flight.over();) {
            const auto [low, high] = zone_box(timeline.scene(1), flight.rules());
            const double outside_by = std::max({low.x, low.y, low.z, -high.x, -high.y, -high.z});
            const bool inside = safe_zone(flight.state().planet, flight.rules()).station.has_value();
            // The game's axes are a little longer or shorter than they should be.
            ASSERT_TRUE(std::abs(outside_by) < 1500 || (outside_by < 0) == inside) << timeline.now().position;
            ++ticks.at(inside ? 1 : 0);
            timeline.seek(timeline.now().position + 1);
        }
        EXPECT_GT(std::min(ticks[0], ticks[1]), 0) << game;
    }
}

TEST(OutsideView, KeepsTheCameraSteadyAsTheStationAppearsAndEndsBeforeTheSlot) {
    Session session(built_in_scenario("approach"));
    const auto eye_at = [&](int position, Framing framing) {
        session.seek(position);
        OrbitCamera camera;
        camera.settle(session, {.framing = framing});
        return camera.eye({}, {0, 0, 800, 600});
    };
    for (const Framing framing : {Framing::follow, Framing::path, Framing::planet}) {
        const Pose before = eye_at(640, framing);
        const Pose after = eye_at(642, framing);
        EXPECT_LT(degrees_between(before.axes.nose, after.axes.nose), 0.1);
        EXPECT_LT(distance(before.position, after.position), 2000);
    }
    const Vec way = eye_at(1880, Framing::follow).axes.nose;
    EXPECT_NEAR(degrees_between(-way, session.scene().station.value().axes.nose), 64, 3);
}

TEST(OutsideView, NamesTheOtherShipsAndSaysWhenOneDocks) {
    Timeline timeline(built_in_scenario("traffic"));
    timeline.seek(134);
    EXPECT_EQ(ship_caption(timeline.now(), 1), "ship 1: run in");
    EXPECT_EQ(traffic_news(timeline.now()), "");
    timeline.seek(135);
    EXPECT_EQ(traffic_news(timeline.now()), "Ship 1 docks");
    EXPECT_EQ(ship_caption(timeline.now(), 3), "ship 3: to docking point");
    EXPECT_EQ(timeline.scene(1).ships[0].number, 2);
    EXPECT_LT(distance(timeline.ship_crumbs(1).back().position(), timeline.scene(1).station.value().position), 600);
    for (std::size_t phase = 0; phase < FlightPhase::count; ++phase) {
        EXPECT_NE(scene::colour_of(FlightPhase::from_index(phase), colours), ship_colour);
    }
}

TEST(OutsideView, LetsThePlayerPickAShipByTappingOrByKey) {
    Cockpit cockpit(built_in_scenario("traffic"), {.width = 1000, .height = 700, .view = View::outside});
    const Rect sky = cockpit.display().layout(cockpit.session()).sky;
    DrawList list;
    const Lens lens(list, cockpit.display().camera.eye(cockpit.viewpoint(), sky), sky);
    cockpit.pointer_down(1, lens.project(cockpit.session().scene().ships[2].position).value());
    cockpit.pointer_up(1);
    EXPECT_EQ(cockpit.viewpoint().ship, 3);
    EXPECT_TRUE(cockpit.viewpoint().inspector);
    cockpit.key("o", true);
    EXPECT_EQ(cockpit.viewpoint().ship, 0);
}

TEST(OutsideView, DrawsTheTunedDockingPoint) {
    // The diamond is the only stroke of this colour with five points.
    const auto diamond = [](int docking_point) {
        const Scenario scenario = built_in_scenario("side", {.tuning = {{"docking_point", docking_point}}});
        const DrawList list = still(scenario, 0, {.view = View::outside, .framing = Framing::path});
        const auto is_diamond = [](const canvas::Shape& shape) {
            return shape.colour == colours.sky && shape.count == 5;
        };
        const auto found = std::ranges::find_if(list.shapes(), is_diamond);
        return found == list.shapes().end() ? canvas::pen_up : list.points(*found)[0];
    };
    EXPECT_GT(distance(diamond(8), diamond(40)), 30);
}

}  // namespace
}  // namespace dockit::cockpit
