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

// The members are mutable because g++ 12 keeps any other const struct in memory, which costs a sixth of a tick.
struct Mask {
    Mask() = default;
    Mask(bool value) : raw(hn::MaskFromVec(hn::Set(Tag<std::int16_t>(), value ? -1 : 0))) {}
    Mask(hn::Mask<Tag<std::int16_t>> mask) : raw(mask) {}

    mutable hn::Mask<Tag<std::int16_t>> raw;
};

inline Mask operator&&(Mask a, Mask b) { return hn::And(a.raw, b.raw); }
inline Mask operator||(Mask a, Mask b) { return hn::Or(a.raw, b.raw); }
inline Mask operator!(Mask a) { return hn::Not(a.raw); }
inline bool any(Mask mask) { return !hn::AllFalse(Tag<std::int16_t>(), mask.raw); }
inline bool perhaps(Mask /*mask*/) { return true; }
inline bool all(Mask mask) { return hn::AllTrue(Tag<std::int16_t>(), mask.raw); }

/// 16-bit lanes: one vector.
template <class T>
struct Narrow {
    Narrow() = default;
    Narrow(int value) : raw(hn::Set(Tag<T>(), static_cast<T>(value))) {}
    Narrow(Native<T> vector) : raw(vector) {}

    mutable Native<T> raw;
};

/// 32-bit lanes: two vectors, for the lower and the upper half of the flights.
template <class T>
struct Wide {
    Wide() = default;
    Wide(T value) : lower(hn::Set(Tag<T>(), value)), upper(lower) {}
    Wide(Native<T> lower_half, Native<T> upper_half) : lower(lower_half), upper(upper_half) {}

    mutable Native<T> lower, upper;
};

using Short = Narrow<std::int16_t>;
using Word = Narrow<std::uint16_t>;
using Long = Wide<std::int32_t>;

// Plain functions, so that a constant converts on either side. They cannot be friends: g++ compiles a friend that is
// defined in its class for the default instruction set.
#define DOCKIT_INTEGER(name, Op)                                         \
    inline Short name(Short a, Short b) { return hn::Op(a.raw, b.raw); } \
    inline Word name(Word a, Word b) { return hn::Op(a.raw, b.raw); }    \
    inline Long name(Long a, Long b) { return {hn::Op(a.lower, b.lower), hn::Op(a.upper, b.upper)}; }
DOCKIT_INTEGER(operator+, Add)
DOCKIT_INTEGER(operator-, Sub)
DOCKIT_INTEGER(operator*, Mul)
DOCKIT_INTEGER(operator&, And)
DOCKIT_INTEGER(operator|, Or)
DOCKIT_INTEGER(operator^, Xor)
DOCKIT_INTEGER(min, Min)
DOCKIT_INTEGER(max, Max)
#undef DOCKIT_INTEGER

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

inline Mask operator==(Short a, Short b) { return hn::Eq(a.raw, b.raw); }
inline Mask operator!=(Short a, Short b) { return hn::Ne(a.raw, b.raw); }
inline Mask operator<(Short a, Short b) { return hn::Lt(a.raw, b.raw); }
inline Mask operator>(Short a, Short b) { return b < a; }
inline Mask operator<=(Short a, Short b) { return !(b < a); }
inline Mask operator>=(Short a, Short b) { return !(a < b); }
inline Mask operator>=(Short a, int b) { return a > b - 1; }
// Before AVX-512, x86 has no unsigned comparison, but it has an unsigned maximum.
inline Mask operator>=(Word a, Word b) { return as_short(max(a, b)) == as_short(a); }
inline Mask operator<(Word a, Word b) {
    return HWY_TARGET == HWY_AVX3 ? hn::RebindMask(Tag<std::int16_t>(), hn::Lt(a.raw, b.raw)) : !(a >= b);
}
inline Mask operator>(Word a, Word b) { return b < a; }
inline bool any_reaches(Long a, int limit) {
    const Tag<std::int32_t> wide;
    return !hn::AllFalse(wide, hn::Gt(hn::Max(a.lower, a.upper), hn::Set(wide, limit - 1)));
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

inline Short half_up(Short a) { return as_short(hn::AverageRound(as_word(a).raw, Word(0).raw)); }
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
/// The floats in `unit`s, to the nearest. Adding 2²³ units leaves that in a float's low bits, which is cheaper than
/// Highway's saturating conversion.
inline Word from_floats(Native<float> even, Native<float> odd, float unit = 1) {
    const auto shift = hn::Set(Tag<float>(), 0x1p23F * unit);
    const auto odd_bits = hn::ShiftLeft<16>(hn::BitCast(Tag<std::uint32_t>(), hn::Add(odd, shift)));
    return hn::OddEven(hn::BitCast(Tag<std::uint16_t>(), odd_bits),
                       hn::BitCast(Tag<std::uint16_t>(), hn::Add(even, shift)));
}

/// Within 0.1 of the root of a number from 1 to 2¹⁶. Only x86's estimate is both that close and faster than the root.
inline Native<float> rough_sqrt(Native<float> a) {
    return HWY_ARCH_X86 ? hn::Mul(a, hn::ApproximateReciprocalSqrt(a)) : hn::Sqrt(a);
}
/// The whole number nearest to a rough root is the answer, or 1 too many.
inline Word floor_sqrt(Word a) {
    const auto [even, odd] = to_floats(a | 1);
    const Word nearest = from_floats(rough_sqrt(even), rough_sqrt(odd));
    return nearest + as_word(sign_of(as_short(a - nearest * nearest)));
}
/// With operands under 2¹⁶, rounding the correctly rounded single-precision quotient down gives the exact answer.
inline Short quotient(Short a, Short b) {
    const EvenAndOdd over = to_floats(as_word(a));
    const EvenAndOdd under = to_floats(as_word(b));
    return as_short(from_floats(hn::Floor(hn::Div(over.even, under.even)), hn::Floor(hn::Div(over.odd, under.odd))));
}

/// 2^(1 − e), for a float whose exponent is e. Its exponent's bits are the inverse of that float's.
inline Native<float> inverse_power(Native<float> a) {
    return hn::AndNot(a, hn::BitCast(Tag<float>(), hn::Set(Tag<std::uint32_t>(), 0xFFU << 23U)));
}
inline Word leading_zero_factor(Word a) {
    const auto [even, odd] = to_floats(a);
    return from_floats(inverse_power(even), inverse_power(odd), 0x1p-14F);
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

inline std::uint64_t lane_bits(Mask mask) {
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

// A tick is one long chain of dependent steps, which leaves a wide processor room to work on a second vector.
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
#include "lanes/twice.hpp"
#else
namespace dockit::HWY_NAMESPACE {
using namespace single;
}
#endif

#include "lanes/three.hpp"
