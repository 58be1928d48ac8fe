#include "scene/colours.hpp"

#include <gtest/gtest.h>

namespace dockit::scene {
namespace {

using namespace canvas;

void expect_distinct(const Palette& palette, std::size_t first, std::size_t end) {
    for (std::size_t a = first; a < end; ++a) {
        EXPECT_NE(scene::colour_of(FlightPhase::from_index(a), palette), palette.background);
        for (std::size_t b = first; b < a; ++b) {
            EXPECT_NE(scene::colour_of(FlightPhase::from_index(a), palette),
                      scene::colour_of(FlightPhase::from_index(b), palette))
                << a << ' ' << b;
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
}  // namespace dockit::scene
