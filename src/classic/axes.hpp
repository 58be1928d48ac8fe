/// \file
/// A body's axes: their own spin, and the re-squaring that undoes the rounding.

namespace dockit::DOCKIT_LANES {

/// a · cos(1/16), near enough: a − a / 512. `a` is packed.
inline Number<Three> shrink(const Three& a) { return {a - floor_div<512>(a), sign_of(a)}; }

/// a · sin(1/16), near enough, times a sign. `a` is packed.
inline Number<Three> part(const Three& a, const Three& sign) {
    return from_bits(floor_div<16>(a) ^ sign, sign_of(a) ^ sign);
}

/// Turns two packed axes by 1/16 radian, where the turn counter is not a zero. Original: MVS5.
template <class Sum>
void spin(Three& p, Three& q, Number15 counter, Sum sum15) {
    const Mask turning = counter.value != 0;
    if (!any(turning)) return;
    const Three way = three(counter.sign);
    const Three new_p = bits(sum15(part(q, way), shrink(p)));
    const Three new_q = bits(sum15(-part(p, way), shrink(q)));
    p = select(turning, new_p, p);
    q = select(turning, new_q, q);
}

/// A counter keeps its sign, so −1 becomes −0.
inline void count_down(Number15& counter) {
    const Short left = magnitude(counter);
    const Mask counting = left > 0 && left < endless_turn;
    if (any(counting)) counter = with_sign(counter.sign, left + ones_where(counting));
}

/// Swaps rows and columns: three vectors become their x's, their y's and their z's, and the other way round.
inline Triple<Three> transposed(Triple<Three> rows) {
    transpose(rows.x, rows.y, rows.z);
    return rows;
}

/// The axes, turned by the player's rates and then by the body's own counters.
template <class Sum>
PackedAxes turned(PackedAxes axes, Number15 roll, Number15 pitch, const Rates& rates, Sum sum15) {
    const auto [xs, ys, zs] = transposed({axes.nose, axes.roof, axes.side});
    Triple<Number<Three>> all = {from_bits(xs), from_bits(ys), from_bits(zs)};
    turn_axes(all.x, all.y, all.z, rates, sum15);
    const auto [nose, roof, side] = transposed({bits(all.x), bits(all.y), bits(all.z)});

    axes = {nose, roof, side};
    spin(axes.roof, axes.nose, pitch, sum15);
    spin(axes.roof, axes.side, roll, sum15);
    return axes;
}

/// Whether a quick sum may have overflowed while these axes were turned.
///
/// A component that reached 2¹⁵ can since have lost at most 1/16 of that to the player's pitch, and 1/16 + 1/512 to
/// each of two spins. That leaves it over 26,400, which the components of well-shaped axes hardly ever are.
inline bool may_have_overflowed(const PackedAxes& axes) { return any_reaches(axes.nose, axes.roof, axes.side, 26'400); }

[[gnu::noinline, gnu::flatten]] inline void turn_with_care(PackedAxes& axes, Number15 roll, Number15 pitch,
                                                           Rates rates) {
    axes = turned(axes, roll, pitch, rates, Sum15());
}

template <class Position>
void turn(Body<Position>& body, const Rates& rates) {
    const PackedAxes quick = turned(body.axes, body.roll, body.pitch, rates, QuickSum15());
    if (may_have_overflowed(quick)) [[unlikely]] {
        turn_with_care(body.axes, body.roll, body.pitch, rates);
    } else {
        body.axes = quick;
    }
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
    return -spill(t.sign, third(multiple<8>(magnitude(top(t)))));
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

[[gnu::noinline, gnu::flatten]] inline void resquare_where(Mask due, PackedAxes& axes) {
    axes = select(due, packed(resquare(unpacked(axes))), axes);
}

/// Each body takes its turn on one tick in 16. Its place is 0 for the planet, 1 for the station and 2 on for ships.
/// Original: XSAV holds the place.
inline void resquare_if_due(PackedAxes& axes, Short counter, int place) {
    const Mask due = counter_at(counter, place, 16);
    if (any(due)) resquare_where(due, axes);
}

}  // namespace dockit::DOCKIT_LANES
