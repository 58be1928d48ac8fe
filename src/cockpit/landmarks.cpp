#include "cockpit/landmarks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "cockpit/bodies.hpp"
#include "text/words.hpp"

namespace dockit::cockpit {
namespace {

constexpr int ring_sides = 48;
constexpr int cone_ribs = 8;
constexpr int cone_rings = 3;
constexpr double rough_unit = 512;  // Rules::zone_reach is in these for a rough ball.

/// The game measures along the ship's own axes, so a cube turns as the ship does.
void draw_zone_cube(const Lens& lens, Captions& captions, const Pose& cube, double reach, Pen pen) {
    Vec3 highest = cube.position;
    for (int i = 0; i < 8; ++i) {
        const Vec3 corner = reach * Vec3(i & 1 ? 1 : -1, i & 2 ? 1 : -1, i & 4 ? 1 : -1);
        for (int axis = 0; axis < 3; ++axis) {
            if (corner[axis] > 0) continue;
            Vec3 neighbour = corner;
            neighbour[axis] = reach;
            lens.line(cube.place(corner), cube.place(neighbour), pen);
        }
        const bool higher = lens.eye().local(cube.place(corner)).y > lens.eye().local(highest).y;
        if (higher && lens.project(cube.place(corner * 1.25))) highest = cube.place(corner);
    }
    if (highest != cube.position) captions.add(highest, 0, "safe zone", pen.colour);
}

void draw_zone_ball(const Lens& lens, Captions& captions, const Vec3& centre, double radius, Pen pen) {
    lens.path(horizon(lens, centre, radius), pen);
    captions.add(centre + radius * lens.eye().axes[1], 0, "safe zone", pen.colour);
}

/// The planet pitches and rolls by the same angle on each tick, which comes to one turn about this axis.
Vec3 spin_axis(const Body& planet, const Pose& player) {
    const auto way = [](Signed counter) { return glm::sign(1.0 * counter.value()); };
    return player.axes * unit(way(planet.roll) * vec(planet.nose) - way(planet.pitch) * vec(planet.side));
}

void draw_orbit(const Lens& lens, Captions& captions, const Vec3& planet, const Vec3& axis, const Vec3& point,
                Colour colour) {
    const Vec3 centre = planet + axis * glm::dot(point - planet, axis);
    lens.path(circle(centre, axis, glm::distance(point, centre), ring_sides), {colour.faded(0.45), 1});
    lens.line(glm::mix(planet, point, 0.5), point, {colour.faded(0.7), 1});
    if (const auto at = lens.project(point)) lens.list().disc(*at, 3.5, colour);
    captions.add(point, 0, "orbit point", colour);
}

}  // namespace

void draw_orbit_and_zone(const Lens& lens, Captions& captions, const Scene& scene, const Flight& flight, double scale) {
    const double strength = glm::smoothstep(0.8 * planet_radius, 2.0 * planet_radius, scale);
    if (strength == 0) return;
    const Rules& rules = flight.rules();
    const Pen zone_pen{colours.green.faded(0.8 * strength), 1.2};
    const bool balls = rules.zone_shape == ZoneShape::rough_balls;
    const Vec3 axis = spin_axis(flight.state().planet, scene.player);

    if (scene.station) {
        draw_zone_cube(lens, captions, {scene.station->position, scene.player.axes}, removal_distance, zone_pen);
    }
    for (int i = 0; i < (balls ? 2 : 1); ++i) {
        const Vec3 point = scene.planet.place(i == 0 ? Vec3(0, 0, orbit_radius) : Vec3(0, orbit_radius, 0));
        draw_orbit(lens, captions, scene.planet.position, axis, point, colours.purple.faded(strength));
        if (scene.station) continue;
        if (balls) {
            draw_zone_ball(lens, captions, point, rules.zone_reach * rough_unit, zone_pen);
        } else {
            draw_zone_cube(lens, captions, {point, scene.player.axes}, rules.zone_reach, zone_pen);
        }
    }
}

void draw_approach(const Lens& lens, Captions& captions, const Pose& station, const Rules& rules, double scale) {
    if (rules.computer == Computer::docks_at_once) return;
    const double half_angle = glm::radians(text::cone_degrees(rules));
    const double length = std::clamp(1.3 * scale, 1.4 * docking_point_distance, 0.9 * planet_radius);
    const Vec3 rim{length * std::sin(half_angle), 0, length * std::cos(half_angle)};
    const Pen pen{colours.sky.faded(0.35), 1};
    // The cone does not roll with the station.
    const Pose cone{station.position, axes_along(station.nose(), lens.eye().axes[1])};

    for (int i = 1; i <= cone_rings; ++i) {
        const Vec3 ring = rim * (1.0 * i / cone_rings);
        lens.path(circle(cone.place({0, 0, ring.z}), cone.nose(), ring.x, ring_sides), pen);
    }
    for (int i = 0; i < cone_ribs; ++i) {
        const double angle = full_turn * i / cone_ribs;
        const Vec3 end{rim.x * std::cos(angle), rim.x * std::sin(angle), rim.z};
        lens.line(cone.place(end * (station_half_width / std::max(rim.z, length / 2))), cone.place(end), pen);
    }

    const Vec3 docking_point = cone.place({0, 0, docking_point_distance});
    const auto at = lens.project(docking_point);
    if (at && lens.pixels(docking_point_distance, docking_point) > 4) {
        lens.list().outline(std::array{*at + Point(5, 0), *at + Point(0, 5), *at - Point(5, 0), *at - Point(0, 5)},
                            {colours.sky, 1.5});
        captions.add(docking_point, 0, "docking point", colours.sky);
    }
    captions.add(cone.place({0, -rim.x * 2 / cone_rings, rim.z * 2 / cone_rings}), 0,
                 fmt::format("{:.1f}° cone", text::cone_degrees(rules)), colours.sky.faded(0.8));
}

}  // namespace dockit::cockpit
