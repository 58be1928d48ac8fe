#include "draw/palette.hpp"

#include <gtest/gtest.h>

namespace dockit::drawing {
namespace {

void expect_distinct(const Palette& palette, std::size_t first, std::size_t end) {
    for (std::size_t a = first; a < end; ++a) {
        EXPECT_NE(palette.of(FlightPhase::from_index(a)), palette.background);
        for (std::size_t b = first; b < a; ++b) {
            EXPECT_NE(palette.of(FlightPhase::from_index(a)), palette.of(FlightPhase::from_index(b))) << a << ' ' << b;
        }
    }
}

TEST(Palette, EachPhaseOfAPilotHasItsOwnColour) {
    for (const Palette& palette : {light, dark}) {
        expect_distinct(palette, 0, FlightPhase::classic_count);
        expect_distinct(palette, FlightPhase(ACE_PHASE_IDLE).index() + 1, FlightPhase::count);
    }
}

}  // namespace
}  // namespace dockit::drawing
