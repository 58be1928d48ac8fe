/// \file
/// Where the station appears, and the planet's surface. docs/safe-zone.md follows this file.

namespace dockit::DOCKIT_LANES {

inline Check<Number23> planet_near(const Vector23& position) {
    return is_under(ordinary(largest(position)), planet_near_distance);
}

/// One radius above the surface, along one of the planet's axes. An axis is one radius long, hence the doubling.
/// Original: MAS1.
inline Vector23 orbit_point(const Planet& planet, const Vector15& axis) {
    return planet.position + multiple<2>(to23(axis));
}

struct OrbitPoint {
    Body<Vector23> station;  ///< As it would appear there.
    Triple<Check<Number23>> within;
    Check<> rough_distance;
    Mask in_reach;
};

/// Tries the station with these axes. Its slot faces the planet, so it stands at the orbit point along −nose.
inline OrbitPoint try_orbit_point(const Planet& planet, const Axes& axes, const Rules& rules) {
    const Vector23 point = orbit_point(planet, -axes.nose);
    const bool ball = rules.zone_shape == ZoneShape::rough_balls;
    const int limit = ball ? planet_near_distance : rules.zone_reach;
    const Triple<Check<Number23>> within = {is_under(point.x, limit), is_under(point.y, limit),
                                            is_under(point.z, limit)};

    const Short rough =
        rough_length(narrow(floor_div<512>(magnitude(point.x))), narrow(floor_div<512>(magnitude(point.y))),
                     narrow(floor_div<512>(magnitude(point.z))));
    const Check<> rough_distance = {ordinary(rough), rules.zone_reach, ball ? rough < rules.zone_reach : Mask(true)};

    return {{point, packed(axes), constant(-endless_turn), constant(0)},
            within,
            rough_distance,
            within.x.holds && within.y.holds && within.z.holds && rough_distance.holds};
}

struct ZoneTest {
    Check<Number23> planet_near;
    OrbitPoint first, second;  ///< Only rough balls have a second; otherwise it repeats the first.
    Mask inside;
    Body<Vector23> station;
};

/// Original: part 14 of the main flight loop.
inline ZoneTest safe_zone(const Planet& planet, const Rules& rules) {
    const auto [nose, roof, side] = unpacked(planet.axes);
    const Check<Number23> near = planet_near(planet.position);
    const OrbitPoint first = try_orbit_point(planet, {-nose, roof, side}, rules);
    const OrbitPoint second =
        rules.zone_shape == ZoneShape::rough_balls ? try_orbit_point(planet, {-roof, side, nose}, rules) : first;
    const Mask inside = (near.holds || !rules.zone_needs_planet_near) && (first.in_reach || second.in_reach);
    return {near, first, second, inside, select(first.in_reach, first.station, second.station)};
}

/// Runs the test in the lanes that are `due`, and gives those in which the station appeared.
[[gnu::noinline, gnu::flatten]] inline Mask enter_zone(World& world, Mask due, const Rules& rules) {
    const ZoneTest test = safe_zone(world.planet, rules);
    const Mask appears = due && test.inside;
    const auto& [position, axes, roll, pitch] = test.station;
    world.station = select(appears, NearBody{narrow_to16(position), axes, roll, pitch}, world.station);
    world.has_station = world.has_station || appears;
    world.hostile = world.hostile && !appears;
    return appears;
}

/// Whether the station, or a ship, is dropped.
inline Mask out_of_range(const Vector16& position) { return largest(position) >= removal_distance; }

/// The altitude test: a rough ball of radius 24,900 to 25,900. Original: part 15 of the main flight loop.
inline Mask too_low(const Vector23& position) {
    constexpr int radius_squared = short_unit * short_unit / 256;
    const auto [x, y, z] = toward_planet(position);
    const Word squared = floor_div<256>(x.magnitude * x.magnitude) + floor_div<256>(y.magnitude * y.magnitude) +
                         floor_div<256>(z.magnitude * z.magnitude);
    return planet_near(position).holds && as_short(squared) <= radius_squared;
}

}  // namespace dockit::DOCKIT_LANES
