/// \file
/// Lanes of width one: a single flight, in ordinary integers. simd.hpp offers the same names.
///
/// | Type  | Each lane holds                                                             |
/// |-------|-----------------------------------------------------------------------------|
/// | Mask  | true or false                                                               |
/// | Short | a signed 16-bit number. Code must keep within that: it need not wrap.       |
/// | Word  | an unsigned 16-bit number, which wraps                                      |
/// | Long  | a signed 32-bit number                                                      |
/// | Three | three Shorts that are worked on alike, such as a vector's components        |
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <type_traits>

#define DOCKIT_LANES one

namespace dockit::one {

inline constexpr std::size_t width = 1;

using Mask = bool;
using Short = int;
using Long = int;

struct Word {
    Word() = default;
    Word(int value) : raw(static_cast<std::uint16_t>(value)) {}
    friend Word operator+(Word a, Word b) { return a.raw + b.raw; }
    friend Word operator-(Word a, Word b) { return a.raw - b.raw; }
    friend Word operator*(Word a, Word b) { return static_cast<int>(unsigned{a.raw} * b.raw); }
    friend Word operator&(Word a, Word b) { return a.raw & b.raw; }
    friend Word operator|(Word a, Word b) { return a.raw | b.raw; }
    friend Word operator^(Word a, Word b) { return a.raw ^ b.raw; }
    friend bool operator<(Word a, Word b) { return a.raw < b.raw; }
    friend bool operator>(Word a, Word b) { return a.raw > b.raw; }
    friend bool operator>=(Word a, Word b) { return a.raw >= b.raw; }

    std::uint16_t raw;
};

using std::abs;
template <class T>
T min(T a, std::type_identity_t<T> b) {
    return b < a ? b : a;
}
template <class T>
T max(T a, std::type_identity_t<T> b) {
    return a < b ? b : a;
}

inline bool any(Mask mask) { return mask; }
inline bool all(Mask mask) { return mask; }
/// `any`, for what some lane of many nearly always needs. Wider lanes answer true without looking.
inline bool perhaps(Mask mask) { return mask; }
inline bool any_reaches(Long a, int limit) { return a >= limit; }
template <class T>
requires std::is_arithmetic_v<T> || std::same_as<T, Word> T select(Mask mask, T yes, std::type_identity_t<T> no) {
    return mask ? yes : no;
}
/// All ones where the mask is true, and zero elsewhere.
inline Short ones_where(Mask mask) { return -static_cast<int>(mask); }
/// All ones where the number is negative, and zero elsewhere.
inline int sign_of(int a) { return a >> 31; }

/// Division by a power of two, rounding down.
template <unsigned Divisor>
int floor_div(int a) {
    return a >> std::countr_zero(Divisor);
}
template <unsigned Divisor>
Word floor_div(Word a) {
    return static_cast<int>(a.raw / Divisor);
}
/// Multiplication by a power of two.
template <int Factor, class T>
T multiple(T a) {
    return a * Factor;
}

inline Word as_word(Short a) { return a; }
/// The word must be under 2¹⁵.
inline Short as_short(Word a) { return a.raw; }
inline Long widen(Short a) { return a; }
inline Long widen(Word a) { return as_short(a); }
/// A number that does not fit keeps its sign, but nothing else of it may be relied on.
inline Short narrow(Long a) { return a; }
/// The number must be from 0 to 65,535.
inline Word narrow_to_word(Long a) { return a; }

/// Half of a number that is not negative, rounded up.
inline Short half_up(Short a) { return (a + 1) >> 1; }
/// floor(a · b / 65,536).
inline Word high_product(Word a, Word b) { return static_cast<int>((unsigned{a.raw} * b.raw) >> 16U); }
inline Word floor_sqrt(Word a) { return static_cast<int>(std::sqrt(static_cast<float>(as_short(a)))); }
/// floor(a / b), for a ≥ 0 and b > 0.
inline Short quotient(Short a, Short b) { return a / b; }
/// 2ᵏ, where k is the number of leading zeros. The word must not be 0.
inline Word leading_zero_factor(Word a) { return 1 << std::countl_zero(a.raw); }

/// The sum, unless its magnitude is 2¹⁵ or more: then something of that sign whose magnitude is at least 2¹⁵ − 1.
inline Short saturating_sum(Short a, Short b) { return a + b; }

/// One lane's value.
template <std::integral T>
T get(T lanes, std::size_t /*lane*/) {
    return lanes;
}
inline int get(Word lanes, std::size_t /*lane*/) { return as_short(lanes); }
template <class T, std::integral Value>
void put(T& lanes, std::size_t /*lane*/, Value value) {
    lanes = value;
}

/// Bit n is lane n's.
inline std::uint64_t lane_bits(Mask mask) { return mask ? 1 : 0; }

}  // namespace dockit::one

// The vector is a GNU extension, which g++ has in full from version 12. The struct gives the same results more slowly.
#if defined(__GNUC__) && (defined(__clang__) || __GNUC__ >= 12)
#include "lanes/three_in_vector.hpp"
#else
#include "lanes/three.hpp"
#endif
