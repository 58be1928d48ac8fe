// Flying ahead on a copy of the game. The game has no chance in it, so a rehearsal is exactly what will happen.
#pragma once

#include <cstdint>

#include "dockit/ace_pilot.hpp"

namespace dockit {

/// Keys to hold for a while, after which the law flies.
struct Manoeuvre {
    Keys keys;
    int ticks = 0;
};

/// From the best to the worst.
enum class Grade : std::uint8_t { through_slot, flying, off_slot, strayed, docked_damaged, damaged, crashed };

struct Rehearsal {
    Manoeuvre manoeuvre;
    Grade grade = Grade::flying;
    int ticks = 0;               ///< That it lasted.
    bool wrong_bearing = false;  ///< The ship met the slot well, but failed the test of the planet's bearing.

    [[nodiscard]] bool docks() const {
        return grade == Grade::through_slot || grade == Grade::off_slot || grade == Grade::docked_damaged;
    }
    [[nodiscard]] bool is_faultless() const { return grade <= Grade::flying; }
};

/// Flies the manoeuvre, and then the law for up to `law_ticks`.
Rehearsal rehearse(AceLaw law, State state, const Rules& rules, Manoeuvre manoeuvre, int law_ticks);

/// Tries short manoeuvres before long ones, and gives the first that is faultless, or else the best, which may be
/// `to_beat`. With `must_dock`, one that is still flying at the end is passed over.
Rehearsal find_manoeuvre(const AceLaw& law, const State& state, const Rules& rules, Rehearsal to_beat, int law_ticks,
                         bool must_dock);

}  // namespace dockit
