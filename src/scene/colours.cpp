#include "scene/colours.hpp"

#include <array>

namespace dockit::scene {

using canvas::Colour;
using canvas::Palette;

Colour colour_of(FlightPhase phase, const Palette& palette) {
    constexpr auto colours = [] {
        std::array<Colour Palette::*, FlightPhase::count> table{};
        for (auto& colour : table) colour = &Palette::muted;
        const auto set = [&](FlightPhase of, Colour Palette::*colour) { table[of.index()] = colour; };
        set(Phase::to_planet, &Palette::sky);
        set(Phase::to_docking_point, &Palette::blue);
        set(Phase::face_station, &Palette::orange);
        set(Phase::turn_away, &Palette::ink);
        set(Phase::centre_roll, &Palette::purple);
        set(Phase::centre_pitch, &Palette::yellow);
        set(Phase::run_in, &Palette::green);
        set(Phase::wait_for_slot, &Palette::red);
        set(ACE_PHASE_SEARCH, &Palette::sky);
        set(ACE_PHASE_CRUISE, &Palette::blue);
        set(ACE_PHASE_TURN_IN, &Palette::orange);
        set(ACE_PHASE_LINE_UP, &Palette::yellow);
        set(ACE_PHASE_ENTER, &Palette::green);
        set(ACE_PHASE_GO_AROUND, &Palette::red);
        set(ACE_PHASE_DETOUR, &Palette::purple);
        set(ACE_PHASE_EVADE, &Palette::ink);
        return table;
    }();
    return palette.*colours[phase.index()];
}

}  // namespace dockit::scene
