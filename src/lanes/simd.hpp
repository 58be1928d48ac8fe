/// \file
/// SIMD lanes on Highway: the names of one.hpp, which documents them, for as many flights as a vector has 16-bit lanes.
///
/// There is no include guard. Highway includes this once for each instruction set, each in a namespace of its own,
/// and the includer stands between HWY_BEFORE_NAMESPACE and HWY_AFTER_NAMESPACE.

#undef DOCKIT_LANES
#define DOCKIT_LANES HWY_NAMESPACE

namespace dockit::HWY_NAMESPACE::single {

namespace hn = hwy::HWY_NAMESPACE;

template <class T>
using Tag = hn::ScalableTag<T>;
template <class T>
using Native = hn::Vec<Tag<T>>;

inline constexpr std::size_t width = hn::MaxLanes(Tag<std::int16_t>());

struct Mask {
    Mask() = default;
    Mask(bool value) : raw(hn::MaskFromVec(hn::Set(Tag<std::int16_t>(), value ? -1 : 0))) {}
    Mask(hn::Mask<Tag<std::int16_t>> mask) : raw(mask) {}

    hn::Mask<Tag<std::int16_t>> raw;
};

inline Mask operator&&(Mask a, Mask b) { return hn::And(a.raw, b.raw); }
inline Mask operator||(Mask a, Mask b) { return hn::Or(a.raw, b.raw); }
inline Mask operator!(Mask a) { return hn::Not(a.raw); }
inline bool any(Mask mask) { return !hn::AllFalse(Tag<std::int16_t>(), mask.raw); }
inline bool all(Mask mask) { return hn::AllTrue(Tag<std::int16_t>(), mask.raw); }

/// 16-bit lanes: one vector.
template <class T>
struct Narrow {
    Narrow() = default;
    Narrow(int value) : raw(hn::Set(Tag<T>(), static_cast<T>(value))) {}
    Narrow(Native<T> vector) : raw(vector) {}

    Native<T> raw;
};

/// 32-bit lanes: two vectors, for the lower and the upper half of the flights.
template <class T>
struct Wide {
    Wide() = default;
    Wide(T value) : lower(hn::Set(Tag<T>(), value)), upper(lower) {}
    Wide(Native<T> lower_half, Native<T> upper_half) : lower(lower_half), upper(upper_half) {}

