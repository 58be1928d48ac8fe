#include "cockpit/landmarks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cockpit/bodies.hpp"
#include "text/words.hpp"

namespace dockit::cockpit {
namespace {

constexpr int ring_sides = 48;
constexpr int cone_ribs = 8;
constexpr int cone_rings = 3;

Box cube_about(Vec centre, double reach) {
    return {centre - Vec{reach, reach, reach}, centre + Vec{reach, reach, reach}};
}

Box planet_box(const Scene& scene) {
    return cube_about(scene.player.local(scene.planet.position), planet_near_distance);
}

/// The caption goes at its highest corner that is in the picture.
void draw_box(const Lens& lens, Captions& captions, const Pose& player, const Box& box, Pen pen,
              std::string_view name) {
    const auto corner = [&](int i) {
        const auto end = [&](int bit) { return (i & bit) != 0 ? box.high : box.low; };
        return player.place({end(1).x, end(2).y, end(4).z});
    };
    const Vec centre = mix(corner(0), corner(7), 0.5);
    std::optional<Vec> highest;
    for (int i = 0; i < 8; ++i) {
        for (const int bit : {1, 2, 4}) {
            if ((i & bit) == 0) lens.line(corner(i), corner(i | bit), pen);
        }
        const bool higher = !highest || lens.eye().local(corner(i)).y > lens.eye().local(*highest).y;
        if (higher && lens.project(mix(centre, corner(i), 1.15))) highest = corner(i);
    }
    if (highest) captions.add(*highest, 0, name, pen.colour);
}

void draw_orbit(const Lens& lens, Captions& captions, const Vec& planet, const Vec& axis, const Vec& point,
                Colour colour) {
    const Vec centre = planet + dot(point - planet, axis) * axis;
    lens.path(circle(centre, axis, distance(point, centre), ring_sides), {colour.faded(0.45), 1});
    lens.line(mix(planet, point, 0.5), point, {colour.faded(0.7), 1});
    if (const auto at = lens.project(point)) lens.list().disc(*at, 3.5, colour);
    captions.add(point, 0, "orbit point", colour);
}

}  // namespace

Box zone_box(const Scene& scene, const Rules& rules) {
    const Box reach = cube_about(scene.player.local(scene.planet.place({0, 0, orbit_radius})), rules.zone_reach);
    if (!rules.zone_needs_planet_near) return reach;
    const Box near = planet_box(scene);
    return {greatest(reach.low, near.low), least(reach.high, near.high)};
}

void draw_orbit_and_zone(const Lens& lens, Captions& captions, const Scene& scene, const Flight& flight, double scale) {
    const double strength = smooth_step(0.8 * planet_radius, 2.0 * planet_radius, scale);
    if (strength == 0) return;
    const Rules& rules = flight.rules();
    const Pen pen{colours.green.faded(0.8 * strength), 1.2};
    const bool balls = rules.zone_shape == ZoneShape::rough_balls;
    const Vec axis = scene.player.axes * geometry::spin_axis(flight.state().planet);

    bool named = false;
    for (int i = 0; i < (balls ? 2 : 1); ++i) {
        const Vec point = scene.planet.place(i == 0 ? Vec{0, 0, orbit_radius} : Vec{0, orbit_radius, 0});
        draw_orbit(lens, captions, scene.planet.position, axis, point, colours.purple.faded(strength));
        if (scene.station || !balls) continue;
        lens.path(horizon(lens, point, rules.zone_reach), pen);
        if (!named)
            named = captions.add(point + rules.zone_reach * lens.eye().axes.roof, 0, "safe zone, where inside the box",
                                 pen.colour);
    }
    if (scene.station) {
        const Box kept = cube_about(scene.player.local(scene.station->position), removal_distance);
        draw_box(lens, captions, scene.player, kept, pen, "station lost outside");
    } else if (balls) {
        draw_box(lens, captions, scene.player, planet_box(scene), {dim_colour.faded(strength), 1},
                 "near enough to the planet");
    } else {
        draw_box(lens, captions, scene.player, zone_box(scene, rules), pen, "safe zone");
    }
}

void draw_approach(const Lens& lens, Captions& captions, const Pose& station, const Rules& rules, double scale) {
    if (rules.computer == Computer::docks_at_once) return;
    const double half_angle = text::cone_degrees(rules) * canvas::degree;
    const double point_distance = rules.docking_point * short_unit;
    const double length = std::clamp(1.3 * scale, 1.4 * point_distance, 0.9 * planet_radius);
    const Vec rim{length * std::sin(half_angle), 0, length * std::cos(half_angle)};
    const Pen pen{colours.sky.faded(0.35), 1};
    // The cone does not roll with the station.
    const Pose cone{station.position, axes_along(station.axes.nose, lens.eye().axes.roof)};

    for (int i = 1; i <= cone_rings; ++i) {
        const Vec ring = 1.0 * i / cone_rings * rim;
        lens.path(circle(cone.place({0, 0, ring.z}), cone.axes.nose, ring.x, ring_sides), pen);
    }
    for (int i = 0; i < cone_ribs; ++i) {
        const double angle = full_turn * i / cone_ribs;
        const Vec end{rim.x * std::cos(angle), rim.x * std::sin(angle), rim.z};
        lens.line(cone.place(station_half_width / std::max(rim.z, length / 2) * end), cone.place(end), pen);
    }

    const Vec docking_point = cone.place({0, 0, point_distance});
    const auto at = lens.project(docking_point);
    if (at && lens.pixels(point_distance, docking_point) > 4) {
        lens.list().outline(std::array{*at + Point(5, 0), *at + Point(0, 5), *at - Point(5, 0), *at - Point(0, 5)},
                            {colours.sky, 1.5});
        captions.add(docking_point, 0, "docking point", colours.sky);
    }
    const std::string name = fmt::format("{:.1f}° cone", text::cone_degrees(rules));
    for (const double side : {-1, 1}) {
        const Vec edge{0, side * rim.x * 2 / cone_rings, rim.z * 2 / cone_rings};
        if (captions.add(cone.place(edge), 0, name, colours.sky.faded(0.8))) break;
    }
}

}  // namespace dockit::cockpit
