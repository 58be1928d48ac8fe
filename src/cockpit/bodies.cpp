#include "cockpit/bodies.hpp"

#include <algorithm>
#include <cmath>

#include "scene/hull.hpp"

namespace dockit::cockpit {
namespace {

using scene::Hull;

constexpr int horizon_sides = 120;
constexpr int meridian_sides = 72;
constexpr double dot_radius = 1.6;  // Pixels. A hull that is smaller than this is drawn as a dot.
constexpr double dart_radius = 44;
constexpr double traffic_size = 2.2;  // Its wing tips reach as far as contact does.

/// A dart. At size 1 it is just narrow and flat enough for the slot.
Hull dart(double size) {
    std::vector<Vec> corners{{0, -1, dart_radius}, {-29, -2, -22}, {29, -2, -22},  {0, 9, -8},
                             {-10, 6, -28},        {10, 6, -28},   {-10, -7, -28}, {10, -7, -28}};
    for (Vec& corner : corners) corner = size * corner;
    return scene::convex_hull(std::move(corners));
}

/// The faces that show are filled with black, to hide what is behind. From inside, every edge shows faintly.
void draw_hull(const Lens& lens, const Hull& hull, const Pose& pose, double scale, Pen pen) {
    const Vec eye = pose.local(lens.eye().position) / scale;
    const auto corner = [&](int index) { return pose.place(scale * hull.vertices[index]); };
    const auto shows = [&](const Hull::Face& face) {
        return dot(face.normal, eye - hull.vertices[face.corners.front()]) > 0;
    };

    bool inside = true;
    std::vector<Vec> corners;
    for (const Hull::Face& face : hull.faces) {
        if (!shows(face)) continue;
        inside = false;
        corners.resize(face.corners.size());
        std::transform(face.corners.begin(), face.corners.end(), corners.begin(), corner);
        lens.fill(corners, colours.background);
    }
    if (inside) pen.colour = pen.colour.faded(0.4);
    for (const Hull::Edge& edge : hull.edges) {
        if (inside || shows(hull.faces[edge.faces[0]]) || shows(hull.faces[edge.faces[1]])) {
            lens.line(corner(edge.ends[0]), corner(edge.ends[1]), pen);
        }
    }
}

/// A hull that is too small to make out is a dot. Short of that its lines thin, or it would be a blot.
/// Returns the pen that suits it.
Pen draw_at_any_range(const Lens& lens, const Hull& hull, double radius, const Pose& pose, Pen pen,
                      double least_pixels) {
    const double true_pixels = lens.pixels(radius, pose.position);
    const double pixels = std::max(true_pixels, least_pixels);
    pen.width = std::clamp(pixels / 11, pen.width / 2, pen.width);
    if (pixels >= dot_radius) {
        draw_hull(lens, hull, pose, pixels / true_pixels, pen);
    } else if (const auto at = lens.project(pose.position)) {
        lens.list().disc(*at, dot_radius, pen.colour);
    }
    return pen;
}

/// The part of a great circle that is on the near side of the planet.
void draw_meridian(const Lens& lens, const Vec& centre, const Vec& axis, Pen pen) {
    const Vec to_eye = lens.eye().position - centre;
    const Axes plane = axes_along(axis, to_eye);
    const double reach = dot(to_eye, plane.roof);
    if (reach <= planet_radius) return;
    const double half_arc = geometry::acos_degrees(planet_radius / reach) * canvas::degree;
    std::vector<Vec> points;
    for (int i = 0; i <= meridian_sides; ++i) {
        const double angle = half_arc * (2.0 * i / meridian_sides - 1);
        points.push_back(centre + planet_radius * (plane * Vec{std::sin(angle), std::cos(angle), 0}));
    }
    lens.path(points, pen);
}

}  // namespace

std::vector<Vec> horizon(const Lens& lens, const Vec& centre, double radius) {
    const Vec to_eye = lens.eye().position - centre;
    const double share = radius * radius / dot(to_eye, to_eye);
    if (share >= 1) return {};
    return circle(centre + share * to_eye, to_eye, radius * std::sqrt(1 - share), horizon_sides);
}

void draw_planet(const Lens& lens, const Pose& planet, Pen pen) {
    const std::vector<Vec> edge = horizon(lens, planet.position, planet_radius);
    lens.fill(edge, colours.background);
    // These two cross under the orbit point.
    for (const Vec axis : {planet.axes.side, planet.axes.roof}) {
        draw_meridian(lens, planet.position, axis, {pen.colour.faded(0.35), 1});
    }
    lens.path(edge, pen);
}

void draw_station(const Lens& lens, const Pose& station, Pen pen, double least_pixels) {
    pen = draw_at_any_range(lens, scene::station_hull(), station_radius, station, pen, least_pixels);
    if (station.local(lens.eye().position).z <= station_half_width) return;
    std::vector<Vec> slot;
    slot.reserve(scene::slot_corners.size() + 1);
    for (const Vec& corner : scene::slot_corners) slot.push_back(station.place(corner));
    slot.push_back(slot.front());
    lens.path(slot, pen);
}

void draw_own_ship(const Lens& lens, const Pose& ship, Pen pen, double least_pixels) {
    static const Hull hull = dart(1);
    draw_at_any_range(lens, hull, dart_radius, ship, pen, least_pixels);
}

void draw_traffic(const Lens& lens, const Pose& ship, Pen pen, double least_pixels) {
    static const Hull hull = dart(traffic_size);
    draw_at_any_range(lens, hull, dart_radius * traffic_size, ship, pen, least_pixels);
}

}  // namespace dockit::cockpit