    Native<T> lower, upper;
};

using Short = Narrow<std::int16_t>;
using Word = Narrow<std::uint16_t>;
using Long = Wide<std::int32_t>;
using Real = Wide<float>;

// Plain functions, so that a constant converts on either side. They cannot be friends: g++ compiles a friend that is
// defined in its class for the default instruction set.
#define DOCKIT_NARROW(name, Op)                                          \
    inline Short name(Short a, Short b) { return hn::Op(a.raw, b.raw); } \
    inline Word name(Word a, Word b) { return hn::Op(a.raw, b.raw); }
#define DOCKIT_WIDE(Type, name, Op) \
    inline Type name(Type a, Type b) { return {hn::Op(a.lower, b.lower), hn::Op(a.upper, b.upper)}; }
#define DOCKIT_INTEGER(name, Op) DOCKIT_NARROW(name, Op) DOCKIT_WIDE(Long, name, Op)
#define DOCKIT_NUMBER(name, Op) DOCKIT_INTEGER(name, Op) DOCKIT_WIDE(Real, name, Op)
DOCKIT_NUMBER(operator+, Add)
DOCKIT_NUMBER(operator-, Sub)
DOCKIT_NUMBER(operator*, Mul)
DOCKIT_INTEGER(operator&, And)
DOCKIT_INTEGER(operator|, Or)
DOCKIT_INTEGER(operator^, Xor)
DOCKIT_INTEGER(min, Min)
DOCKIT_INTEGER(max, Max)
#undef DOCKIT_NUMBER
#undef DOCKIT_INTEGER
#undef DOCKIT_WIDE
#undef DOCKIT_NARROW

inline Short operator-(Short a) { return hn::Neg(a.raw); }
inline Long operator-(Long a) { return {hn::Neg(a.lower), hn::Neg(a.upper)}; }
inline Short operator~(Short a) { return a ^ -1; }
inline Long operator~(Long a) { return a ^ -1; }
inline Short abs(Short a) { return hn::Abs(a.raw); }
inline Long abs(Long a) { return {hn::Abs(a.lower), hn::Abs(a.upper)}; }

inline Word as_word(Short a) { return hn::BitCast(Tag<std::uint16_t>(), a.raw); }
inline Short as_short(Word a) { return hn::BitCast(Tag<std::int16_t>(), a.raw); }

template <class T>
Long widen(Narrow<T> a) {
    const hn::Half<Tag<T>> half;
    const Tag<std::int32_t> wide;
    return {hn::PromoteTo(wide, hn::LowerHalf(half, a.raw)), hn::PromoteTo(wide, hn::UpperHalf(half, a.raw))};
}
template <class T>
Narrow<T> saturated(Long a) {
    const hn::Half<Tag<T>> half;
    return hn::Combine(Tag<T>(), hn::DemoteTo(half, a.upper), hn::DemoteTo(half, a.lower));
}
inline Short narrow(Long a) { return saturated<std::int16_t>(a); }
inline Word narrow_to_word(Long a) { return saturated<std::uint16_t>(a); }
inline Real to_real(Short a) {
    const Long whole = widen(a);
    return {hn::ConvertTo(Tag<float>(), whole.lower), hn::ConvertTo(Tag<float>(), whole.upper)};
}

inline Mask operator==(Short a, Short b) { return hn::Eq(a.raw, b.raw); }
inline Mask operator!=(Short a, Short b) { return !(a == b); }
inline Mask operator<(Short a, Short b) { return hn::Lt(a.raw, b.raw); }
inline Mask operator>(Short a, Short b) { return b < a; }
inline Mask operator<=(Short a, Short b) { return !(b < a); }
inline Mask operator>=(Short a, Short b) { return !(a < b); }
inline Mask operator<(Word a, Word b) { return hn::RebindMask(Tag<std::int16_t>(), hn::Lt(a.raw, b.raw)); }
inline Mask operator>(Word a, Word b) { return b < a; }
inline Mask operator>=(Word a, Word b) { return as_short(max(a, b)) == as_short(a); }
inline Mask operator>(Real a, Real b) {
    const Tag<std::int32_t> whole;
    return narrow({hn::VecFromMask(whole, hn::RebindMask(whole, hn::Gt(a.lower, b.lower))),
                   hn::VecFromMask(whole, hn::RebindMask(whole, hn::Gt(a.upper, b.upper)))}) < 0;
}

inline Short ones_where(Mask mask) { return hn::VecFromMask(Tag<std::int16_t>(), mask.raw); }
inline Short sign_of(Short a) { return hn::ShiftRight<15>(a.raw); }
inline Long sign_of(Long a) { return {hn::ShiftRight<31>(a.lower), hn::ShiftRight<31>(a.upper)}; }

inline Short select(Mask mask, Short yes, Short no) { return hn::IfThenElse(mask.raw, yes.raw, no.raw); }
inline Short select(Mask mask, int yes, int no) { return select(mask, Short(yes), Short(no)); }
inline Word select(Mask mask, Word yes, Word no) { return as_word(select(mask, as_short(yes), as_short(no))); }
inline Long select(Mask mask, Long yes, Long no) { return no ^ ((yes ^ no) & widen(ones_where(mask))); }

template <unsigned Divisor, class T>
Narrow<T> floor_div(Narrow<T> a) {
    return hn::ShiftRight<std::countr_zero(Divisor)>(a.raw);
}
template <unsigned Divisor>
Long floor_div(Long a) {
    constexpr int bits = std::countr_zero(Divisor);
    return {hn::ShiftRight<bits>(a.lower), hn::ShiftRight<bits>(a.upper)};
}
template <unsigned Factor, class T>
Narrow<T> multiple(Narrow<T> a) {
    return hn::ShiftLeft<std::countr_zero(Factor)>(a.raw);
}
template <unsigned Factor>
Long multiple(Long a) {
    constexpr int bits = std::countr_zero(Factor);
    return {hn::ShiftLeft<bits>(a.lower), hn::ShiftLeft<bits>(a.upper)};
}

inline Word high_product(Word a, Word b) { return hn::MulHigh(a.raw, b.raw); }

/// Words as floats. Taking the even and the odd lanes needs no shuffle.
struct EvenAndOdd {
    Native<float> even, odd;
};
inline EvenAndOdd to_floats(Word a) {
    const auto pairs = hn::BitCast(Tag<std::uint32_t>(), a.raw);
    const auto even = hn::And(pairs, hn::Set(Tag<std::uint32_t>(), 0xFFFF));
    return {hn::ConvertTo(Tag<float>(), hn::BitCast(Tag<std::int32_t>(), even)),
            hn::ConvertTo(Tag<float>(), hn::BitCast(Tag<std::int32_t>(), hn::ShiftRight<16>(pairs)))};
}
/// Adding 2²³ leaves a whole number in a float's low bits, which is cheaper than Highway's saturating conversion.
inline Word from_whole_floats(Native<float> even, Native<float> odd) {
    const auto shift = hn::Set(Tag<float>(), 0x1p23F);
    const auto odd_bits = hn::ShiftLeft<16>(hn::BitCast(Tag<std::uint32_t>(), hn::Add(odd, shift)));
    return hn::OddEven(hn::BitCast(Tag<std::uint16_t>(), odd_bits),
                       hn::BitCast(Tag<std::uint16_t>(), hn::Add(even, shift)));
}

// With operands under 2¹⁶, rounding the correctly rounded single-precision result down gives the exact answer.
inline Word floor_sqrt(Word a) {
    const auto [even, odd] = to_floats(a);
    return from_whole_floats(hn::Floor(hn::Sqrt(even)), hn::Floor(hn::Sqrt(odd)));
}
inline Short quotient(Short a, Short b) {
    const EvenAndOdd over = to_floats(as_word(a));
    const EvenAndOdd under = to_floats(as_word(b));
    return as_short(
        from_whole_floats(hn::Floor(hn::Div(over.even, under.even)), hn::Floor(hn::Div(over.odd, under.odd))));
}

/// 2^(15 − e), for a float whose exponent is e.
inline Native<float> exponent_factor(Native<float> a) {
    const Tag<std::uint32_t> bits;
    constexpr std::uint32_t bias = 127;
    const auto exponent = hn::And(hn::BitCast(bits, a), hn::Set(bits, 0xFFU << 23U));
    return hn::BitCast(Tag<float>(), hn::Sub(hn::Set(bits, (2 * bias + 15) << 23U), exponent));
}
inline Word leading_zero_factor(Word a) {
    const auto [even, odd] = to_floats(a);
    return from_whole_floats(exponent_factor(even), exponent_factor(odd));
}

inline Short saturating_sum(Short a, Short b) { return hn::SaturatedAdd(a.raw, b.raw); }

template <template <class> class Lanes, class T>
T get(const Lanes<T>& lanes, std::size_t lane) {
    T value;
    std::memcpy(&value, reinterpret_cast<const std::byte*>(&lanes) + lane * sizeof(T), sizeof(T));
    return value;
}
template <template <class> class Lanes, class T>
void put(Lanes<T>& lanes, std::size_t lane, int value) {
    const auto element = static_cast<T>(value);
    std::memcpy(reinterpret_cast<std::byte*>(&lanes) + lane * sizeof(T), &element, sizeof(T));
}

inline std::uint32_t lane_bits(Mask mask) {
    std::uint8_t bytes[8] = {};
    hn::StoreMaskBits(Tag<std::int16_t>(), mask.raw, bytes);
    return bytes[0] | bytes[1] << 8U | bytes[2] << 16U | static_cast<std::uint32_t>(bytes[3]) << 24U;
}
inline bool get(Mask mask, std::size_t lane) { return (lane_bits(mask) >> lane & 1U) != 0; }
inline void put(Mask& mask, std::size_t lane, bool value) {
    const Mask here = Short(hn::Iota(Tag<std::int16_t>(), 0)) == static_cast<int>(lane);
    mask = value ? mask || here : mask && !here;
}

}  // namespace dockit::HWY_NAMESPACE::single

// A tick is one long chain of dependent steps. On AVX2 it leaves the processor room to work on a second vector.
#if HWY_TARGET == HWY_AVX2
#include "lanes/twice.hpp"
#else
namespace dockit::HWY_NAMESPACE {
using namespace single;
}
#endif

#include "lanes/three.hpp"
