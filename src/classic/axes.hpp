/// \file
/// A body's axes: their own spin, and the re-squaring that undoes the rounding.

namespace dockit::DOCKIT_LANES {

/// a · cos(1/16), near enough: a − a / 512.
inline Number15 shrink(Number15 a) { return {bits(a) - floor_div<512>(bits(a)), a.sign}; }

/// a · sin(1/16), near enough, times a sign.
inline Number15 part(Number15 a, Short sign) { return from_bits(floor_div<16>(bits(a)) ^ sign, a.sign ^ sign); }

/// Turns matching components of two axes by 1/16 radian, the way of `sign`. Original: MVS5.
template <class Sum>
void spin_pair(Number15& p, Number15& q, Short sign, Sum sum15) {
    const Number15 old_p = p;
    p = sum15(part(q, sign), shrink(p));
    q = sum15(part(old_p, ~sign), shrink(q));
}

/// Turns the pair of axes where the turn counter is not a zero.
template <class Sum>
void spin(Vector15& p, Vector15& q, Number15 counter, Sum sum15) {
    const Mask turning = counter.value != 0;
    if (!any(turning)) return;
    Vector15 new_p = p;
    Vector15 new_q = q;
    spin_pair(new_p.x, new_q.x, counter.sign, sum15);
    spin_pair(new_p.y, new_q.y, counter.sign, sum15);
    spin_pair(new_p.z, new_q.z, counter.sign, sum15);
    p = select(turning, new_p, p);
    q = select(turning, new_q, q);
}

/// A counter keeps its sign, so −1 becomes −0.
inline void count_down(Number15& counter) {
    const Short left = magnitude(counter);
    counter = with_sign(counter.sign, left + ones_where(left > 0 && left < endless_turn));
}

/// Turns a body's axes by the player's rates, and then by its own counters.
template <class Position>
void turn(Body<Position>& body, const Rates& rates) {
    body.axes = with_sum15([&body, &rates](auto sum15) {
        Axes axes = {turn_axis(body.axes.nose, rates, sum15), turn_axis(body.axes.roof, rates, sum15),
                     turn_axis(body.axes.side, rates, sum15)};
        spin(axes.roof, axes.nose, body.pitch, sum15);
        spin(axes.roof, axes.side, body.roll, sum15);
        return axes;
    });
    count_down(body.pitch);
    count_down(body.roll);
}

/// Recomputes one component of `r` so that it is perpendicular to the unit vector `n`: the first on which n is long.
inline Vector15 perpendicular(const Vector15& r, const Vector15& n) {
    constexpr int long_enough = 32;
    const Mask use_x = magnitude(n.x) >= long_enough;
    const Mask use_y = !use_x && magnitude(n.y) >= long_enough;
    const Mask use_z = !use_x && !use_y;

    const Vector15 products = {times(r.x, n.x), times(r.y, n.y), times(r.z, n.z)};
    const Number15 others = select(use_z, products.y, products.z) + select(use_x, products.y, products.x);
    const Number15 divisor = select(use_x, n.x, select(use_y, n.y, n.z));
    const Short size =
        select(divisor.value == 0, Short(255), quotient(magnitude(others), max(magnitude(divisor), Short(1))));
    const Number15 component = spill(~others.sign ^ divisor.sign, size);
    return {select(use_x, component, r.x), select(use_y, component, r.y), select(use_z, component, r.z)};
}

/// One component of r × n, from the other two components of each.
inline Number15 cross_component(Number15 r_j, Number15 r_k, Number15 n_j, Number15 n_k) {
    const Number15 t = times(-r_j, n_k) + times(r_k, n_j);
    return -spill(t.sign, quotient(multiple<8>(magnitude(top(t))), 3));
}

/// Makes the axes square and one unit long again. The side becomes roof × nose, whichever hand it was. Original: TIDY.
inline Axes resquare(const Axes& axes) {
    const Vector15 n = normalise(to16(top(axes.nose)));
    const Vector15 r = normalise(to16(perpendicular(top(axes.roof), n)));
    const Vector15 s = {cross_component(r.y, r.z, n.y, n.z), cross_component(r.z, r.x, n.z, n.x),
                        cross_component(r.x, r.y, n.x, n.y)};
    Axes square = {multiple<256>(n), multiple<256>(r), multiple<256>(s)};
    // Every low byte is cleared but this one.
    square.side.z = with_sign(s.z.sign, magnitude(square.side.z) | (magnitude(axes.side.z) & 0xFF));
    return square;
}

[[gnu::noinline, gnu::flatten]] inline void resquare_where(Mask due, Axes& axes) {
    axes = select(due, resquare(axes), axes);
}

/// Each body takes its turn on one tick in 16. Its place is 0 for the planet, 1 for the station and 2 on for ships.
inline void resquare_if_due(Axes& axes, Short counter, int place) {
    const Mask due = counter_at(counter, place, 16);
    if (any(due)) resquare_where(due, axes);
}

}  // namespace dockit::DOCKIT_LANES
