#include "plots/axis.hpp"

#include <gmock/gmock.h>

#include "plots/bands.hpp"
#include "text/labels.hpp"

namespace dockit::plots {
namespace {

using testing::ElementsAre;

std::vector<std::string> texts(const std::vector<Mark>& marks) {
    std::vector<std::string> all(marks.size());
    std::ranges::transform(marks, all.begin(), &Mark::text);
    return all;
}

TEST(Axis, MarksRoundValues) {
    EXPECT_THAT(texts(Axis{"", {-2500, 4100}}.marks(4)), ElementsAre("−2,000", "0", "2,000", "4,000"));
    EXPECT_THAT(texts(Axis{"", {0, 0.3}, Scale::linear, "%"}.marks(3)), ElementsAre("0.0%", "0.1%", "0.2%", "0.3%"));
    EXPECT_THAT(texts(Axis{"", {0, 180}, Scale::linear, "°"}.marks(4)),
                ElementsAre("0°", "45°", "90°", "135°", "180°"));
    EXPECT_THAT(texts(Axis{"", {90, 1100}, Scale::logarithmic}.marks(6)), ElementsAre("100", "200", "500", "1,000"));
    EXPECT_THAT(texts(Axis{"", {90, 1100}, Scale::logarithmic}.marks(2)), ElementsAre("100", "1,000"));
}

TEST(Axis, ValueUndoesShare) {
    for (const Scale scale : {Scale::linear, Scale::logarithmic}) {
        const Axis axis{"", {10, 5000}, scale};
        EXPECT_NEAR(axis.value(axis.share(123)), 123, 1e-9);
    }
}

TEST(Percent, NeverRoundsARareEventAway) {
    EXPECT_EQ(text::percent(0.0269), "2.69%");
    EXPECT_EQ(text::percent(text::share_of(1, 1'000'000)), "0.00010%");
    EXPECT_EQ(text::percent(text::share_of(999'999, 1'000'000)), "99.99990%");
    EXPECT_EQ(text::percent(text::share_of(0, 0)), "0%");
    EXPECT_EQ(text::percent(1), "100%");
}

TEST(Bands, SetNoCrashesApartFromFew) {
    const Bands bands = crash_bands(false);
    EXPECT_EQ(bands.of(0), -1);
    EXPECT_EQ(bands.of(1e-9), 0);
    EXPECT_EQ(bands.of(0.16), 4);
    EXPECT_EQ(bands.of(1), 6);
}

TEST(Bands, CoverAnyRangeOfTimesAndDarkenSteadily) {
    for (const Range ticks : {Range{1, 1}, {1, 9}, {640, 660}, {150, 3400}, {1, max_ticks_limit}}) {
        const Bands bands = time_bands(ticks);
        ASSERT_EQ(bands.edges.size(), bands.colours.size() + 1);
        EXPECT_LE(bands.edges.front().value, ticks.low);
        EXPECT_GT(bands.edges.back().value, ticks.high);
        EXPECT_TRUE(std::ranges::is_sorted(bands.colours, std::greater(), &Colour::green));
    }
}

}  // namespace
}  // namespace dockit::plots
