#include "plots/plots.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "dockit/story.hpp"
#include "plots/phase_line.hpp"
#include "scene/hull.hpp"
#include "text/labels.hpp"

namespace dockit::plots {
namespace {

using canvas::light;

constexpr int picture_width = 1000;
constexpr int path_height = 380;
constexpr int history_height = 190;
constexpr Colour cone_colour = light.green.faded(0.12);

double distance_of(const Sample& sample) { return std::hypot(sample.spot.along, sample.spot.off); }
double speed_of(const Sample& sample) { return sample.speed; }

/// The approach cone's half-angle in degrees, if the flight meets a station and the game's computer flies to it.
std::optional<double> cone_of(const Track& track, const Rules& rules) {
    if (!track.station_appears || rules.computer == Computer::docks_at_once) return std::nullopt;
    return text::cone_degrees(rules);
}

/// A planet well off the axis is a ring in this frame, not a disc. Only a made-up start can put it there.
bool shows_planet(const Track& track) { return track.planet.off < planet_radius / 8.0; }

Symbol end_symbol(const Track& track) { return track.result.outcome == Outcome::docked ? Symbol::dot : Symbol::cross; }

Chart path_chart(Rect panel, const Track& track, Range along, double off) {
    const bool by_station = track.station_appears.has_value();
    const double room = 0.08 * std::max(along.high - along.low, off);
    const double below = room + 1.2 * station_half_width;
    Chart chart{chart_area(panel),
                {by_station ? "Units along the slot's axis" : "Units from the planet's centre toward the start",
                 {along.low - room, along.high + room}},
                {.label = by_station ? "Units off the axis" : "Units off that line",
                 .range = {-below, off + room},
                 .marked = Marked::by_size}};
    chart.equalise();
    return chart;
}

/// A chart of the samples within `reach` of the centre, and of what they fly to.
Chart chart_within(Rect panel, const Track& track, const Rules& rules, double reach) {
    const double size = track.station_appears ? station_radius : planet_radius;
    Range along{-size, std::max<double>(size, rules.docking_point * short_unit)};
    double off = size;
    for (const Sample& sample : track.samples) {
        if (distance_of(sample) > reach) continue;
        along = {std::min(along.low, sample.spot.along), std::max(along.high, sample.spot.along)};
        off = std::max(off, sample.spot.off);
    }
    return path_chart(panel, track, along, off);
}

void draw_cone(Figure& figure, const Chart& chart, double half_angle, const Rules& rules) {
    const Point apex = chart.at(0, 0);
    auto sector =
        canvas::arc(apex, std::min(removal_distance * chart.zoom(), 2 * chart.area.width), -half_angle, half_angle);
    sector.push_back(apex);
    figure.list.fill(sector, cone_colour);
    figure.symbol(chart.at(rules.docking_point * short_unit, 0), Symbol::diamond, light.ink);
}

/// From its side, with the slot's length upright.
void draw_station(Figure& figure, const Chart& chart) {
    const auto place = [&](geometry::Vec vertex) { return chart.at(vertex.z, vertex.y); };
    const double half = std::max<double>(station_half_width, 3 / chart.zoom());
    const Rect outline = chart.between({-half, half}, {-half, half});
    const bool tiny = outline.width < 16;
    figure.list.fill(outline, tiny ? light.muted : light.faint);
    figure.note({outline.centre().x, outline.bottom() + 11}, "station", Align::centre);
    if (tiny) return;
    const scene::Hull& hull = scene::station_hull();
    for (const auto& edge : hull.edges) {
        figure.list.line(place(hull.vertices[edge.ends[0]]), place(hull.vertices[edge.ends[1]]), {light.muted});
    }
    figure.list.line(place(scene::slot_corners.front()), place(scene::slot_corners.back()), {light.ink, 3});
    if (outline.width > 40) figure.note(place(scene::slot_corners.front()) + Point(5, 10), "slot");
}

void draw_planet(Figure& figure, const Chart& chart, const Track& track) {
    const Point centre = chart.at(track.planet.along, 0);
    const double radius = planet_radius * chart.zoom();
    if (centre.x - radius > chart.area.right()) return;
    figure.list.disc(centre, radius, light.faint);
    figure.list.circle(centre, radius, {light.muted});
    const Point label(std::min<double>(centre.x, chart.area.right() - 24), centre.y + 12);
    if (label.x - 24 > centre.x - radius) figure.note(label, "planet", Align::centre);
}

void draw_path(Figure& figure, const Chart& chart, const Track& track, const Rules& rules, std::string_view title) {
    const auto place = [&](const Sample& sample) { return chart.at(sample.spot.along, sample.spot.off); };
    figure.grid(chart);
    figure.list.clip(chart.area);
    if (const auto cone = cone_of(track, rules)) draw_cone(figure, chart, *cone * canvas::degree, rules);
    if (shows_planet(track)) draw_planet(figure, chart, track);
    figure.list.line(chart.at(chart.across.range.low, 0), chart.at(chart.across.range.high, 0), {light.muted, 0.6});
    if (track.station_appears) draw_station(figure, chart);
    for (const std::vector<Sample>& ship : track.ships) {
        draw_phase_line(figure, chart, ship, place, 1);
        if (chart.area.contains(place(ship.front()))) figure.symbol(place(ship.front()), Symbol::ring, light.muted);
    }
    draw_phase_line(figure, chart, track.samples, place, 2.4);
    figure.symbol(place(track.samples.front()), Symbol::ring, light.ink);
    figure.symbol(place(track.samples.back()), end_symbol(track), light.ink);
    figure.list.unclip();
    figure.axes(chart, title);
}

/// A flight that is both far from the station and near it gets a close-up as well.
void draw_paths(Figure& figure, const Track& track, const Rules& rules) {
    const double close_reach = std::max(1000.0, 1.3 * rules.docking_point * short_unit);
    constexpr double close_width = 440;
    const auto [nearest, farthest] =
        std::minmax_element(track.samples.begin(), track.samples.end(),
                            [](const Sample& a, const Sample& b) { return distance_of(a) < distance_of(b); });
    Rect panel{margin / 2.0, heading_height, picture_width - margin, path_height};
    if (track.station_appears && distance_of(*nearest) < close_reach && distance_of(*farthest) > 2 * close_reach) {
        panel.width -= close_width;
        const Rect close{panel.right(), panel.y, close_width, panel.height};
        draw_path(figure, chart_within(close, track, rules, close_reach), track, rules, "Near the station");
    }
    draw_path(figure, chart_within(panel, track, rules, distance_of(*farthest)), track, rules, "The whole flight");
}

void draw_against_time(Figure& figure, int row, const Track& track, std::string_view title, const Axis& up,
                       double (*value)(const Sample&)) {
    const Rect panel{margin / 2.0, 1.0 * heading_height + path_height + row * history_height, picture_width - margin,
                     history_height};
    const Axis time{fmt::format("Ticks, at {} a second", ticks_per_second),
                    {0, std::max(20.0, 1.0 * track.result.ticks)}};
    const Chart chart{chart_area(panel), time, up};
    figure.grid(chart);
    if (const int tick = track.station_appears.value_or(-1); tick >= 0) {
        figure.list.dashed(chart.upright(tick), {light.ink, 1.2}, 4);
    }
    draw_history(figure, chart, track.samples, value);
    figure.axes(chart, title);
}

void draw_histories(Figure& figure, const Track& track) {
    Range distances{track.station_appears ? 100.0 : 20'000.0, 1000};
    double fastest = 20;
    for (const Sample& sample : track.samples) {
        distances.high = std::max({distances.high, 2 * distances.low, 1.3 * distance_of(sample)});
        fastest = std::max(fastest, speed_of(sample));
    }
    draw_against_time(figure, 0, track,
                      track.station_appears ? "Distance to the station's centre" : "Distance to the planet's centre",
                      {"Units", distances, Scale::logarithmic}, distance_of);
    draw_against_time(figure, 1, track, "Speed", {"Units a tick", {0, 1.1 * fastest}}, speed_of);
}

std::vector<LegendEntry> legend_of(const Track& track, const Scenario& scenario) {
    const Rules rules = scenario.rules();
    std::vector<LegendEntry> legend;
    for (std::size_t index = 0; index < FlightPhase::count; ++index) {
        const auto phase = FlightPhase::from_index(index);
        if (track.result.phase_ticks[index] == 0) continue;
        legend.push_back({Symbol::line, scene::colour_of(phase, light), std::string(phase.description())});
    }
    legend.push_back({Symbol::ring, light.ink, "start"});
    legend.push_back({end_symbol(track), light.ink, "end"});
    if (!track.ships.empty()) legend.push_back({Symbol::ring, light.muted, "another ship, and its path"});
    if (const int tick = track.station_appears.value_or(-1); tick >= 0) {
        legend.push_back(
            {Symbol::dashes, light.ink,
             fmt::format("the {}station appears, on tick {}", track.stations > 1 ? "last " : "", text::grouped(tick))});
    }
    if (const auto cone = cone_of(track, rules)) {
        legend.push_back({Symbol::patch, cone_colour, fmt::format("approach cone, {:.1f}°", *cone)});
        legend.push_back({Symbol::diamond, light.ink,
                          fmt::format("docking point, {} out", text::grouped(rules.docking_point * short_unit))});
    }
    for (const auto [constant, value] : Tuning::between(*scenario.game, rules)) {
        legend.push_back({Symbol::dot, light.muted.faded(0), fmt::format("tuned: {}={}", constant->name, value)});
    }
    return legend;
}

}  // namespace

DrawList flight_plot(const Scenario& scenario) {
    const Track track = track_of(scenario);
    const Rules rules = scenario.rules();
    Figure figure(picture_width, heading_height + path_height + 2 * history_height, legend_of(track, scenario));
    figure.heading(fmt::format("{} ({}, {})", scenario_label(scenario), rules.name, name(scenario.pilot)),
                   fmt::format("After {} ticks ({}): {}", text::grouped(track.result.ticks),
                               game_time(track.result.ticks), track.ending));
    draw_paths(figure, track, rules);
    draw_histories(figure, track);
    return std::move(figure.list);
}

}  // namespace dockit::plots
