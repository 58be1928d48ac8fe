#include "cockpit/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <cmath>

#include "cockpit/bodies.hpp"
#include "cockpit/ending.hpp"
#include "cockpit/landmarks.hpp"
#include "text/words.hpp"

namespace dockit::cockpit {
namespace {

using PhaseSet = std::bitset<FlightPhase::count>;

constexpr double least_ship_pixels = 11;
constexpr double least_traffic_pixels = 7;
constexpr double least_station_pixels = 5;
// A trail skips twice as many crumbs each time that it gets twice as old, so that any flight costs about the same.
constexpr int crumbs_per_doubling = 96;
constexpr double legend_row = 16;
constexpr double scale_height = 26;
constexpr double pick_pixels = 24;

/// Calls `draw(points, phase)` for each stretch of one phase, from the ship back to the start.
template <class Draw>
void walk_trail(const Timeline& timeline, const Vec& ship, Draw draw) {
    const int newest = (timeline.now().position + Timeline::ticks_per_crumb - 2) / Timeline::ticks_per_crumb - 1;
    if (newest < 0) return;
    const std::span<const Crumb> crumbs = timeline.crumbs();
    std::vector<Vec> stretch{ship};
    FlightPhase phase = crumbs[newest].phase();
    int stride = 1;
    for (int i = newest; i >= 0; i -= stride) {
        stretch.emplace_back(crumbs[i].position());
        if (crumbs[i].phase() != phase) {
            draw(stretch, phase);
            stretch = {crumbs[i].position()};
            phase = crumbs[i].phase();
        }
        if (newest - i >= 2 * stride * crumbs_per_doubling && i % (2 * stride) == 0) stride *= 2;
    }
    draw(stretch, phase);
}

PhaseSet draw_trail(const Lens& lens, const Timeline& timeline, const Vec& ship) {
    PhaseSet seen;
    walk_trail(timeline, ship, [&](std::span<const Vec> points, FlightPhase phase) {
        lens.path(points, {scene::colour_of(phase, colours), 2.2});
        seen.set(phase.index());
    });
    return seen;
}

void draw_ghost(const Lens& lens, Captions& captions, const Session& session, const Scene& scene) {
    if (session.timeline().now().position == 0) return;  // It would lie exactly under the player.
    const Timeline& rival = session.rival(session.ghost());
    const Flight& flight = rival.now().flight;
    const bool abreast = rival.now().position == session.timeline().now().position;
    if (!abreast && !flight.over()) return;

    const Scene ghost = rival.scene(abreast ? session.fraction() : 1);
    const Pen pen{dim_colour, 1.2};
    walk_trail(rival, ghost.player.position, [&](std::span<const Vec> points, FlightPhase) { lens.path(points, pen); });
    // The orbit point moves, so a ghost that reaches the safe zone at another time finds the station somewhere else.
    if (ghost.station &&
        (!scene.station || distance(ghost.station->position, scene.station->position) > station_radius)) {
        draw_station(lens, *ghost.station, pen);
    }
    std::string caption = "ghost: " + std::string(text::pilot_words(session.ghost()));
    if (flight.over()) {
        caption += ", " + std::string(text::outcome_words(flight.result().outcome));
    } else {
        draw_own_ship(lens, ghost.player, {colours.muted, 1.2}, least_ship_pixels);
    }
    // A ghost that has ended is most often at the station, and its caption must clear that.
    const double radius =
        std::max(flight.over() ? station_radius : 0.0, least_ship_pixels / lens.pixels(1, ghost.player.position));
    captions.add(ghost.player.position, radius, caption, colours.muted);
}

/// A ship that has left keeps its trail. It keeps its caption only while it is watched.
void draw_traffic_trails(const Lens& lens, Captions& captions, const Timeline& timeline, const Scene& scene,
                         int watched) {
    constexpr int most_crumbs = 250;
    const Moment& now = timeline.now();
    const int dropped = (now.position + Timeline::ticks_per_ship_crumb - 2) / Timeline::ticks_per_ship_crumb;
    const scene::ShipPose* flying = scene.ships.begin();
    for (int number = 1; number <= now.ship_count(); ++number) {
        const std::span<const Crumb> crumbs = timeline.ship_crumbs(number);
        const int end = std::min(dropped, static_cast<int>(crumbs.size()));
        const bool flies = now.ship(number) != nullptr;
        std::vector<Vec> trail;
        for (int i = std::max(0, end - most_crumbs); i < end && (end == dropped || !flies); ++i) {
            trail.push_back(crumbs[i].position());
        }
        if (flies) trail.push_back(flying++->position);
        lens.path(trail, {ship_colour.faded(number == watched ? 1 : 0.5), number == watched ? 2.0 : 1.0});
        if (trail.empty() || (!flies && number != watched)) continue;
        captions.add(trail.back(), flies ? ship_contact : 0, ship_caption(now, number), ship_colour);
    }
}

void draw_plan(const Lens& lens, const Timeline& timeline) {
    const Flight& flight = timeline.now().flight;
    if (flight.pilot() != Pilot::ace || flight.over()) return;
    std::vector<Vec> route;
    for (const auto& [x, y, z] : flight.ace().planned_path(flight.state(), flight.rules())) {
        route.push_back(timeline.now().fix.player.place(Vec{x, y, z}));
    }
    lens.dashes(route, {colours.ink.faded(0.7), 1.2});
}

/// The ships that are further off than the station's centre, or else the rest.
void draw_ships(const Lens& lens, const Scene& scene, bool beyond_station) {
    const auto depth = [&](const Pose& pose) { return lens.eye().local(pose.position).z; };
    const auto belongs = [&](const Pose& ship) {
        return beyond_station == (scene.station && depth(ship) > depth(*scene.station));
    };
    for (const Pose& ship : scene.ships) {
        if (belongs(ship)) draw_traffic(lens, ship, {ship_colour, 1.3}, least_traffic_pixels);
    }
    if (belongs(scene.player)) draw_own_ship(lens, scene.player, {colours.ink, 1.8}, least_ship_pixels);
}

void draw_far_ships_and_station(const Lens& lens, const Scene& scene) {
    draw_ships(lens, scene, true);
    if (scene.station) draw_station(lens, *scene.station, hull_pen, least_station_pixels);
}

/// In perspective, a ship beside the zone can seem to be in it.
std::string_view players_caption(const Flight& flight) {
    if (flight.state().station) return "you";
    return safe_zone(flight.state().planet, flight.rules()).station ? "you, in the zone" : "you, outside the zone";
}

void draw_legend(DrawList& list, Rect area, PhaseSet phases) {
    for (std::size_t i = phases.size(); i-- > 0;) {
        if (!phases[i] || area.height < legend_row) continue;
        const FlightPhase phase = FlightPhase::from_index(i);
        const Point at = left_middle(cut_bottom(area, legend_row));
        list.line(at, at + Point(14, 0), {scene::colour_of(phase, colours), 3});
        label(list, at + Point(21, 0), text::phase_words(phase), small_text, colours.muted);
    }
}

/// A bar of 1, 2 or 5 times a power of ten, true at the distance of the picture's centre.
void draw_scale(const Lens& lens, const Vec& target, Point right_end) {
    constexpr double longest_pixels = 100;
    const double longest = longest_pixels / lens.pixels(1, target);
    const double power = std::pow(10, std::floor(std::log10(longest)));
    const double length = power * (longest >= 5 * power ? 5 : longest >= 2 * power ? 2 : 1);
    const Point left_end = right_end - Point(lens.pixels(length, target), 0);
    lens.list().polyline({left_end - Point(0, 4), left_end, right_end, right_end - Point(0, 4)}, {colours.muted, 1});
    label(lens.list(), right_end - Point(0, 13), text::grouped(length) + " units", small_text, colours.muted,
          Align::right);
}

}  // namespace

void draw_outside_view(DrawList& list, const Layout& layout, const Session& session, const Display& display) {
    const Scene scene = session.scene();
    const auto& [target, scale] = display.camera.shown();
    const Lens lens(list, display.camera.eye(display.viewpoint, layout.sky), layout.sky);
    Captions captions(lens);
    Rect sky = layout.sky;
    captions.reserve(cut_bottom(sky, sky.bottom() - layout.key.bottom() + scale_height));
    captions.reserve(layout.advice.box);
    for (const Button& button : layout.buttons) captions.reserve(button.box);
    const auto name = [&](const Pose& pose, double radius, double least_pixels, std::string_view text) {
        captions.add(pose.position, std::max(radius, least_pixels / lens.pixels(1, pose.position)), text, colours.ink);
    };
    name(scene.player, 0, least_ship_pixels, players_caption(session.flight()));
    if (scene.station) name(*scene.station, station_radius, least_station_pixels, "station");

    draw_planet(lens, scene.planet, {colours.ink, 1.3});
    draw_orbit_and_zone(lens, captions, scene, session.flight(), scale);
    // The cone and the ends of the trails lie before the slot, so the station hides them only from behind.
    const bool from_behind = scene.station && scene.station->local(lens.eye().position).z < 0;
    if (!from_behind) draw_far_ships_and_station(lens, scene);
    if (scene.station) draw_approach(lens, captions, *scene.station, session.flight().rules(), scale);
    draw_traffic_trails(lens, captions, session.timeline(), scene, display.viewpoint.ship);
    if (!display.stop) draw_ghost(lens, captions, session, scene);
    draw_plan(lens, session.timeline());
    const PhaseSet phases = draw_trail(lens, session.timeline(), scene.player.position);
    if (from_behind) draw_far_ships_and_station(lens, scene);
    draw_ships(lens, scene, false);
    captions.add(scene.planet.position, 0, "planet", colours.muted);

    captions.draw();
    draw_legend(list, layout.key, phases);
    draw_scale(lens, target, {layout.key.right(), layout.key.bottom()});
    if (const auto ship = lens.project(scene.player.position)) draw_ending_mark(list, *ship, session);
}

std::string ship_caption(const Moment& now, int number) {
    const scene::ShipLog& log = now.logs[number - 1];
    if (log.fate != Fate::flying) return fmt::format("ship {} {}", number, text::fate_words(log.fate));
    return fmt::format("ship {}{}", number, log.phase == Phase::manual ? "" : ": " + text::phase_words(log.phase));
}

std::optional<int> ship_at(Point place, const Layout& layout, const Session& session, const Display& display) {
    DrawList unused;
    const Lens lens(unused, display.camera.eye(display.viewpoint, layout.sky), layout.sky);
    const Scene scene = session.scene();
    std::optional<int> nearest_ship;
    double nearest_gap = pick_pixels;
    const auto consider = [&](const Pose& ship, int number) {
        const std::optional<Point> at = lens.project(ship.position);
        if (!at || canvas::distance(*at, place) >= nearest_gap) return;
        nearest_gap = canvas::distance(*at, place);
        nearest_ship = number;
    };
    consider(scene.player, 0);
    for (const scene::ShipPose& ship : scene.ships) consider(ship, ship.number);
    return nearest_ship;
}

}  // namespace dockit::cockpit
