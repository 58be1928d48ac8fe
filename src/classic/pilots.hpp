/// \file
/// The player as the docking computer sees a pilot. traffic.hpp has the same for a ship.
///
/// A pilot gives its `offset_from` the station, and a short vector's part along each of its axes: `ahead`, `above` and
/// `beside`. Those are in 36ths, since unit vectors are 96 long and a dot product keeps its high byte.

namespace dockit::DOCKIT_LANES {

struct Offset {
    Vector16 vector;  ///< From the station to the pilot. It wraps if the pilot is far away.
    Check<Number23> far_away;
};

/// The player is at the origin, with nose +z, roof +y and side −x, so each dot product has only one term.
struct PlayerPilot {
    static constexpr bool is_player = true;

    /// A component times 96 / 256.
    static Number15 along_axis(Number15 c) {
        return with_sign(c.sign, as_short(high_product(as_word(magnitude(c)), short_unit * 256)));
    }

    // The game also adds the two terms that are zero. That turns −0 into +0, except in z, which it adds last.
    static Number15 ahead(const Vector15& v) { return along_axis(v.z); }
    static Number15 above(const Vector15& v) { return along_axis(ordinary(v.y.value)); }
    static Number15 beside(const Vector15& v) { return along_axis(ordinary(-v.x.value)); }

    static Offset offset_from(const Vector16& station, int limit) {
        const Word reach = largest(station);
        return {{zero_minus(station.x), zero_minus(station.y), zero_minus(station.z)},
                {ordinary(widen(reach)), limit, reach > limit - 1}};
    }
};

}  // namespace dockit::DOCKIT_LANES
