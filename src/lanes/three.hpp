/// \file
/// Three, as a plain struct of the Shorts that were included. It has no include guard: see simd.hpp.

namespace dockit::DOCKIT_LANES {

struct Three {
    Short a, b, c;
};

inline Three three(Short a, Short b, Short c) { return {a, b, c}; }
inline Three three(Short all) { return {all, all, all}; }
template <int Index>
Short of_three(const Three& t) {
    return Index == 0 ? t.a : Index == 1 ? t.b : t.c;
}
inline void transpose(Three& p, Three& q, Three& r) {
    const Three old_p = p;
    const Three old_q = q;
    p = {p.a, q.a, r.a};
    q = {old_p.b, q.b, r.b};
    r = {old_p.c, old_q.c, r.c};
}

#define DOCKIT_THREE(op) \
    inline Three operator op(const Three& p, const Three& q) { return {p.a op q.a, p.b op q.b, p.c op q.c}; }
DOCKIT_THREE(+)
DOCKIT_THREE(-)
DOCKIT_THREE(*)
DOCKIT_THREE(&)
DOCKIT_THREE(^)
#undef DOCKIT_THREE
inline Three saturating_sum(const Three& p, const Three& q) {
    return {saturating_sum(p.a, q.a), saturating_sum(p.b, q.b), saturating_sum(p.c, q.c)};
}
inline Three operator-(const Three& t) { return {-t.a, -t.b, -t.c}; }
inline Three operator~(const Three& t) { return {~t.a, ~t.b, ~t.c}; }
inline Three sign_of(const Three& t) { return {sign_of(t.a), sign_of(t.b), sign_of(t.c)}; }
template <unsigned Divisor>
Three floor_div(const Three& t) {
    return {floor_div<Divisor>(t.a), floor_div<Divisor>(t.b), floor_div<Divisor>(t.c)};
}
inline Three select(Mask mask, const Three& yes, const Three& no) {
    return {select(mask, yes.a, no.a), select(mask, yes.b, no.b), select(mask, yes.c, no.c)};
}
inline Word peak(const Three& t) { return max(max(as_word(abs(t.a)), as_word(abs(t.b))), as_word(abs(t.c))); }
inline bool any_reaches(const Three& p, const Three& q, const Three& r, int limit) {
    return any(max(max(peak(p), peak(q)), peak(r)) >= limit);
}
inline std::array<int, 3> get(const Three& t, std::size_t lane) {
    return {get(t.a, lane), get(t.b, lane), get(t.c, lane)};
}
inline void put(Three& t, std::size_t lane, int a, int b, int c) {
    put(t.a, lane, a);
    put(t.b, lane, b);
    put(t.c, lane, c);
}

}  // namespace dockit::DOCKIT_LANES
