/// \file
/// The state, less its ships, on lanes. The fields are those of dockit/state.hpp.

namespace dockit::DOCKIT_LANES {

struct Axes {
    Vector15 nose, roof, side;
};
struct PackedAxes {
    Three nose, roof, side;
};

inline PackedAxes packed(const Axes& a) { return {packed(a.nose), packed(a.roof), packed(a.side)}; }
inline Axes unpacked(const PackedAxes& a) { return {unpacked(a.nose), unpacked(a.roof), unpacked(a.side)}; }

template <class Position>
struct Body {
    Position position;
    PackedAxes axes;
    Number15 roll, pitch;

    [[nodiscard]] Vector15 nose() const { return unpacked(axes.nose); }
    [[nodiscard]] Vector15 roof() const { return unpacked(axes.roof); }
    [[nodiscard]] Vector15 side() const { return unpacked(axes.side); }
};
using Planet = Body<Vector23>;
using NearBody = Body<Vector16>;  ///< The station or a ship.

struct Player {
    Short speed, roll, pitch;  ///< Original: DELTA, JSTX, JSTY.
    Short fore_shield, aft_shield, energy;
    Mask autopilot;
};

struct World {
    Short counter;  ///< Original: MCNT.
    Player player;
    Planet planet;
    NearBody station;  ///< In a lane that has none, this means nothing.
    Mask has_station, hostile;
};

/// The player's roll rate α and pitch rate β, in 256ths of a radian a tick. Original: ALPHA, BETA.
struct Rates {
    Number15 roll, pitch;
};

/// A measurement, the threshold for its magnitude, and the verdict.
template <class Value = Number15>
struct Check {
    Value value;
    int limit;
    Mask holds;
};

inline Check<> reaches(Number15 value, int limit) { return {value, limit, magnitude(value) >= limit}; }
inline Check<> plus_and_reaches(Number15 value, int limit) { return {value, limit, bits(value) >= limit}; }
inline Check<> minus_and_reaches(Number15 value, int limit) { return {value, limit, bits(value) < -limit}; }
inline Check<Number23> is_under(Number23 value, int limit) { return {value, limit, under(magnitude(value), limit)}; }

/// An enumerator in every lane.
template <class Enum>
Short lanes_of(Enum value) {
    return static_cast<int>(value);
}

/// One line of a list of choices.
struct When {
    Mask applies;
    Phase phase;
};

/// In each lane, the phase of the first line that applies.
inline Short first_of(Phase otherwise) { return lanes_of(otherwise); }
template <class... Rest>
Short first_of(const When& line, const Rest&... rest) {
    return select(line.applies, lanes_of(line.phase), first_of(rest...));
}

/// How a tick ends. The first ending counts, and whatever the tick does after it is thrown away.
struct Ending {
    Short outcome;

    [[nodiscard]] Mask flying() const { return outcome == lanes_of(Outcome::flying); }
    void end(Mask where, Outcome how) { outcome = select(where && flying(), lanes_of(how), outcome); }
};

inline PackedAxes select(Mask mask, const PackedAxes& yes, const PackedAxes& no) {
    return {select(mask, yes.nose, no.nose), select(mask, yes.roof, no.roof), select(mask, yes.side, no.side)};
}

template <class Position>
Body<Position> select(Mask mask, const Body<Position>& yes, const Body<Position>& no) {
    return {select(mask, yes.position, no.position), select(mask, yes.axes, no.axes), select(mask, yes.roll, no.roll),
            select(mask, yes.pitch, no.pitch)};
}

/// Whether the counter, modulo a power of two, has this value.
inline Mask counter_at(Short counter, int value, int period) { return (counter & (period - 1)) == value % period; }

}  // namespace dockit::DOCKIT_LANES
