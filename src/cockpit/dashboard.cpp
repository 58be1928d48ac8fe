#include "cockpit/parts.hpp"

#include <algorithm>
#include <cmath>

#include "text/words.hpp"

namespace dockit::cockpit {
namespace {

constexpr double scanner_range = 16'384;                                   // On each axis.
constexpr double highest_altitude = planet_near_distance - planet_radius;  // The gauge is full from here up.
constexpr double danger_share = 0.25;
constexpr double width_per_height = 6.2;

struct Gauge {
    std::string_view name;
    std::string reading;
    double from, to;  ///< The ends of the bar, from 0 to 1.
    Colour colour;
};

Gauge reserve_gauge(std::string_view name, double amount, double full) {
    const double share = std::clamp(amount / full, 0.0, 1.0);
    return {name, text::grouped(amount), 0, share, share < danger_share ? colours.red : colours.green};
}

/// `lean` is from −1 to 1.
Gauge stick_gauge(std::string_view name, double lean) {
    constexpr double half_needle = 0.02;
    const double needle = 0.5 + lean * (0.5 - half_needle);
    return {name, {}, std::min(0.5, needle) - half_needle, std::max(0.5, needle) + half_needle, colours.yellow};
}

void draw_gauges(DrawList& list, Rect area, const std::array<Gauge, 4>& gauges) {
    const double row_height = area.height / static_cast<double>(gauges.size());
    const double size = std::clamp(row_height * 0.42, 9.0, small_text);
    for (const Gauge& gauge : gauges) {
        Rect row = inset(cut_top(area, row_height), 0, row_height * 0.08);
        const Rect track = cut_bottom(row, row_height * 0.22);
        label(list, left_middle(row), gauge.name, size, colours.muted);
        label(list, right_middle(row), gauge.reading, size, colours.ink, Align::right);
        list.fill(track, colours.faint);
        list.fill({track.x + track.width * gauge.from, track.y, track.width * (gauge.to - gauge.from), track.height},
                  gauge.colour);
    }
}

/// The plane that the ship flies in, seen from above and behind. Its `x` and `z` are from −1 to 1.
struct Scanner {
    Rect oval;

    [[nodiscard]] Point at(double x, double z) const {
        return oval.centre() + Point(x * oval.width / 2, -z * oval.height / 2);
    }
    [[nodiscard]] std::vector<Point> rim() const {
        std::vector<Point> points = canvas::ring({}, oval.width / 2);
        for (Point& point : points) point = at(point.x * 2 / oval.width, point.y * 2 / oval.width);
        return points;
    }
};

void draw_scanner_grid(DrawList& list, const Scanner& scanner) {
    const Pen pen{colours.red.faded(0.45), 1};
    for (const double offset : {-0.5, 0.0, 0.5}) {
        const double reach = std::sqrt(1 - offset * offset);
        list.line(scanner.at(-reach, offset), scanner.at(reach, offset), pen);
    }
    list.line(scanner.at(0, -1), scanner.at(0, 1), pen);
    // The edges of the front view.
    list.polyline({scanner.at(-0.447, 0.894), scanner.at(0, 0), scanner.at(0.447, 0.894)}, pen);
    list.polyline(scanner.rim(), {colours.red, 1.4});
}

void draw_scanner(DrawList& list, Rect area, const Scene& scene) {
    const Scanner scanner{inset(area, 0, std::max(area.height * 0.17, (area.height - area.width * 0.4) / 2))};
    draw_scanner_grid(list, scanner);
    const auto draw_blip = [&](const Pose& body, Colour colour) {
        const Vec place = scene.player.local(body.position) / scanner_range;
        if (std::max({std::abs(place.x), std::abs(place.y), std::abs(place.z)}) >= 1) return;
        const Point foot = scanner.at(place.x, place.z);
        const Point tip{foot.x, std::clamp(foot.y - place.y * scanner.oval.height, area.y + 2, area.bottom() - 2)};
        list.line(foot, tip, {colour, 1.6});
        list.fill({tip.x - 1, tip.y - 2, 7, 4}, colour);
    };
    for (const Pose& ship : scene.ships) draw_blip(ship, ship_colour);
    if (scene.station) draw_blip(*scene.station, colours.green);
}

/// The dot is solid yellow for a target ahead, and a green ring for one behind.
void draw_compass(DrawList& list, Point centre, double radius, const Vec& way) {
    list.line(centre - Point(radius, 0), centre + Point(radius, 0), rule_pen);
    list.line(centre - Point(0, radius), centre + Point(0, radius), rule_pen);
    list.circle(centre, radius, {colours.muted, 1.3});
    const double dot = radius * 0.18;
    const Point at = centre + Point(way.x, -way.y) * (radius - dot);
    if (way.z >= 0) {
        list.disc(at, dot, colours.yellow);
    } else {
        list.circle(at, dot, {colours.green, 1.4});
    }
}

}  // namespace

void draw_safe_zone_light(DrawList& list, Point centre, double size, bool lit) {
    bold_label(list, centre, "S", size, lit ? colours.green : colours.faint);
}

void draw_dashboard(DrawList& list, Rect area, const Scene& scene, const Player& player) {
    list.fill(area, panel_colour);
    list.line({area.x, area.y}, {area.right(), area.y}, {dim_colour, 1});
    area = inset(area, std::max(8.0, (area.width - area.height * width_per_height) / 2), area.height * 0.06);

    const Vec planet = scene.player.local(scene.planet.position);
    const Vec target = scene.station ? scene.player.local(scene.station->position) : planet;
    const auto lean = [](int stick) { return 1 - 1.0 * stick / stick_centre; };
    const double column = std::max(78.0, area.width * 0.19);
    draw_gauges(
        list, cut_left(area, column),
        {reserve_gauge("FORE", player.fore_shield, full_charge), reserve_gauge("AFT", player.aft_shield, full_charge),
         reserve_gauge("ENERGY", player.energy, full_charge),
         reserve_gauge("ALT", std::max(0.0, length(planet) - planet_radius), highest_altitude)});
    draw_gauges(list, cut_right(area, column),
                {Gauge{"SPEED", text::grouped(player.speed), 0, 1.0 * player.speed / max_player_speed, colours.sky},
                 stick_gauge("ROLL", lean(player.roll)), stick_gauge("PITCH", lean(player.pitch)),
                 Gauge{"RANGE", scene.station ? text::grouped(length(target)) : "–", 0,
                       scene.station ? std::min(1.0, length(target) / removal_distance) : 0, colours.sky}});

    area = inset(area, area.width * 0.03, 0);
    const double radius = std::min(area.height * 0.22, area.width * 0.09);
    const Rect lights = cut_right(area, 2 * radius + area.width * 0.02);
    const double middle = lights.right() - radius;
    draw_compass(list, {middle, lights.y + lights.height * 0.27}, radius, unit(target));
    draw_safe_zone_light(list, {middle, lights.y + lights.height * 0.76}, 2 * radius, scene.station.has_value());
    draw_scanner(list, area, scene);
}

}  // namespace dockit::cockpit
