/// \file
/// Sign-and-magnitude arithmetic. Magnitudes round down, and a result keeps its sign even when nothing is left.
/// A sign is all ones for minus and zero for plus, so the product of two signs is their exclusive or.

namespace dockit::DOCKIT_LANES {

/// An ordinary value, and a sign that tells −0 from +0.
template <class Int>
struct Number {
    Int value;
    Int sign;
};

using Number15 = Number<Short>;  ///< Axes, short vectors, rates and turn counters.
using Number23 = Number<Long>;   ///< The planet's coordinates.

/// The station's and the ships' coordinates. As values they would need 17 bits, and so lanes twice as wide.
struct Number16 {
    Word magnitude;
    Short sign;
};

inline constexpr int plus_sign = 0;
inline constexpr int minus_sign = -1;

template <class Int>
Number<Int> with_sign(Int sign, std::type_identity_t<Int> magnitude) {
    return {(magnitude ^ sign) - sign, sign};
}
/// A number whose zero is +0.
template <class Int>
Number<Int> ordinary(Int value) {
    return {value, sign_of(value)};
}
inline Number15 constant(int value) { return {value, value < 0 ? minus_sign : plus_sign}; }

template <class Int>
Int magnitude(Number<Int> a) {
    return abs(a.value);
}
inline Word magnitude(Number16 a) { return a.magnitude; }
inline Mask is_minus(Number15 a) { return a.sign < 0; }
inline Mask is_minus(Number16 a) { return a.sign < 0; }
inline Mask is_plus(Number15 a) { return a.sign == plus_sign; }

/// The magnitude, inverted if the sign is minus. Shifting this form rounds toward zero.
template <class Int>
Int bits(Number<Int> a) {
    return a.value + a.sign;
}
template <class Int>
Number<Int> from_bits(Int bits, Int sign) {
    return {bits - sign, sign};
}

template <class Int>
Number<Int> from_bits(Int bits) {
    return from_bits(bits, sign_of(bits));
}

template <class Int>
Number<Int> select(Mask mask, Number<Int> yes, Number<Int> no) {
    return {select(mask, yes.value, no.value), select(mask, yes.sign, no.sign)};
}
inline Number16 select(Mask mask, Number16 yes, Number16 no) {
    return {select(mask, yes.magnitude, no.magnitude), select(mask, yes.sign, no.sign)};
}

inline Number23 to23(Number15 a) { return {widen(a.value), widen(a.sign)}; }
inline Number16 to16(Number15 a) { return {as_word(magnitude(a)), a.sign}; }
/// The magnitude must fit.
inline Number16 narrow_to16(Number23 a) { return {narrow_to_word(magnitude(a)), narrow(a.sign)}; }

template <class Int>
Number<Int> operator-(Number<Int> a) {
    return {-a.value, ~a.sign};
}
inline Number16 operator-(Number16 a) { return {a.magnitude, ~a.sign}; }
/// +0 − a. It is −a, except that either zero gives +0, since a zero sum takes the sign of its first term.
inline Number16 zero_minus(Number16 a) { return {a.magnitude, ~(a.sign | ones_where(as_short(a.magnitude) == 0))}; }

/// The sum ⊕. A zero sum takes the sign of `a`, so order matters. Original: MVT1, MVT3, MVT6.
template <class Int>
Number<Int> operator+(Number<Int> a, Number<Int> b) {
    const Int sum = a.value + b.value;
    return {sum, sign_of(sum + a.sign)};
}

/// The same sum, whose magnitude wraps at 2¹⁶.
inline Number16 operator+(Number16 a, Number16 b) {
    const Short opposed = a.sign ^ b.sign;
    const Short b_wins = opposed & ones_where(b.magnitude > a.magnitude);
    const Word smaller = min(a.magnitude, b.magnitude);
    return {max(a.magnitude, b.magnitude) + ((smaller ^ as_word(opposed)) - as_word(opposed)), a.sign ^ b_wins};
}

inline Number23 wrap23(Number23 a) {
    constexpr int kept = max_planet_magnitude;
    return from_bits((bits(a) & kept) | (a.sign & ~kept), a.sign);
}

/// The magnitude without its low byte.
template <class Int>
Number<Int> top(Number<Int> a) {
    return from_bits(floor_div<256>(bits(a)), a.sign);
}
inline Number15 top_of_planet(Number23 a) { return from_bits(narrow(floor_div<256>(bits(a)))); }

/// A number to multiply by, in the lanes of what it multiplies.
template <class Int>
struct Factor {
    Number<Int> number;
    Int nonzero;  ///< All ones, unless the number is a zero.
};
inline Factor<Short> factor(Number15 a) { return {a, ones_where(a.value != 0)}; }
inline Factor<Long> factor23(Number15 a) { return {to23(a), widen(factor(a).nonzero)}; }
inline Factor<Three> factor_of_three(Number15 a) { return {{three(a.value), three(a.sign)}, three(factor(a).nonzero)}; }

/// The product, which is +0 whenever `b` is a zero. Original: MULT1.
template <class Int>
Number<Int> times(Number<Int> a, const Factor<Int>& b) {
    return {a.value * b.number.value, (a.sign ^ b.number.sign) & b.nonzero};
}
inline Number15 times(Number15 a, Number15 b) { return times(a, factor(b)); }

/// a · rate / 256.
inline Number16 scale(Number16 a, Number15 rate) {
    return {high_product(a.magnitude, multiple<256>(as_word(magnitude(rate)))), a.sign ^ rate.sign};
}

/// a · rate / 256, which is +0 whenever the rate is a zero.
inline Number23 scale0(Number23 a, const Factor<Long>& rate) { return top(times(a, rate)); }

template <int Index>
Number15 of_three(const Number<Three>& a) {
    return {of_three<Index>(a.value), of_three<Index>(a.sign)};
}
inline Number<Three> three(Number15 a, Number15 b, Number15 c) {
    return {three(a.value, b.value, c.value), three(a.sign, b.sign, c.sign)};
}

/// The sum of axis components. A magnitude that overflows 15 bits spills into the sign, and makes it minus.
/// Original: ADD.
struct Sum15 {
    Number15 operator()(Number15 a, Number15 b) const {
        const Number16 sum = to16(a) + to16(b);
        const Short spilled = ones_where(sum.magnitude > max_axis_magnitude);
        return with_sign(sum.sign | spilled, as_short(sum.magnitude & max_axis_magnitude));
    }
    Number<Three> operator()(const Number<Three>& a, const Number<Three>& b) const {
        const Sum15 sum;
        return three(sum(of_three<0>(a), of_three<0>(b)), sum(of_three<1>(a), of_three<1>(b)),
                     sum(of_three<2>(a), of_three<2>(b)));
    }
};

/// The same sum, as long as it does not overflow. If it does, its magnitude is large and its value is wrong.
struct QuickSum15 {
    template <class Int>
    Number<Int> operator()(const Number<Int>& a, const Number<Int>& b) const {
        const Int sum = saturating_sum(a.value, b.value);
        return {sum, sign_of(sum + a.sign)};
    }
};

/// A third of a number that is not negative, rounded down.
inline Short third(Short a) { return as_short(high_product(as_word(a), 65'536 / 3 + 1)); }

/// A byte stored as a magnitude: its top bit spills into the sign.
inline Number15 spill(Short sign, Short byte) { return with_sign(sign | ones_where((byte & 128) != 0), byte & 127); }

}  // namespace dockit::DOCKIT_LANES
