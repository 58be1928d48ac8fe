#include "plots/plots.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "plots/figure.hpp"
#include "plots/zone_probe.hpp"
#include "text/labels.hpp"

namespace dockit::plots {
namespace {

using canvas::light;
using geometry::real;
using geometry::Vec;

constexpr int view_width = 492;
constexpr int view_height = 480;
constexpr int zone_picture_width = 2 * view_width + margin;
constexpr int spread_height = 230;
constexpr Colour zone_colour = light.sky.faded(0.28);

/// The zone's sides lie along the ship's axes, so each view looks along one of those, with the ship flying to the
/// right.
struct View {
    std::string_view title;
    std::string_view up_label;
    Vec up;
};

constexpr Vec ahead{0, 0, 1};

/// One view, with the planet's centre at its origin.
class ZoneView {
public:
    ZoneView(Figure& figure, Rect panel, const View& view, const Scenario& scenario)
        : figure_(figure),
          view_(view),
          start_(scenario.start),
          rules_(scenario.rules()),
          chart_{
              chart_area(panel), {"Units ahead of the planet's centre", extent}, {std::string(view.up_label), extent}} {
        chart_.equalise();
    }

    void draw() const {
        figure_.grid(chart_);
        draw_planet();
        draw_zone();
        draw_orbit();
        if (start_.station) {
            const Point station = place(real(start_.station->position) - real(start_.planet.position));
            if (chart_.area.contains(station)) figure_.symbol(station, Symbol::diamond, light.ink);
        }
        figure_.note(chart_.at(1.1 * planet_radius, 0), "planet");
        draw_ship();
        figure_.axes(chart_, view_.title);
    }

private:
    static constexpr Range extent{-4.5 * planet_radius, 4.5 * planet_radius};

    [[nodiscard]] Point place(const Vec& point) const { return chart_.at(point.z, dot(point, view_.up)); }

    /// The edge of what is in reach of each orbit point.
    [[nodiscard]] std::vector<Point> reach_outlines() const {
        std::vector<Point> outlines;
        for (const Vec& centre : orbit_points(start_.planet, rules_)) {
            for (int degrees = 0; degrees <= 360; degrees += 15) {
                const double angle = degrees * canvas::degree;
                const Vec direction = std::cos(angle) * ahead + std::sin(angle) * view_.up;
                outlines.push_back(place(centre + zone_reach(direction, rules_) * direction));
            }
            outlines.push_back(canvas::pen_up);
        }
        return outlines;
    }

    void draw_zone() const {
        const std::vector<Point> outlines = reach_outlines();
        if (const auto reach = planet_reach(rules_)) {
            const Rect near = chart_.between({-*reach, *reach}, {-*reach, *reach});
            const auto corners = near.corners();
            figure_.list.dashed(std::array{corners[0], corners[1], corners[2], corners[3], corners[0]},
                                {light.muted, 1.2}, 4);
            figure_.list.clip(near);
        }
        figure_.list.fill(outlines, zone_colour);
        figure_.list.clip(chart_.area);
        figure_.list.polyline(outlines, {light.blue, 1.6});
        figure_.list.unclip();
    }

    void draw_planet() const {
        const Point centre = chart_.at(0, 0);
        figure_.list.disc(centre, planet_radius * chart_.zoom(), light.faint);
        figure_.list.circle(centre, planet_radius * chart_.zoom(), {light.muted});
    }

    void draw_orbit() const {
        std::vector<Point> path;
        for (const Vec& point : orbit(start_.planet, rules_)) path.push_back(place(point));
        figure_.list.polyline(path, {light.orange, 1.6});
        for (const Vec& point : orbit_points(start_.planet, rules_)) {
            figure_.list.line(chart_.at(0, 0), place(point), {light.red, 0.8});
            figure_.symbol(place(point), Symbol::dot, light.red);
        }
    }

