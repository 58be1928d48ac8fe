/// \file
/// Three, for lanes of width one. With no other flights to share the work, the three share a vector of the compiler's.
#pragma once

namespace dockit::one {

using Three = int __attribute__((vector_size(16)));

inline Three three(Short a, Short b, Short c) { return Three{a, b, c, c}; }
inline Three three(Short all) { return three(all, all, all); }
template <int Index>
Short of_three(Three a) {
    return a[Index];
}
/// Swaps rows and columns.
inline void transpose(Three& a, Three& b, Three& c) {
    const Three low = __builtin_shufflevector(a, b, 0, 4, 1, 5);
    const Three high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
    a = __builtin_shufflevector(low, c, 0, 1, 4, 4);
    b = __builtin_shufflevector(low, c, 2, 3, 5, 5);
    c = __builtin_shufflevector(high, c, 0, 1, 6, 6);
}
inline Three select(Mask mask, Three yes, Three no) { return mask ? yes : no; }
inline Three sign_of(Three a) { return a >> 31; }

template <unsigned Divisor>
Three floor_div(Three a) {
    return a >> std::countr_zero(Divisor);
}
inline Three saturating_sum(Three a, Three b) { return a + b; }
/// Whether any of the nine numbers is `limit` or more from zero.
inline bool any_reaches(Three a, Three b, Three c, int limit) {
    const Three room = three(limit - 1);
    const Three left = (room - a) | (room + a) | (room - b) | (room + b) | (room - c) | (room + c);
    return (left[0] | left[1] | left[2]) < 0;
}

inline std::array<int, 3> get(Three lanes, std::size_t /*lane*/) { return {lanes[0], lanes[1], lanes[2]}; }
inline void put(Three& lanes, std::size_t /*lane*/, int a, int b, int c) { lanes = three(a, b, c); }

}  // namespace dockit::one
