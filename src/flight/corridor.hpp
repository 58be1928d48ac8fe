/// \file
/// The corridor of Result::through_slot, on lanes. It has no include guard: see classic/game.hpp.

namespace dockit::DOCKIT_LANES {

/// The lanes, not `known` to have strayed already, in which the player is within the station's radius and either behind
/// the slot or over 20 from its axis.
inline Mask strays(const World& world, Mask known) {
    const Vector16& station = world.station.position;
    const Mask candidates = world.has_station && !known && largest(station) < station_radius + 1;
    if (!any(candidates)) return false;

    // The products below are whole numbers under 2²⁴, so only the final squares round.
    const auto real = [](Number16 c) { return to_real(with_sign(c.sign, as_short(c.magnitude)).value); };
    const Triple<Real> p = {real(station.x), real(station.y), real(station.z)};
    const Vector15 nose = world.station.nose();
    const Triple<Real> n = {to_real(nose.x.value), to_real(nose.y.value), to_real(nose.z.value)};
    const auto inner = [](const Triple<Real>& u, const Triple<Real>& v) { return u.x * v.x + u.y * v.y + u.z * v.z; };
    const Triple<Real> across = {p.y * n.z - p.z * n.y, p.z * n.x - p.x * n.z, p.x * n.y - p.y * n.x};

    const Mask outside = inner(p, p) > Real(station_radius * station_radius);
    const Mask in_front = Real(0) > inner(p, n);
    const Mask off_axis = inner(across, across) > inner(n, n) * Real(corridor_radius * corridor_radius);
    return candidates && !outside && (off_axis || !in_front);
}

}  // namespace dockit::DOCKIT_LANES
