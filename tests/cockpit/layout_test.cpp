#include "cockpit/layout.hpp"

#include <gtest/gtest.h>

namespace dockit::cockpit {
namespace {

bool holds(Rect outer, Rect inner) {
    outer = inset(outer, -0.5, -0.5);
    return outer.contains({inner.x, inner.y}) && outer.contains({inner.right(), inner.bottom()});
}

/// Calls `check` with every mixture of parts, on phones held both ways, at 200% zoom, on a tablet and on desktops.
template <class Check>
void for_each_layout(Check check) {
    const Note advice{std::string(45, 'n') + " and " + std::string(30, 'n') + " and " + std::string(30, 'n'),
                      {Action::ace, Action::cancel, Action::save}};
    for (const auto& [width, height] : std::vector<std::pair<int, int>>{{320, 480},
                                                                        {375, 500},
                                                                        {390, 740},
                                                                        {667, 320},
                                                                        {844, 340},
                                                                        {844, 390},
                                                                        {640, 360},
                                                                        {700, 500},
                                                                        {760, 480},
                                                                        {768, 1024},
                                                                        {1024, 700},
                                                                        {1280, 800}}) {
        for (int parts = 0; parts < 16; ++parts) {
            SCOPED_TRACE(testing::Message() << width << " by " << height << ", parts " << parts);
            const Furniture furniture{.inspector = (parts & 1) != 0,
                                      .outside = (parts & 2) != 0,
                                      .ending = (parts & 4) != 0,
                                      .ships = true,
                                      .tour_button = true,
                                      .advice = (parts & 8) != 0 ? advice : Note{}};
            check(Rect{0, 0, 1.0 * width, 1.0 * height}, layout_for(width, height, furniture));
        }
    }
}

TEST(Layout, ButtonsFitTheScreenAndStayApart) {
    for_each_layout([](Rect screen, const Layout& layout) {
        for (const Button& button : layout.buttons) {
            EXPECT_TRUE(holds(screen, button.box));
            EXPECT_GE(std::min(button.box.width, button.box.height), 36);
            const auto covers = [&](const Button& other) { return other.box.contains(button.box.centre()); };
            EXPECT_EQ(std::ranges::count_if(layout.buttons, covers), 1);
        }
    });
}

TEST(Layout, ANarrowScreenGivesItsWholeWidthToTheScene) {
    const Rect window = layout_for(480, 400, {.buttons = true}).window;
    EXPECT_EQ(window.width, 480);
    EXPECT_GT(window.height, 200);
}

TEST(Layout, AlwaysLeavesASceneTheSteeringAndTheHelp) {
    for_each_layout([](Rect, const Layout& layout) {
        EXPECT_GE(std::min(layout.window.width, layout.window.height), 160);
        for (const Action action : {Action::roll_left, Action::roll_right, Action::climb, Action::dive, Action::faster,
                                    Action::slower, Action::cancel, Action::inspector, Action::help}) {
            EXPECT_NE(std::ranges::find(layout.buttons, action, &Button::action), layout.buttons.end());
        }
    });
}

TEST(Layout, KeepsTheEndingAndTheAdviceInsideTheWindow) {
    for_each_layout([](Rect, const Layout& layout) {
        for (const Rect part : {layout.ending, layout.advice.box}) {
            EXPECT_TRUE(part.width == 0 || holds(layout.window, part));
        }
    });
}

}  // namespace
}  // namespace dockit::cockpit
