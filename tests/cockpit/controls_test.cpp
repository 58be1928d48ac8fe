#include <gtest/gtest.h>

#include "cockpit/cockpit.hpp"
#include "dockit/format.hpp"

namespace dockit::cockpit {
namespace {

class Controls : public testing::Test {
protected:
    Cockpit cockpit{built_in_scenario("front", {.pilot = Pilot::manual}), {.width = 390, .height = 700}};

    void tap(std::string_view key) {
        cockpit.key(key, true);
        cockpit.key(key, false);
    }
    Keys next_tick_keys() {
        cockpit.update(1 / ticks_per_second - 1e-9);
        return cockpit.session().timeline().last_tick()->keys;
    }
    Layout layout() { return cockpit.display().layout(cockpit.session()); }
    Point button(Action action) {
        const std::vector<Button> buttons = layout().buttons;
        return std::find_if(buttons.begin(), buttons.end(), [&](Button b) { return b.action == action; })->box.centre();
    }
    int position() { return cockpit.session().timeline().now().position; }
    void SetUp() override { next_tick_keys(); }
};

TEST_F(Controls, TheOriginalsKeysAndTheArrowsSteerHoweverBrieflyTapped) {
    const std::vector<std::pair<std::string_view, Key>> keys{
        {",", Key::roll_left},  {".", Key::roll_right},   {"S", Key::dive},          {"x", Key::climb},
        {"Space", Key::faster}, {"/", Key::slower},       {"j", Key::jump},          {"Up", Key::dive},
        {"Down", Key::climb},   {"Left", Key::roll_left}, {"Right", Key::roll_right}};
    for (const auto& [name, key] : keys) {
        tap(name);
        EXPECT_EQ(next_tick_keys(), Keys{key}) << name;
    }
    EXPECT_FALSE(cockpit.key("Tab", true));
}

TEST_F(Controls, EveryActionHasAKey) {
    for (std::size_t i = 0; i < action_count; ++i) {
        EXPECT_EQ(action_of_key(key_cap(static_cast<Action>(i))), static_cast<Action>(i));
    }
}

TEST_F(Controls, AHeldKeyCountsUntilTheKeyboardGoesElsewhere) {
    cockpit.key("s", true);
    next_tick_keys();
    EXPECT_EQ(next_tick_keys(), Keys{Key::dive});
    cockpit.release_all();
    EXPECT_TRUE(next_tick_keys().empty());
}

TEST_F(Controls, ARepeatingKeyStepsAgainButDoesNotToggleAgain) {
    for (int i = 0; i < 4; ++i) cockpit.key("n", true);
    EXPECT_EQ(position(), 5);
    for (int i = 0; i < 4; ++i) cockpit.key("i", true);
    EXPECT_TRUE(cockpit.display().look.inspector);
}

TEST_F(Controls, AGamepadSteersPastItsDeadZone) {
    cockpit.gamepad({.axes = {0.1, -0.1, 0, 0}});
    EXPECT_TRUE(next_tick_keys().empty());
    cockpit.gamepad({.buttons = 1U << 7, .axes = {-0.9, 0.9, 0, 0}});
    EXPECT_EQ(next_tick_keys(), (Keys{Key::faster, Key::roll_left, Key::climb}));
}

TEST_F(Controls, TwoThumbsSteerAndOneMaySlide) {
    cockpit.pointer_down(1, button(Action::roll_left));
    cockpit.pointer_down(2, button(Action::faster));
    EXPECT_EQ(next_tick_keys(), (Keys{Key::roll_left, Key::faster}));
    cockpit.pointer_move(1, button(Action::dive));
    cockpit.pointer_up(2);
    EXPECT_EQ(next_tick_keys(), Keys{Key::dive});
}

TEST_F(Controls, DraggingTheTimelineScrubs) {
    const Rect bar = layout().timeline;
    cockpit.pointer_down(0, bar.centre());
    EXPECT_NEAR(position(), cockpit.session().timeline().furthest().position / 2.0, 1);
    cockpit.pointer_move(0, {-100, 0});
    EXPECT_EQ(position(), 0);
    EXPECT_TRUE(cockpit.session().paused());
}

TEST_F(Controls, TheOutsideViewOrbitsAndZoomsFromThePlanetToTheSlot) {
    tap("k");
    tap("5");
    const Rect window = layout().sky;
    const OrbitCamera& camera = cockpit.display().camera;
    const auto settled_radius = [&] {
        for (int i = 0; i < 20; ++i) cockpit.update(0.2);
        return camera.radius();
    };
    const double radius = settled_radius();
    const Vec way = camera.eye(window).axes.nose;
    cockpit.pointer_down(1, window.centre());
    cockpit.pointer_move(1, window.centre() + Point(50, 0));
    EXPECT_LT(dot(camera.eye(window).axes.nose, way), 0.97);

    cockpit.pointer_down(2, window.centre());
    cockpit.pointer_move(1, window.centre() + Point(100, 0));
    EXPECT_NEAR(settled_radius(), radius / 2, 1);
    cockpit.scroll(-100);
    EXPECT_GT(settled_radius(), orbit_radius + removal_distance);
    cockpit.scroll(100);
    EXPECT_LT(settled_radius(), station_radius);
}

TEST_F(Controls, ASaveIsAskedForOnce) {
    tap("w");
    EXPECT_TRUE(cockpit.take_save_request());
    EXPECT_FALSE(cockpit.take_save_request());
}

TEST(Layout, ButtonsFitTheScreenAndStayApartAtEverySize) {
    for (const auto& [width, height] : std::vector<std::pair<int, int>>{
             {320, 480}, {390, 740}, {667, 320}, {844, 340}, {700, 500}, {760, 480}, {768, 1024}, {1280, 800}}) {
        for (int parts = 0; parts < 8; ++parts) {
            const Layout layout =
                layout_for(width, height, {true, (parts & 1) != 0, (parts & 2) != 0, (parts & 4) != 0});
            SCOPED_TRACE(testing::Message() << width << " by " << height << ", parts " << parts);
            EXPECT_GE(std::min(layout.window.width, layout.window.height), 100);
            for (const Button& button : layout.buttons) {
                const Rect screen{-0.5, -0.5, width + 1.0, height + 1.0};
                EXPECT_TRUE(screen.contains({button.box.x, button.box.y}));
                EXPECT_TRUE(screen.contains({button.box.right(), button.box.bottom()}));
                EXPECT_GE(std::min(button.box.width, button.box.height), 36);
                const auto covers = [&](const Button& other) { return other.box.contains(button.box.centre()); };
                EXPECT_EQ(std::count_if(layout.buttons.begin(), layout.buttons.end(), covers), 1);
            }
        }
    }
}

}  // namespace
}  // namespace dockit::cockpit
