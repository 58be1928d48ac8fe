/// \file
/// Lanes of two vectors, made from simd.hpp's lanes of one by doing each thing twice. It has no include guard.

namespace dockit::HWY_NAMESPACE {

inline constexpr std::size_t width = 2 * single::width;

template <class Half, class Value>
struct Twice {
    Twice() = default;
    Twice(Value value) : first(value), second(value) {}
    Twice(Half first_half, Half second_half) : first(first_half), second(second_half) {}

    Half first, second;
};

using Mask = Twice<single::Mask, bool>;
using Short = Twice<single::Short, int>;
using Word = Twice<single::Word, int>;
using Long = Twice<single::Long, int>;

// clang-format off
#define DOCKIT_1(To, name, From) \
    inline To name(From a) { return {single::name(a.first), single::name(a.second)}; }
#define DOCKIT_2(To, name, From) \
    inline To name(From a, From b) { return {single::name(a.first, b.first), single::name(a.second, b.second)}; }
#define DOCKIT_INTEGER(name) DOCKIT_2(Short, name, Short) DOCKIT_2(Word, name, Word) DOCKIT_2(Long, name, Long)
#define DOCKIT_SIGNED(name) DOCKIT_1(Short, name, Short) DOCKIT_1(Long, name, Long)
#define DOCKIT_ORDER(name) DOCKIT_2(Mask, name, Short) DOCKIT_2(Mask, name, Word)
#define DOCKIT_SELECT(Type)                                                                                         \
    inline Type select(Mask mask, Type yes, Type no) {                                                              \
        return {single::select(mask.first, yes.first, no.first), single::select(mask.second, yes.second, no.second)}; \
    }
DOCKIT_INTEGER(operator+) DOCKIT_INTEGER(operator-) DOCKIT_INTEGER(operator*)
DOCKIT_INTEGER(operator&) DOCKIT_INTEGER(operator|) DOCKIT_INTEGER(operator^) DOCKIT_INTEGER(min) DOCKIT_INTEGER(max)
DOCKIT_SIGNED(operator-) DOCKIT_SIGNED(operator~) DOCKIT_SIGNED(abs) DOCKIT_SIGNED(sign_of)
DOCKIT_ORDER(operator<) DOCKIT_ORDER(operator>) DOCKIT_ORDER(operator>=)
DOCKIT_2(Mask, operator==, Short) DOCKIT_2(Mask, operator!=, Short) DOCKIT_2(Mask, operator<=, Short)
DOCKIT_2(Mask, operator&&, Mask) DOCKIT_2(Mask, operator||, Mask) DOCKIT_1(Mask, operator!, Mask)
DOCKIT_1(Word, as_word, Short) DOCKIT_1(Short, as_short, Word) DOCKIT_1(Long, widen, Short) DOCKIT_1(Long, widen, Word)
DOCKIT_1(Short, narrow, Long) DOCKIT_1(Word, narrow_to_word, Long)
DOCKIT_1(Short, ones_where, Mask) DOCKIT_1(Word, floor_sqrt, Word) DOCKIT_1(Word, leading_zero_factor, Word)
DOCKIT_2(Word, high_product, Word) DOCKIT_2(Short, quotient, Short) DOCKIT_2(Short, saturating_sum, Short)
DOCKIT_1(Short, half_up, Short) DOCKIT_SELECT(Short) DOCKIT_SELECT(Word) DOCKIT_SELECT(Long)
#undef DOCKIT_SELECT
#undef DOCKIT_ORDER
#undef DOCKIT_SIGNED
#undef DOCKIT_INTEGER
#undef DOCKIT_2
#undef DOCKIT_1

inline Short select(Mask mask, int yes, int no) { return select(mask, Short(yes), Short(no)); }
// clang-format on
inline Mask operator>=(Short a, int b) { return {a.first >= b, a.second >= b}; }
inline bool any_reaches(Long a, int limit) { return single::any_reaches(single::max(a.first, a.second), limit); }
inline bool any(Mask mask) { return single::any(mask.first || mask.second); }
inline bool perhaps(Mask /*mask*/) { return true; }
inline bool all(Mask mask) { return single::all(mask.first && mask.second); }

template <unsigned Divisor, class Half>
Twice<Half, int> floor_div(Twice<Half, int> a) {
    return {single::floor_div<Divisor>(a.first), single::floor_div<Divisor>(a.second)};
}
template <unsigned Factor, class Half>
Twice<Half, int> multiple(Twice<Half, int> a) {
    return {single::multiple<Factor>(a.first), single::multiple<Factor>(a.second)};
}

template <class Half, class Value>
auto get(const Twice<Half, Value>& lanes, std::size_t lane) {
    return single::get(lane < single::width ? lanes.first : lanes.second, lane % single::width);
}
template <class Half, class Value>
void put(Twice<Half, Value>& lanes, std::size_t lane, std::type_identity_t<Value> value) {
    single::put(lane < single::width ? lanes.first : lanes.second, lane % single::width, value);
}
inline std::uint64_t lane_bits(Mask mask) {
    return single::lane_bits(mask.first) | single::lane_bits(mask.second) << single::width;
}

}  // namespace dockit::HWY_NAMESPACE
