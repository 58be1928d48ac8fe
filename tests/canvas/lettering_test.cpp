#include "canvas/lettering.hpp"

#include <gmock/gmock.h>

#include "canvas/glyphs.hpp"
#include "support/pictures.hpp"

namespace dockit::canvas {
namespace {

Rect ink(std::string_view text, const TextStyle& style) {
    DrawList list(400, 400, {});
    write(list, {200, 200}, text, style);
    return test::bounds(list.points(list.shapes().back()));
}

TEST(Lettering, HasAGlyphForEveryCharacterThatItPromises) {
    std::u32string promised = U"°×±−–—≥≤·…←→↑↓✓✗‘’“”ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåçèéêëìíîïñòóôõöøùúûüýÿ";
    for (char32_t character = U'!'; character <= U'~'; ++character) promised += character;
    for (const Detail detail : {Detail::coarse, Detail::fine}) {
        for (const char32_t character : promised) {
            SCOPED_TRACE(static_cast<int>(character));
            const Glyph& letter = glyph(character, detail);
            ASSERT_NE(&letter, &glyph(U'日', detail));
            const Rect box = test::bounds(letter.strokes);
            EXPECT_TRUE(box.x >= -5.5 && box.right() <= letter.width + 5.5 && box.y >= -9 && box.bottom() <= 41);
        }
    }
}

TEST(Lettering, DrawsOneBoxForAnUnknownCharacterOrABadByte) {
    const double box = text_width("日", 20);
    for (const std::string_view text : {"😀", "\xff", "\x80", "\xe2\x82", "\x1b"}) EXPECT_EQ(text_width(text, 20), box);
    EXPECT_DOUBLE_EQ(text_width("\xc3z", 20), box + text_width("z", 20));
}

TEST(Lettering, DigitsAreEquallyWide) {
    for (char digit = '1'; digit <= '9'; ++digit) EXPECT_EQ(text_width({&digit, 1}, 13), text_width("0", 13));
}

TEST(Lettering, AlignsAndAnchorsItsInk) {
    EXPECT_NEAR(ink("HH", {.size = 20}).x, 200, 3);
    EXPECT_NEAR(ink("HH", {.size = 20, .align = Align::centre}).centre().x, 200, 0.5);
    EXPECT_NEAR(ink("HH", {.size = 20, .align = Align::right}).right(), 200, 3);
    EXPECT_NEAR(ink("HH", {.size = 20}).bottom(), 200, 1);
    EXPECT_NEAR(ink("HH", {.size = 20, .anchor = Anchor::middle}).centre().y, 200, 1);
    EXPECT_NEAR(ink("HH", {.size = 20, .anchor = Anchor::top}).y, 200, 1);
}

TEST(Lettering, UpwardTextRisesFromItsPoint) {
    const Rect box = ink("HHHH", {.size = 20, .upward = true});
    EXPECT_NEAR(box.y, 200 - text_width("HHHH", 20), 3);
    EXPECT_NEAR(box.right(), 200, 1);
}

TEST(Lettering, ShortensBetweenCharacters) {
    EXPECT_EQ(shortened("café", 13, text_width("café", 13)), "café");
    EXPECT_EQ(shortened("éééééé", 13, text_width("éé…", 13) + 1), "éé…");
}

TEST(Lettering, WrapsAtSpaces) {
    EXPECT_THAT(wrapped("one two incomprehensible a b", 13, text_width("one two", 13)),
                testing::ElementsAre("one two", "incomprehensible", "a b"));
    EXPECT_THAT(wrapped("", 13, 100), testing::IsEmpty());
}

}  // namespace
}  // namespace dockit::canvas