    /// A ship beyond the chart is shown at its edge, on the line to the planet.
    void draw_ship() const {
        const Vec ship = -real(start_.planet.position);
        const double beyond = std::max(std::abs(ship.z), std::abs(dot(ship, view_.up))) / (0.95 * extent.high);
        const Point at = place(ship / std::max(1.0, beyond));
        figure_.symbol(at, Symbol::arrow, light.ink);
        const Point label = at + Point(0, at.y > chart_.area.centre().y + 1 ? -16 : 16);
        figure_.tag(chart_, label, beyond > 1 ? fmt::format("ship, {} away", text::grouped(length(ship))) : "ship",
                    Align::centre);
    }

    Figure& figure_;
    const View& view_;
    const State& start_;
    Rules rules_;
    Chart chart_;
};

void draw_spread(Figure& figure, const Rules& rules) {
    constexpr int approaches = 2000;
    constexpr int bin_count = 60;
    std::vector<double> altitudes = appearance_altitudes(rules, approaches);
    std::sort(altitudes.begin(), altitudes.end());
    const Axis axis{fmt::format("Altitude, in planet radii of {} units", text::grouped(planet_radius)), {0, 3}};
    std::vector<double> bins(bin_count);
    for (const double altitude : altitudes) {
        bins[std::clamp(static_cast<int>(axis.share(altitude / planet_radius) * bin_count), 0, bin_count - 1)] +=
            100.0 / approaches;
    }
    const Rect panel{margin / 2.0, heading_height + view_height, 2 * view_width, spread_height};
    const Chart chart = histogram_chart(panel, axis, "Approaches", bins);
    figure.grid(chart);
    figure.histogram(chart, bins, light.green);
    const auto radii = [&](std::size_t rank) { return fmt::format("{:.2f}", altitudes.at(rank) / planet_radius); };
    figure.axes(chart, "Where the station appears",
                fmt::format("{} straight approaches at speed {}: {} to {} radii up, median {}; {} hit the planet first",
                            text::grouped(approaches), max_player_speed, radii(0), radii(altitudes.size() - 1),
                            radii(altitudes.size() / 2), approaches - altitudes.size()));
}

std::vector<LegendEntry> legend_of(const State& start, const Rules& rules) {
    const bool several = orbit_points(start.planet, rules).size() > 1;
    std::vector<LegendEntry> legend{
        {Symbol::dot, light.red, several ? "orbit points" : "orbit point"},
        {Symbol::line, light.orange, several ? "the first one's orbit" : "its orbit"},
        {Symbol::line, light.blue, several ? "in reach of an orbit point" : "in reach of the orbit point"}};
    if (planet_reach(rules)) legend.push_back({Symbol::dashes, light.muted, "near enough to the planet"});
    legend.push_back({Symbol::patch, zone_colour, "safe zone"});
    if (start.station) legend.push_back({Symbol::diamond, light.ink, "station"});
    return legend;
}

std::string_view verdict(const State& start, const Rules& rules) {
    if (start.station) return "The station is already there, so the test does not run.";
    return safe_zone(start.planet, rules).station
               ? "The ship is inside the zone: the test would make the station appear."
               : "The ship is outside the zone.";
}

}  // namespace

DrawList zone_plot(const Scenario& scenario) {
    const Rules rules = scenario.rules();
    Figure figure(zone_picture_width, heading_height + view_height + spread_height, legend_of(scenario.start, rules));
    figure.heading(fmt::format("The safe zone {} {} ({})", scenario.name.empty() ? "for" : "at the start of",
                               scenario_label(scenario), rules.name),
                   verdict(scenario.start, rules));
    const std::array<View, 2> views{
        {{"From above", "Units to the ship's left", {-1, 0, 0}}, {"From the right", "Units up", {0, 1, 0}}}};
    Rect panel{margin / 2.0, heading_height, view_width, view_height};
    for (const View& view : views) {
        ZoneView(figure, panel, view, scenario).draw();
        panel.x += view_width;
    }
    draw_spread(figure, rules);
    return std::move(figure.list);
}

}  // namespace dockit::plots
