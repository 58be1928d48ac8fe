#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "cockpit/cockpit.hpp"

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
        {",", Key::roll_left},    {".", Key::roll_right},    {"S", Key::dive},  {"x", Key::climb},
        {"Space", Key::faster},   {"/", Key::slower},        {"Up", Key::dive}, {"Down", Key::climb},
        {"Left", Key::roll_left}, {"Right", Key::roll_right}};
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
    EXPECT_TRUE(cockpit.viewpoint().inspector);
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
        return camera.shown().radius;
    };
    const double radius = settled_radius();
    const Vec way = camera.eye(cockpit.viewpoint(), window).axes.nose;
    cockpit.pointer_down(1, window.centre());
    cockpit.pointer_move(1, window.centre() + Point(50, 0));
    EXPECT_LT(dot(camera.eye(cockpit.viewpoint(), window).axes.nose, way), 0.97);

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

TEST_F(Controls, TheHelpCoversTheButtonsAndEscapeClosesOneThingAtATime) {
    const Point outside = button(Action::outside);
    tap("enter");
    cockpit.notify("a fault");
    tap("h");
    const View view = cockpit.viewpoint().view;
    cockpit.pointer_down(1, outside - Point(150, 0));
    EXPECT_EQ(cockpit.viewpoint().view, view);
    EXPECT_FALSE(cockpit.display().help);

    tap("h");
    EXPECT_TRUE(cockpit.key("Escape", true));
    EXPECT_FALSE(cockpit.display().help);
    EXPECT_EQ(cockpit.advice(), "a fault");
    EXPECT_TRUE(cockpit.key("Escape", true));
    EXPECT_EQ(cockpit.advice(), "");
    EXPECT_TRUE(cockpit.key("Escape", true));
    EXPECT_FALSE(cockpit.display().stop);
    EXPECT_FALSE(cockpit.key("Escape", true));
}

TEST_F(Controls, TheButtonsNameTheirKeysOnceThereIsAKeyboardHoweverSmallTheScreen) {
    cockpit.set_shell({.touch = true});
    const std::size_t bare = cockpit.draw().points().size();
    tap("1");
    EXPECT_GT(cockpit.draw().points().size(), bare + 100);
}

TEST_F(Controls, ALinksViewpointIsBroughtWithinReach) {
    const Viewpoint fine{View::outside, true, Framing::path, 2, -1, 0.5};
    cockpit.show(fine);
    EXPECT_EQ(cockpit.viewpoint(), fine);
    cockpit.show({.magnification = std::nan(""), .ship = 7});
    EXPECT_EQ(cockpit.viewpoint(), Viewpoint{});
}

TEST(Keyboards, EveryActionHasAKeyOnGermanFrenchAndRussianLayouts) {
    // Each is the characters on the keys, unshifted, that a US keyboard has as the first.
    const std::string us = "1 2 3 4 5 6 - = q w e r t y u i o p [ ] a s g h j k \\ z x c v b n m , . /";
    for (const char* layout : {"1 2 3 4 5 6 ß ´ q w e r t z u i o p ü + a s g h j k # y x c v b n m , . -",
                               "& é \" ' ( - ) = a z e r t y u i o p ^ $ q s g h j k * w x c v b n , ; : !",
                               "1 2 3 4 5 6 - = й ц у к е н г ш щ з х ъ ф ы п р о л \\ я ч с м и т ь б ю ."}) {
        std::set<std::optional<Action>> found;
        std::istringstream names(layout);
        std::istringstream positions(us);
        for (std::string name, position; names >> name && positions >> position;) {
            found.insert(action_of_key(name, position));
        }
        positions = std::istringstream(us);
        for (std::string key; positions >> key;) {
            EXPECT_TRUE(!action_of_key(key) || found.contains(action_of_key(key))) << key << " in " << layout;
        }
    }
    EXPECT_EQ(action_of_key("z", "y"), Action::next_framing);
}

}  // namespace
}  // namespace dockit::cockpit
