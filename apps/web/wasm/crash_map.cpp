// The crash map. A worker flies its approaches, and the page's own thread counts and draws them.
#include <algorithm>
#include <cmath>
#include <cstring>
#include <iterator>

#include "plots/plots.hpp"
#include "skin.hpp"
#include "text/labels.hpp"

namespace dockit::web {
namespace {

// A flight that lasts longer has stalled, and flying it on would only slow the map.
constexpr int longest_flight = 20'000;

Plan plan_of(const val& settings) {
    return or_error([&] {
        Overrides overrides = overrides_of(settings);
        overrides.max_ticks = longest_flight;
        return Choice().plan(overrides);
    });
}

/// The bytes of their rows. Both threads run one module, so they agree on the layout.
val fly_approaches(const val& settings, unsigned first, unsigned count) {
    static_assert(std::is_trivially_copyable_v<Row>);
    std::vector<Row> flown;
    const auto keep = [&](std::span<const Row> rows) { flown.insert(flown.end(), rows.begin(), rows.end()); };
    survey(plan_of(settings), {first, count}, {.on_rows = keep});
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(flown.data());
    return val(emscripten::typed_memory_view(flown.size() * sizeof(Row), bytes)).call<val>("slice");
}

class CrashMap {
public:
    explicit CrashMap(const val& settings) : map_(plan_of(settings)) {}

    void add(const std::string& bytes) {
        std::vector<Row> rows(bytes.size() / sizeof(Row));
        std::memcpy(rows.data(), bytes.data(), rows.size() * sizeof(Row));
        map_.add(rows);
        rows_.insert(rows_.end(), rows.begin(), rows.end());
        std::copy_if(rows.begin(), rows.end(), std::back_inserter(crashes_),
                     [](const Row& row) { return is_crash(row.outcome); });
    }

    [[nodiscard]] double flights() const { return static_cast<double>(map_.flights()); }

    val figures(unsigned first_flights) {
        if (tally_.flights > first_flights) tally_ = {};
        for (std::size_t i = tally_.flights; i < first_flights && i < rows_.size(); ++i) {
            const Row& row = rows_[i];
            tally_.add(row.flight, {.outcome = row.outcome, .ticks = row.ticks, .scrapes = row.scrapes, .last = {}});
        }
        if (tally_.flights == 0) return val::array();
        const std::uint64_t timeouts = tally_.count(Outcome::timeout);
        const auto share = [&](std::uint64_t count) { return text::percent(text::share_of(count, tally_.flights)); };
        const std::optional<int> median = tally_.percentile(50);
        return array(
            std::array{text::grouped(static_cast<double>(tally_.flights)), share(tally_.failed() - timeouts),
                       share(timeouts), share(tally_.scraped), median ? text::grouped(*median) : "none docked"},
            string);
    }

    val draw(int width, int height) {
        look_ = {width, height, true};
        list_ = plots::crash_map(map_, look_);
        return picture(list_);
    }

    [[nodiscard]] val place_at(double x, double y) const {
        const std::optional<Origin> origin = plots::origin_at(map_, look_, {x, y});
        return origin ? object({{"angle", val(origin->angle)}, {"distance", val(origin->distance)}}) : val::null();
    }

    [[nodiscard]] val crash_at(const val& place) const {
        const Origin origin{.distance = place["distance"].as<double>(), .angle = place["angle"].as<double>()};
        const auto within = [](double value, Range range) { return value >= range.low && value <= range.high; };
        const bool on_map = within(origin.angle, map_.angles()) && within(origin.distance, map_.distances());
        if (!on_map || !plots::shows_crashes(map_, origin)) return val::undefined();

        const auto cells = [](double gap, Range range, int count) { return gap * count / (range.high - range.low); };
        const auto cells_away = [&](const Row& row) {
            return std::hypot(cells(row.origin.angle - origin.angle, map_.angles(), ApproachMap::columns),
                              cells(row.origin.distance - origin.distance, map_.distances(), ApproachMap::rows));
        };
        const auto nearer = [&](const Row& a, const Row& b) { return cells_away(a) < cells_away(b); };
        return val(static_cast<double>(std::min_element(crashes_.begin(), crashes_.end(), nearer)->flight));
    }

private:
    ApproachMap map_;
    Tally tally_;
    std::vector<Row> rows_, crashes_;
    plots::MapLook look_;
    canvas::DrawList list_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(crash_map) {
    emscripten::function("flyApproaches", &fly_approaches);
    emscripten::class_<CrashMap>("CrashMap")
        .constructor<const val&>()
        .function("add", &CrashMap::add)
        .function("flights", &CrashMap::flights)
        .function("figures", &CrashMap::figures)
        .function("draw", &CrashMap::draw)
        .function("placeAt", &CrashMap::place_at)
        .function("crashAt", &CrashMap::crash_at);
}

}  // namespace dockit::web
