#include "canvas/draw_list.hpp"

#include <gtest/gtest.h>

#include "support/pictures.hpp"

namespace dockit::canvas {
namespace {

constexpr Colour white = rgb(0xffffff);
constexpr Pen thin{rgb(0x102030), 1};

double stroked_length(const DrawList& list) {
    const auto points = list.points(list.shapes().back());
    double length = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Point step = points[i] - points[i - 1];
        if (!lifts_pen(step)) length += std::hypot(step.x, step.y);
    }
    return length;
}

TEST(DrawList, BeginsWithItsBackgroundAndForgetsOnReset) {
    DrawList list(10, 10, thin.colour);
    list.line({0, 0}, {5, 5}, thin);
    list.reset(30, 20, white);
    ASSERT_EQ(list.shapes().size(), 1U);
    EXPECT_EQ(list.shapes()[0].kind, Shape::Kind::fill);
    EXPECT_EQ(list.shapes()[0].colour, white);
    EXPECT_EQ(test::bounds(list.points()).right(), 30);
    EXPECT_EQ(test::bounds(list.points()).bottom(), 20);
}

TEST(DrawList, JoinsStrokesOfOnePenWithoutDrawingBetweenThem) {
    DrawList list(100, 100, white);
    list.line({0, 0}, {10, 0}, thin);
    list.outline(Rect{50, 50, 10, 20}, thin);
    EXPECT_EQ(list.shapes().size(), 2U);
    EXPECT_DOUBLE_EQ(stroked_length(list), 10 + 60);
    list.line({0, 0}, {10, 0}, {thin.colour, 2});
    EXPECT_EQ(list.shapes().size(), 3U);
}

TEST(DrawList, LeavesOutShapesWithTooFewPoints) {
    DrawList list(100, 100, white);
    list.polyline({Point(1, 1)}, thin);
    list.fill({Point(1, 1), Point(2, 2)}, thin.colour);
    EXPECT_EQ(list.shapes().size(), 1U);
}

TEST(DrawList, DashesCarryOnRoundCorners) {
    DrawList list(100, 100, white);
    list.dashed(std::array{Point(0, 0), Point(5, 0), Point(5, 8), Point(5, 8), Point(32, 8)}, thin, 4);
    EXPECT_NEAR(stroked_length(list), 20, 1e-4);
}

TEST(DrawList, CirclesOfAnySizeAreSmoothAndOfBoundedCost) {
    for (const double radius : {2.0, 50.0, 3000.0}) {
        const auto points = ring({0, 0}, radius);
        const Point middle = (points[0] + points[1]) * 0.5;
        EXPECT_NEAR(std::hypot(middle.x, middle.y), radius, 0.1);
    }
    EXPECT_LT(ring({0, 0}, 1e12).size(), 3000U);
}

}  // namespace
}  // namespace dockit::canvas
