// What the cockpit's frames and seeks cost. apps/web/tests/timing.js measures the same in a browser.
#include <benchmark/benchmark.h>

#include <random>

#include "canvas/paint.hpp"
#include "cockpit/cockpit.hpp"
#include "dockit/format.hpp"

namespace dockit::cockpit {
namespace {

constexpr int long_flight = 100'000;

/// All ten are in view.
Scenario ten_ships() {
    Scenario scenario = built_in_scenario("traffic");
    FixedList<Ship, max_ships>& ships = scenario.start.ships;
    while (ships.size() < 10) ships.push_back(ships[0]);
    for (int i = 0; i < 10; ++i) ships[i].position = {i * 200 - 900, i % 3 * 300 - 300, 2'500 + i * 100};
    return scenario;
}

/// The computer flies all the way, but is held back by the `slower` key.
Scenario crawl() {
    Scenario scenario = built_in_scenario("stall", {.max_ticks = long_flight});
    scenario.keys = {{Key::slower, 0, long_flight}};
    return scenario;
}

/// The costliest ticks: ace stands off a hostile station while ten ships fly round it.
Scenario siege() {
    Scenario scenario = ten_ships();
    scenario.pilot = Pilot::ace;
    scenario.npc_docking = NpcDocking::never;
    scenario.start.station->hostile = true;
    return scenario;
}

Cockpit cockpit_at(const Scenario& scenario, int tick, View view) {
    Cockpit cockpit(scenario, {.width = 1280, .height = 800, .view = view, .inspector = view == View::outside});
    cockpit.seek(long_flight);
    cockpit.seek(tick);
    for (int i = 0; i < 500; ++i) cockpit.update(0.1);
    return cockpit;
}

void time_frames(benchmark::State& state, Cockpit cockpit) {
    for (auto _ : state) {
        cockpit.update(1.0 / 60);
        benchmark::DoNotOptimize(cockpit.draw());
        benchmark::DoNotOptimize(cockpit.changed());
    }
    state.counters["ships"] = static_cast<double>(cockpit.session().flight().state().ships.size());
}

void cockpit_frame_with_ten_ships(benchmark::State& state, View view) {
    time_frames(state, cockpit_at(ten_ships(), 20, view));
}
BENCHMARK_CAPTURE(cockpit_frame_with_ten_ships, front, View::front)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(cockpit_frame_with_ten_ships, outside_and_tree, View::outside)->Unit(benchmark::kMicrosecond);

void cockpit_frame_with_longest_trail(benchmark::State& state) {
    time_frames(state, cockpit_at(crawl(), long_flight - 1, View::outside));
}
BENCHMARK(cockpit_frame_with_longest_trail)->Unit(benchmark::kMicrosecond);

/// The first frames after opening, each of which also flies some of the future.
void cockpit_frame_while_flying_ahead(benchmark::State& state) {
    const Scenario scenario = siege();
    Cockpit cockpit(scenario, {.width = 1280, .height = 800});
    for (auto _ : state) {
        if (cockpit.session().timeline().furthest().flight.over()) cockpit.open(scenario);
        cockpit.update(1.0 / 60);
        benchmark::DoNotOptimize(cockpit.draw());
    }
}
BENCHMARK(cockpit_frame_while_flying_ahead)->Unit(benchmark::kMicrosecond);

void cockpit_paint_with_cairo(benchmark::State& state, View view) {
    Cockpit cockpit = cockpit_at(ten_ships(), 20, view);
    const DrawList& list = cockpit.draw();
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(list.width()) * list.height());
    for (auto _ : state) canvas::into(list, pixels.data(), list.width() * 4);
}
BENCHMARK_CAPTURE(cockpit_paint_with_cairo, front, View::front)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(cockpit_paint_with_cairo, outside_and_tree, View::outside)->Unit(benchmark::kMillisecond);

void cockpit_seek_in_100000_ticks(benchmark::State& state, Scenario (*scenario)()) {
    Cockpit cockpit = cockpit_at(scenario(), 0, View::outside);
    std::mt19937 random(1);
    for (auto _ : state) cockpit.seek(static_cast<int>(random() % long_flight));
    state.counters["ticks"] = cockpit.session().timeline().furthest().position;
}
BENCHMARK_CAPTURE(cockpit_seek_in_100000_ticks, classic, crawl)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(cockpit_seek_in_100000_ticks, ace_and_ten_ships, siege)->Unit(benchmark::kMicrosecond);

/// Straight after opening, before any of it has been flown ahead.
void cockpit_first_seek_to_tick_100000(benchmark::State& state, Scenario (*make)()) {
    const Scenario scenario = make();
    for (auto _ : state) Cockpit(scenario).seek(long_flight);
}
BENCHMARK_CAPTURE(cockpit_first_seek_to_tick_100000, classic, crawl)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(cockpit_first_seek_to_tick_100000, ace_and_ten_ships, siege)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace dockit::cockpit
