#include "canvas/paint.hpp"

#include <gmock/gmock.h>

namespace dockit::canvas {
namespace {

using canvas::DrawList;
using canvas::Rect;

constexpr canvas::Colour black = canvas::rgb(0);
constexpr canvas::Colour orange = canvas::rgb(0xff8020);

canvas::Colour pixel(const DrawList& list, int x, int y) {
    const auto bytes = rgb(list);
    const int at = 3 * (y * list.width() + x);
    return {bytes[at], bytes[at + 1], bytes[at + 2]};
}

TEST(Paint, LiftsThePenBetweenStrokes) {
    DrawList list(21, 10, black);
    list.line({0, 5}, {5, 5}, {orange, 2});
    list.line({15, 5}, {20, 5}, {orange, 2});
    EXPECT_EQ(pixel(list, 2, 5), orange);
    EXPECT_EQ(pixel(list, 10, 5), black);
    EXPECT_EQ(pixel(list, 17, 4), orange);
}

TEST(Paint, EachClipReplacesTheLastUntilItIsLifted) {
    DrawList list(30, 10, black);
    list.clip({0, 0, 10, 10});
    list.clip({10, 0, 10, 10});
    list.fill(Rect{0, 0, 30, 5}, orange);
    list.unclip();
    list.fill(Rect{0, 5, 30, 5}, orange);
    EXPECT_EQ(pixel(list, 5, 2), black);
    EXPECT_EQ(pixel(list, 15, 2), orange);
    EXPECT_EQ(pixel(list, 25, 2), black);
    EXPECT_EQ(pixel(list, 25, 7), orange);
}

TEST(Paint, BlendsByAlpha) {
    DrawList list(4, 4, black);
    list.fill(Rect{0, 0, 4, 4}, orange.faded(0.5));
    EXPECT_NEAR(pixel(list, 1, 1).red, 127, 1);
}

TEST(Paint, KeepsWithinTheCallersRows) {
    std::array<std::uint32_t, 6> words{};
    into(DrawList(2, 2, orange), words.data(), 3 * sizeof(std::uint32_t));
    for (auto& word : words) word &= 0xffffff;
    EXPECT_THAT(words, testing::ElementsAre(0xff8020, 0xff8020, 0, 0xff8020, 0xff8020, 0));
}

TEST(Paint, FilesHaveTheSizeAskedFor) {
    const DrawList list(30, 20, orange);
    const std::string file = png(list, 2);
    EXPECT_EQ(file.substr(1, 3), "PNG");
    EXPECT_EQ(file.substr(16, 8), std::string("\0\0\0\x3c\0\0\0\x28", 8));
    EXPECT_THAT(svg(list), testing::HasSubstr("viewBox=\"0 0 30 20\""));
    EXPECT_THAT(svg(list), testing::EndsWith("</svg>\n"));
}

TEST(Paint, RefusesAPictureTooLargeToPaint) { EXPECT_THROW(png(DrawList(100'000, 10, black)), std::runtime_error); }

}  // namespace
}  // namespace dockit::canvas
