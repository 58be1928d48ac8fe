#include "plots/plots.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "plots/bands.hpp"
#include "text/labels.hpp"

namespace dockit::plots {
namespace {

using Measure = std::optional<double> (*)(const ApproachMap::Cell&);

std::optional<double> crash_share(const ApproachMap::Cell& cell) {
    return cell.flights > 0 ? std::optional(text::share_of(cell.crashes, cell.flights)) : std::nullopt;
}

std::optional<double> timeout_share(const ApproachMap::Cell& cell) {
    return text::share_of(cell.timeouts, cell.flights);
}

std::optional<double> median_ticks(const ApproachMap::Cell& cell) { return cell.median_ticks(); }

/// Cells are merged into blocks while there are too few flights to fill them, and for the four starts of `arrival`.
int block_size(const ApproachMap& map) {
    constexpr std::uint64_t enough_in_a_block = 40;
    constexpr int largest = 3;
    if (map.plan().population == Population::arrival) return largest;
    int size = 1;
    while (size < largest && map.flights() * size * size < enough_in_a_block * map.columns * map.rows) ++size;
    return size;
}

/// A block with few flights also counts the blocks above and below it, so that one flight cannot decide its colour.
ApproachMap::Cell steadied_block(const ApproachMap& map, int column, int row, int size) {
    constexpr std::uint64_t steady = 20;
    ApproachMap::Cell sum = map.block(column, row, size);
    if (sum.flights == 0 || map.plan().population == Population::arrival) return sum;
    for (int reach = size; sum.flights < steady && reach <= 3 * size; reach += size) {
        if (row - reach >= 0) sum += map.block(column, row - reach, size);
        if (row + reach < ApproachMap::rows) sum += map.block(column, row + reach, size);
    }
    return sum;
}

/// A measure of each block, by row and column.
using Grid = std::vector<std::vector<std::optional<double>>>;

Grid measured(const ApproachMap& map, Measure measure) {
    const int size = block_size(map);
    Grid grid;
    for (int row = 0; row < ApproachMap::rows; row += size) {
        auto& values = grid.emplace_back();
        for (int column = 0; column < ApproachMap::columns; column += size) {
            values.push_back(measure(steadied_block(map, column, row, size)));
        }
    }
    return grid;
}

Chart chart_in(Rect panel, const ApproachMap& map) {
    const bool by_station = starts_by_station(map.plan());
    return {chart_area(panel),
            {by_station ? "Angle off the slot's axis" : "Angle from the nose to the planet", map.angles(),
             Scale::linear, "°"},
            {by_station ? "Units from the station" : "Units from the planet's centre", map.distances()}};
}

/// The blocks in a band or above it, as one path of a rectangle for each run of them.
std::vector<Point> from_band(const Grid& grid, const Bands& bands, int band, Rect area) {
    const auto reaches = [&](const std::optional<double>& value) { return value && bands.of(*value) >= band; };
    const auto edge = [](double length, auto index, std::size_t count) {
        return std::round(length * static_cast<double>(index) / static_cast<double>(count));
    };
    std::vector<Point> path;
    for (std::size_t row = 0; row < grid.size(); ++row) {
        const auto& values = grid[row];
        const double bottom = area.bottom() - edge(area.height, row, grid.size());
        const double top = area.bottom() - edge(area.height, row + 1, grid.size());
        for (auto end = values.begin(); std::any_of(end, values.end(), reaches);) {
            const auto run = std::find_if(end, values.end(), reaches);
            end = std::find_if_not(run, values.end(), reaches);
            const double left = area.x + edge(area.width, run - values.begin(), values.size());
            const double right = area.x + edge(area.width, end - values.begin(), values.size());
            path.insert(path.end(), {{left, top}, {right, top}, {right, bottom}, {left, bottom}, canvas::pen_up});
        }
    }
    return path;
}

/// Says why a large part of the map has no starts.
void explain_gap(Figure& figure, const Chart& chart, const ApproachMap& map) {
    const canvas::TextStyle style{note_size, figure.palette.muted, Align::centre, Anchor::middle};
    const auto planet = chart.between({0, 32}, {32'000, 44'000});
    const auto corners = planet.corners();
    const auto on_map = [&](Point corner) { return chart.area.contains(corner); };
    if (map.plan().population == Population::near && std::all_of(corners.begin(), corners.end(), on_map)) {
        write(figure.list, planet.centre(), "planet", style);
    } else if (!starts_by_station(map.plan()) && coasts_to_zone(map.plan())) {
        write(figure.list, chart.area.centre(), "every start faces the planet", style);
    }
}

/// Each band is laid over those below it, so that no seam shows between blocks at any scale.
void draw_map(Figure& figure, Rect panel, const ApproachMap& map, const Grid& grid, const Bands& bands,
              std::string_view remark) {
    const Chart chart = chart_in(panel, map);
    for (int band = bands.zero ? -1 : 0; band < static_cast<int>(bands.colours.size()); ++band) {
        figure.list.fill(from_band(grid, bands, band, chart.area), bands.colour(band));
    }
    explain_gap(figure, chart, map);
    figure.axes(chart, text::pilot_label(map.plan()), remark);
}

/// Draws a slash through each block where most flights time out, since its colour alone would call it safe. Says
/// whether there was one.
bool mark_timeouts(Figure& figure, Rect area, const ApproachMap& map) {
    const Grid grid = measured(map, timeout_share);
    const Point size(area.width / grid.front().size(), area.height / grid.size());
    bool marked = false;
    for (std::size_t row = 0; row < grid.size(); ++row) {
        for (std::size_t column = 0; column < grid[row].size(); ++column) {
            if (grid[row][column] <= 0.5) continue;
            const Point corner(area.x + column * size.x, area.bottom() - row * size.y);
            figure.list.line(corner, corner + Point(size.x, -size.y), {figure.palette.muted});
            marked = true;
        }
    }
    return marked;
}

std::string crash_remark(const ApproachMap& map) {
    if (map.flights() == 0) return "no flights";
    const std::string share = map.crashes() == 0 ? "none" : text::percent(text::share_of(map.crashes(), map.flights()));
    return fmt::format("{} of {} crash", share, text::grouped(map.flights()));
}

/// Crashes alone would flatter a pilot that mostly times out.
std::string failure_remark(const ApproachMap& map) {
    const double share = text::share_of(map.timeouts(), map.flights());
    return crash_remark(map) + (share < 0.01 ? "" : fmt::format(", {:.0f}% time out", 100 * share));
}

std::string time_remark(const ApproachMap& map) { return text::grouped(map.flights()) + " flights"; }

DrawList side_by_side(std::span<const ApproachMap> maps, bool partial, std::string_view title, Measure measure,
                      const Bands& bands, std::string (*remark)(const ApproachMap&)) {
    const Panels panels(maps.size(), 348);
    Figure figure(panels.width, panels.bottom + colour_bar_height);
    figure.heading(title, text::survey_label(maps.front().plan(), partial));
    for (std::size_t i = 0; i < maps.size(); ++i) {
        draw_map(figure, panels[i], maps[i], measured(maps[i], measure), bands, remark(maps[i]));
    }
    draw_colour_bar(figure, bands, measure == crash_share ? "no flights" : "none docked",
                    {0, 1.0 * panels.bottom, 1.0 * panels.width, colour_bar_height});
    return std::move(figure.list);
}

Range median_range(std::span<const ApproachMap> maps) {
    std::optional<Range> range;
    for (const ApproachMap& map : maps) {
        for (const auto& values : measured(map, median_ticks)) {
            for (const auto& ticks : values) {
                if (ticks) take_in(range, *ticks);
            }
        }
    }
    return range.value_or(Range{1, 1});
}

constexpr int timeout_note_height = 16;

Rect panel_of(const MapLook& look) {
    return {0, 0, 1.0 * look.width, 1.0 * look.height - colour_bar_height - timeout_note_height};
}

}  // namespace

DrawList crash_map(const ApproachMap& map, const MapLook& look) {
    Figure figure(look.width, look.height, look.dark ? canvas::dark : canvas::light);
    const Bands bands = crash_bands(look.dark);
    draw_map(figure, panel_of(look), map, measured(map, crash_share), bands, crash_remark(map));
    draw_colour_bar(figure, bands, "no flights", {0, panel_of(look).bottom(), 1.0 * look.width, colour_bar_height});
    const bool marked = mark_timeouts(figure, chart_area(panel_of(look)), map);
    figure.note({look.width / 2.0, look.height - timeout_note_height / 2.0},
                fmt::format("{} time out at {} ticks{}", text::percent(text::share_of(map.timeouts(), map.flights())),
                            text::grouped(map.plan().max_ticks), marked ? " (/ where most do)" : ""),
                Align::centre);
    return std::move(figure.list);
}

std::optional<Origin> origin_at(const ApproachMap& map, const MapLook& look, Point point) {
    const Chart chart = chart_in(panel_of(look), map);
    if (!chart.area.contains(point)) return std::nullopt;
    return Origin{.distance = chart.up.value((chart.area.bottom() - point.y) / chart.area.height),
                  .angle = chart.across.value((point.x - chart.area.x) / chart.area.width)};
}

bool shows_crashes(const ApproachMap& map, const Origin& origin) {
    const auto [column, row] = map.cell_of(origin);
    const int size = block_size(map);
    return steadied_block(map, column - column % size, row - row % size, size).crashes > 0;
}

DrawList crash_maps(std::span<const ApproachMap> maps, bool partial) {
    return side_by_side(maps, partial, "Crashes, by where the flight starts", crash_share, crash_bands(false),
                        failure_remark);
}

DrawList time_maps(std::span<const ApproachMap> maps, bool partial) {
    return side_by_side(maps, partial, "Time to dock, by where the flight starts", median_ticks,
                        time_bands(median_range(maps)), time_remark);
}

}  // namespace dockit::plots
