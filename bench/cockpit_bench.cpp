// What the cockpit's frames and seeks cost. apps/web/tests/timing.js measures the same in a browser.
#include <benchmark/benchmark.h>

#include <random>

#include "cockpit/cockpit.hpp"
#include "dockit/format.hpp"
#include "paint/paint.hpp"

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
    time_frames(state, cockpit_at(built_in_scenario("stall"), long_flight - 1, View::outside));
}
BENCHMARK(cockpit_frame_with_longest_trail)->Unit(benchmark::kMicrosecond);

void cockpit_paint_with_cairo(benchmark::State& state, View view) {
    Cockpit cockpit = cockpit_at(ten_ships(), 20, view);
    const DrawList& list = cockpit.draw();
    std::vector<std::uint32_t> pixels(static_cast<std::size_t>(list.width()) * list.height());
    for (auto _ : state) paint::into(list, pixels.data(), list.width() * 4);
}
BENCHMARK_CAPTURE(cockpit_paint_with_cairo, front, View::front)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(cockpit_paint_with_cairo, outside_and_tree, View::outside)->Unit(benchmark::kMillisecond);

void cockpit_seek_in_100000_ticks(benchmark::State& state) {
    Cockpit cockpit = cockpit_at(built_in_scenario("stall"), 0, View::outside);
    std::mt19937 random(1);
    for (auto _ : state) cockpit.seek(static_cast<int>(random() % long_flight));
    state.counters["ticks"] = cockpit.session().timeline().furthest().position;
}
BENCHMARK(cockpit_seek_in_100000_ticks)->Unit(benchmark::kMicrosecond);

/// Straight after opening, before any of it has been flown ahead.
void cockpit_first_seek_to_tick_100000(benchmark::State& state) {
    const Scenario scenario = built_in_scenario("stall");
    for (auto _ : state) Cockpit(scenario).seek(long_flight);
}
BENCHMARK(cockpit_first_seek_to_tick_100000)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace dockit::cockpit
