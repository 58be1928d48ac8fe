/// \file
/// The in-system jump, which moves the planet along z. Distances here are the planet's top bytes, so in 256s.

namespace dockit::DOCKIT_LANES {

/// `z` with new top bytes and their sign.
inline Number23 with_top(Number23 z, Number15 top) {
    return with_sign(widen(top.sign), multiple<256>(widen(magnitude(top))) | (magnitude(z) & 0xFF));
}

/// One leap of 65,536, in the lanes that ask and may. Gives those that leapt. Original: WARP.
inline Mask leap(Vector23& planet, Mask asked) {
    constexpr int length = 256;
    const Vector15 tops = top_of_planet(planet);
    const Mask leaps = asked && (is_minus(tops.z) || largest(tops) >= 2 * length);

    // Jumps are lopsided: a planet behind recedes twice as far, and one that is passed ends up too far behind.
    const Short z = magnitude(tops.z);
    const Mask stays_ahead = is_plus(tops.z) && z >= length;
    const Word change = as_word(select(is_minus(tops.z), Short(2 * length), select(stays_ahead, -length, length)));
    const Number15 moved = with_sign(~ones_where(stays_ahead), as_short((as_word(z) + change) & max_axis_magnitude));
    planet.z = select(leaps, with_top(planet.z, moved), planet.z);
    return leaps;
}

inline constexpr int hop_length = 64;

/// Whether the planet is in the way of the next hop. One that is behind never is.
inline Mask blocks_hop(const Vector23& planet) {
    constexpr int too_near = 64;  // In 512s.
    const auto [x, y, z] = top_of_planet(planet);
    const Mask ahead = magnitude(x) < 256 && magnitude(y) < 256 && is_plus(z) && z.value < 512;
    const Short rough = rough_length(floor_div<2>(magnitude(x)), floor_div<2>(magnitude(y)),
                                     abs(floor_div<2>(magnitude(z)) - hop_length / 2));
    // The estimate is held in one byte, which makes a few distant places block too.
    return ahead && (rough & 0xFF) < too_near;
}

/// Up to four hops of 16,384, stopping after any that leaves the planet in the way.
inline void hop(Vector23& planet, Player& player, Mask hopping) {
    constexpr int most_hops = 4;
    constexpr int recharges_per_hop = 32;
    for (int hops = 0; hops < most_hops && any(hopping); ++hops) {
        for (int i = 0; i < recharges_per_hop; ++i) recharge(player, hopping);
        planet.z =
            select(hopping, with_top(planet.z, Sum15()(top_of_planet(planet.z), constant(-hop_length))), planet.z);
        hopping = hopping && !blocks_hop(planet);
    }
}

}  // namespace dockit::DOCKIT_LANES
