// A crash map that grows a few flights at a time, so that the page stays alive.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "dockit/format.hpp"
#include "plots/map_plots.hpp"
#include "skin.hpp"
#include "text/words.hpp"

namespace dockit::web {
namespace {

// A flight that lasts longer has stalled. At this length none holds the page up for more than a frame or so.
constexpr int longest_flight = 20'000;

Plan plan_of(const val& settings) {
    return or_error([&] {
        Plan plan{.max_ticks = longest_flight};
        overrides_of(settings).apply(plan);
        validate(plan);
        return plan;
    });
}

class CrashMap {
public:
    explicit CrashMap(const val& settings) : map_(plan_of(settings)) {}

    void fly(unsigned count) {
        const auto keep = [&](std::span<const Row> rows) {
            map_.add(rows);
            std::copy_if(rows.begin(), rows.end(), std::back_inserter(crashes_),
                         [](const Row& row) { return is_crash(row.outcome); });
        };
        survey(map_.plan(), {map_.flights(), count}, {.on_rows = keep});
    }

    [[nodiscard]] double flights() const { return static_cast<double>(map_.flights()); }
    [[nodiscard]] double crashes() const { return static_cast<double>(map_.crashes()); }

    val draw(int width, int height) {
        look_ = {width, height, true};
        list_ = plots::crash_map(map_, look_);
        return picture(list_);
    }

    [[nodiscard]] val place_at(double x, double y) const {
        const std::optional<Origin> origin = plots::origin_at(map_, look_, {x, y});
        if (!origin) return val::null();
        val place = val::object();
        place.set("angle", std::round(origin->angle));
        place.set("distance", std::round(origin->distance));
        return place;
    }

    /// The scenario that starts there: the nearest crash within a cell's reach, if one is wanted and has been seen.
    [[nodiscard]] std::string approach(double angle, double distance, bool prefer_crash) const {
        return or_error([&] {
            const Plan& plan = map_.plan();
            const Row* crash = prefer_crash ? crash_near(angle, distance) : nullptr;
            Scenario scenario = crash != nullptr ? dockit::draw(plan, crash->flight)
                                                 : scenario_at({.distance = distance, .off_axis = angle},
                                                               {plan.game, plan.pilot, {}, plan.approach_cone});
            const Origin origin = origin_of(scenario.start);
            scenario.name = fmt::format("{:.0f}° off the axis, {} away", origin.angle, text::grouped(origin.distance));
            return to_json(scenario);
        });
    }

private:
    [[nodiscard]] const Row* crash_near(double angle, double distance) const {
        const auto cells_away = [&](const Row& row) {
            const auto cells = [](double gap, Range range, int count) {
                return gap * count / (range.high - range.low);
            };
            return std::hypot(cells(row.origin.angle - angle, map_.angles(), ApproachMap::columns),
                              cells(row.origin.distance - distance, map_.distances(), ApproachMap::rows));
        };
        const auto nearest = std::min_element(crashes_.begin(), crashes_.end(), [&](const Row& a, const Row& b) {
            return cells_away(a) < cells_away(b);
        });
        return nearest != crashes_.end() && cells_away(*nearest) <= 1 ? &*nearest : nullptr;
    }

    ApproachMap map_;
    std::vector<Row> crashes_;
    plots::MapLook look_;
    canvas::DrawList list_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(crash_map) {
    emscripten::class_<CrashMap>("CrashMap")
        .constructor<const val&>()
        .function("fly", &CrashMap::fly)
        .function("flights", &CrashMap::flights)
        .function("crashes", &CrashMap::crashes)
        .function("draw", &CrashMap::draw)
        .function("placeAt", &CrashMap::place_at)
        .function("approach", &CrashMap::approach);
}

}  // namespace dockit::web
