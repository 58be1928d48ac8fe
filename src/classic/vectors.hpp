/// \file
/// Vector arithmetic. A short vector has components of up to 127, and its length one is 96.

namespace dockit::DOCKIT_LANES {

template <class N>
struct Triple {
    N x, y, z;
};
using Vector15 = Triple<Number15>;
using Vector16 = Triple<Number16>;
using Vector23 = Triple<Number23>;

template <class N>
Triple<N> operator-(const Triple<N>& v) {
    return {-v.x, -v.y, -v.z};
}
template <class N>
Triple<N> operator+(const Triple<N>& u, const Triple<N>& v) {
    return {u.x + v.x, u.y + v.y, u.z + v.z};
}
template <class N>
Triple<N> operator-(const Triple<N>& u, const Triple<N>& v) {
    return u + -v;
}
template <class N>
Triple<N> select(Mask mask, const Triple<N>& yes, const Triple<N>& no) {
    return {select(mask, yes.x, no.x), select(mask, yes.y, no.y), select(mask, yes.z, no.z)};
}
inline Vector16 to16(const Vector15& v) { return {to16(v.x), to16(v.y), to16(v.z)}; }
inline Vector16 narrow_to16(const Vector23& v) { return {narrow_to16(v.x), narrow_to16(v.y), narrow_to16(v.z)}; }
inline Vector23 to23(const Vector15& v) { return {to23(v.x), to23(v.y), to23(v.z)}; }
/// A vector at rest, as the `bits` of its components, takes half the space.
inline Three packed(const Vector15& v) { return three(bits(v.x), bits(v.y), bits(v.z)); }
inline Vector15 unpacked(const Three& v) {
    return {from_bits(of_three<0>(v)), from_bits(of_three<1>(v)), from_bits(of_three<2>(v))};
}
inline Vector15 top(const Vector15& v) { return {top(v.x), top(v.y), top(v.z)}; }
inline Vector15 top_of_planet(const Vector23& v) {
    return {top_of_planet(v.x), top_of_planet(v.y), top_of_planet(v.z)};
}

/// The vector times a power of two.
template <int Factor, class Int>
Triple<Number<Int>> multiple(const Triple<Number<Int>>& v) {
    return {{multiple<Factor>(v.x.value), v.x.sign},
            {multiple<Factor>(v.y.value), v.y.sign},
            {multiple<Factor>(v.z.value), v.z.sign}};
}

/// A short vector times a count of up to 256.
inline Vector15 operator*(const Vector15& v, int count) {
    return {{v.x.value * count, v.x.sign}, {v.y.value * count, v.y.sign}, {v.z.value * count, v.z.sign}};
}

/// The largest of the three magnitudes.
template <class N>
auto largest(const Triple<N>& v) {
    return max(max(magnitude(v.x), magnitude(v.y)), magnitude(v.z));
}

inline Mask under(Long magnitude, int limit) { return narrow(magnitude - limit) < 0; }

/// The dot product of short vectors, in 36ths. Original: TAS3, TAS4.
inline Number15 dot(const Vector15& u, const Vector15& v) {
    const Number15 xy = times(u.y, v.y) + times(u.x, v.x);  // Two products cannot overflow.
    return top(Sum15()(times(u.z, v.z), xy));
}

/// For magnitudes up to 127.
inline Word squared_length(Word x, Word y, Word z) { return x * x + y * y + z * z; }

/// 64 · magnitude / length, by the game's long division.
///
/// The lost bit: the remainder is held in one byte, and doubling it overflows if the length is over 128. The quotient
/// is then too small, which bends a direction by up to 45°.
inline Short long_division(Word magnitude, Word length) {
    // The remainder is the high byte and the quotient the low one. Taking the length from the one adds 1 to the other,
    // and gives a smaller word just when the length goes into the remainder.
    const Word subtract = multiple<256>(length) - 1;
    const auto round = [&](Word doubled) { return min(doubled, doubled - subtract); };
    Word division = round(multiple<512>(magnitude));
    for (int rounds = 1; rounds < 6; ++rounds) division = round(division + division);
    return as_short(division & 0xFF);
}

/// Scales a vector of magnitudes up to 127 to a length of about 96. Original: NORM.
inline Vector15 normalise(const Vector16& v) {
    const Short whole = as_short(floor_sqrt(squared_length(v.x.magnitude, v.y.magnitude, v.z.magnitude)));
    // Where no bit is lost the quotient is the true one, which a single flight gets faster by dividing.
    const bool divides = width == 1 && all(whole > 0 && whole <= 128);
    const auto scaled = [&](Number16 c) {
        const Short size = as_short(c.magnitude);
        const Short in_64ths =
            divides ? quotient(multiple<64>(size), whole) : long_division(c.magnitude, as_word(whole));
        return with_sign(c.sign, select(size < whole, in_64ths + half_up(in_64ths), Short(short_unit)));
    };
    return {scaled(v.x), scaled(v.y), scaled(v.z)};
}

/// The short unit vector along `v`, which is first scaled up to fill 16 bits and then loses `shift` of them.
/// Original: TAS2.
inline Vector15 direction(const Vector16& v, int shift) {
    const Word fill = leading_zero_factor(v.x.magnitude | v.y.magnitude | v.z.magnitude | 1);
    const Word drop = 1 << (16 - shift);
    return normalise({{high_product(v.x.magnitude * fill, drop), v.x.sign},
                      {high_product(v.y.magnitude * fill, drop), v.y.sign},
                      {high_product(v.z.magnitude * fill, drop), v.z.sign}});
}

/// The vector whose direction is the planet's bearing. Original: SPS1.
inline Vector16 toward_planet(const Vector23& position) { return to16(top_of_planet(position)); }

/// An estimate of a length from three whole numbers: the largest, and 5/16 of the others.
inline Short rough_length(Short a, Short b, Short c) {
    const Short most = max(max(a, b), c);
    const Short quarter = floor_div<4>(a + b + c - most);
    return most + quarter + floor_div<4>(quarter + 2);
}

}  // namespace dockit::DOCKIT_LANES
