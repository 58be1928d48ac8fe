/// \file
/// The player stays at the origin, so the player's turning and speed move everything else.
/// Nothing may be skipped when a rate is zero: the signs of zeros still change, and the creep still acts.

namespace dockit::DOCKIT_LANES {

/// Moves the station or a ship. The sums wrap at 2¹⁶. Original: MVEIT.
inline Vector16 move_near(const Vector16& position, Short speed, const Rates& rates) {
    auto [x, y, z] = position;
    const Number16 k = y + scale(x, -rates.roll);
    z = z + scale(k, rates.pitch);
    Number16 t = scale(-z, rates.pitch);
    // The creep: a subtraction takes 1 too many, so a body drifts toward y = 0 even with the stick centred.
    t.magnitude = t.magnitude - as_word(t.sign ^ k.sign);
    y = k + t;
    x = x + scale(y, rates.roll);
    z = z + Number16{as_word(speed), minus_sign};
    return {x, y, z};
}

/// What a stray byte that is not zero does to `k` in the sum k − z · pitch / 256. It meets the product's low byte, and
/// carries 1 into k's magnitude unless that byte is at the end of its range.
inline Number23 with_stray_carry(Number23 k, Number23 z, const Factor<Long>& pitch) {
    const Number23 product = times(-z, pitch);
    const Short low_byte = narrow(magnitude(product) & 0xFF);
    const Mask carries = low_byte != select(narrow(product.sign ^ k.sign) == 0, 0, 0xFF);
    return with_sign(k.sign, magnitude(k) - widen(ones_where(carries)));
}

/// The planet's next position. Its sums wrap at 2²³, which is left out unless it `MayWrap`. Original: MV40.
template <bool MayWrap>
Vector23 planet_moved(const Vector23& position, Short speed, const Rates& rates, StrayByte stray) {
    const auto wrap = [](Number23 a) { return MayWrap ? wrap23(a) : a; };
    auto [x, y, z] = position;
    const Factor<Long> roll = factor23(rates.roll);
    const Factor<Long> pitch = factor23(rates.pitch);
    const Number23 k = wrap(y + scale0(-x, roll));
    z = wrap(z + scale0(k, pitch));
    y = scale0(-z, pitch) + (stray == StrayByte::zero ? k : with_stray_carry(k, z, pitch));
    // Here an overflow flips the sign, as well as wrapping.
    if (MayWrap)
        y = with_sign(y.sign ^ sign_of(max_planet_magnitude - magnitude(y)), magnitude(y) & max_planet_magnitude);
    x = wrap(x + scale0(y, roll));
    z = wrap(z + Number23{-widen(speed), minus_sign});
    return {x, y, z};
}

[[gnu::noinline, gnu::flatten]] inline void move_distant_planet(Vector23& position, Short speed, Rates rates,
                                                                StrayByte stray) {
    position = planet_moved<true>(position, speed, rates, stray);
}

inline void move_planet(Vector23& position, Short speed, const Rates& rates, StrayByte stray = StrayByte::zero) {
    // No tick doubles a coordinate.
    if (any_reaches(largest(position), max_planet_magnitude / 2)) [[unlikely]] {
        move_distant_planet(position, speed, rates, stray);
    } else {
        position = planet_moved<false>(position, speed, rates, stray);
    }
}

/// Turns three axes, given as their x's, their y's and their z's. Original: MVS4.
template <class Sum>
void turn_axes(Number<Three>& x, Number<Three>& y, Number<Three>& z, const Rates& rates, Sum sum15) {
    const Factor<Three> roll = factor_of_three(rates.roll);
    const Factor<Three> pitch = factor_of_three(rates.pitch);
    y = sum15(times(-top(x), roll), y);
    x = sum15(times(top(y), roll), x);
    y = sum15(times(-top(z), pitch), y);
    z = sum15(times(top(y), pitch), z);
}

}  // namespace dockit::DOCKIT_LANES
