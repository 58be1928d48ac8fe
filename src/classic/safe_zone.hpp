/// \file
/// Where the station appears, and the planet's surface. docs/safe-zone.md follows this file.

namespace dockit::DOCKIT_LANES {

inline Check<Number23> planet_near(const Vector23& position) {
    return is_under(ordinary(largest(position)), planet_near_distance);
}

/// The orbit point: the planet's centre plus twice one of its axes. An axis is one radius long, so the point is one
/// radius above the surface. Original: MAS1.
inline Vector23 orbit_point(const Planet& planet, const Vector15& axis) {
    return planet.position + multiple<2>(to23(axis));
}

/// The station as it would appear at the orbit point along `axis`. Its slot faces the planet, and it rolls for ever.
inline Body<Vector23> station_over(const Planet& planet, const Vector15& axis, const Vector15& roof,
                                   const Vector15& side) {
    return {orbit_point(planet, axis), packed(Axes{-axis, roof, side}), constant(-endless_turn), constant(0)};
}

/// A place for the station, and whether the player is near enough to it.
struct OrbitPoint {
    Body<Vector23> station;
    Triple<Check<Number23>> within;
    Check<> rough_distance;  ///< Only a ball has one.
    Mask in_reach;
};

/// The player is in the cube if the station is under `reach` away along each of the ship's axes.
inline OrbitPoint try_cube(const Body<Vector23>& station, int reach) {
    const auto& [x, y, z] = station.position;
    const Triple<Check<Number23>> within = {is_under(x, reach), is_under(y, reach), is_under(z, reach)};
    return {station, within, {}, within.x.holds && within.y.holds && within.z.holds};
}

/// The player is in the ball if an estimate of the distance, made in 512s, is under `reach`.
inline OrbitPoint try_ball(const Body<Vector23>& station, int reach) {
    const auto in_512s = [](Number23 c) { return narrow(floor_div<512>(magnitude(c))); };
    const auto& [x, y, z] = station.position;
    const Short distance = rough_length(in_512s(x), in_512s(y), in_512s(z));

    OrbitPoint point = try_cube(station, planet_near_distance);  // The estimate only reads 16 bits.
    point.rough_distance = {ordinary(distance), reach / 512, distance < reach / 512};
    point.in_reach = point.in_reach && point.rough_distance.holds;
    return point;
}

/// The places that are tried, in order.
struct OrbitPoints {
    OrbitPoint first, second;
};

/// Most versions' zone: one cube, about the orbit point along the planet's nose.
inline OrbitPoints cube_zone(const Planet& planet, int reach) {
    const auto [nose, roof, side] = unpacked(planet.axes);
    return {try_cube(station_over(planet, nose, roof, side), reach), OrbitPoint{}};
}

/// The NES's zone: a rough ball about that point, and another about the point along the planet's roof.
inline OrbitPoints ball_zone(const Planet& planet, int reach) {
    const auto [nose, roof, side] = unpacked(planet.axes);
    return {try_ball(station_over(planet, nose, roof, side), reach),
            try_ball(station_over(planet, roof, side, nose), reach)};
}

struct ZoneTest {
    Check<Number23> planet_near;
    OrbitPoint first, second;
    Mask inside;
    Body<Vector23> station;  ///< At the first point that is in reach.
};

/// Original: part 14 of the main flight loop.
inline ZoneTest safe_zone(const Planet& planet, const Rules& rules) {
    const Check<Number23> near = planet_near(planet.position);
    const auto [first, second] =
        rules.zone_shape == ZoneShape::cube ? cube_zone(planet, rules.zone_reach) : ball_zone(planet, rules.zone_reach);
    const Mask inside = (near.holds || !rules.zone_needs_planet_near) && (first.in_reach || second.in_reach);
    return {near, first, second, inside, select(first.in_reach, first.station, second.station)};
}

/// Runs the test in the lanes that are `due`, and gives those in which the station appeared. Original: NWSPS.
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
