#include "cockpit/parts.hpp"

#include <algorithm>
#include <cmath>

#include "cockpit/bodies.hpp"
#include "cockpit/scatter.hpp"

namespace dockit::cockpit {
namespace {

constexpr std::size_t specks = 900;
constexpr double dust_cell = 1'600;    // Space is tiled with copies of one cube of dust, this many units wide.
constexpr double streak_ticks = 0.35;  // A speck is drawn over the way that it comes in this time.
constexpr double bracket_pixels = 11;

Pose eye_of(const Pose& player, View view) {
    constexpr std::array<Vec, 4> directions{{{0, 0, 1}, {0, 0, -1}, {-1, 0, 0}, {1, 0, 0}}};
    return player * Pose{{}, axes_along(directions.at(static_cast<std::size_t>(view)), {0, 1, 0})};
}

void draw_dust(const Lens& lens, const Scene& scene) {
    static const std::vector<Vec> dust = scatter(specks);
    const Vec streak = streak_ticks * scene.speed * scene.player.axes.nose;
    const auto wrapped = [](double along) { return along - dust_cell * (std::floor(along / dust_cell) + 0.5); };
    for (const Vec& speck : dust) {
        const auto [x, y, z] = dust_cell * speck - scene.travelled;
        const Vec offset{wrapped(x), wrapped(y), wrapped(z)};
        // It fades out before the cell's wall, where it leaps to the other side.
        const double nearness = 1 - length(offset) / (dust_cell / 2);
        if (nearness <= 0 || dot(offset, lens.eye().axes.nose) <= 0) continue;
        const Vec at = scene.player.position + offset;
        lens.line(at, at + streak, {colours.ink.faded(std::min(0.75, 3 * nearness)), 1.1 + nearness});
    }
}

/// The furthest is drawn first, so that a nearer body hides it.
void draw_bodies(const Lens& lens, const Scene& scene) {
    std::vector<const Pose*> bodies{&scene.planet};
    if (scene.station) bodies.push_back(&*scene.station);
    for (const Pose& ship : scene.ships) bodies.push_back(&ship);
    const auto range = [&](const Pose* body) { return distance(body->position, scene.player.position); };
    std::sort(bodies.begin(), bodies.end(), [&](const Pose* a, const Pose* b) { return range(a) > range(b); });

    for (const Pose* body : bodies) {
        if (body == &scene.planet) {
            draw_planet(lens, *body, hull_pen);
        } else if (scene.station && body == &*scene.station) {
            draw_station(lens, *body, hull_pen);
        } else {
            draw_traffic(lens, *body, hull_pen);
        }
    }
}

/// Four corners round the station while it could be taken for dust.
void draw_brackets(const Lens& lens, const Pose& station) {
    const auto at = lens.project(station.position);
    if (!at || lens.pixels(station_radius, station.position) > bracket_pixels * 0.7) return;
    for (const Point way : {Point(1, 1), Point(1, -1), Point(-1, 1), Point(-1, -1)}) {
        const Point corner = *at + way * bracket_pixels;
        lens.list().polyline({corner - Point(way.x * 5, 0), corner, corner - Point(0, way.y * 5)},
                             {colours.green, 1.2});
    }
}

void draw_crosshairs(DrawList& list, Rect window) {
    const double reach = Lens::focal_length(window) / 14;
    for (const Point way : {Point(1, 0), Point(-1, 0), Point(0, 1), Point(0, -1)}) {
        list.line(window.centre() + way * (reach / 2), window.centre() + way * reach,
                  {colours.yellow.faded(0.75), 1.2});
    }
}

}  // namespace

void draw_window_view(DrawList& list, Rect window, const Scene& scene, View view) {
    const Lens lens(list, eye_of(scene.player, view), window);
    draw_bodies(lens, scene);
    draw_dust(lens, scene);
    if (scene.station) draw_brackets(lens, *scene.station);
    draw_crosshairs(list, window);
}

}  // namespace dockit::cockpit
