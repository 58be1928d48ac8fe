/// \file
/// Ticks a second, of flights still flying and with the making of their starts, and the ratio to a peer's.

#include "dockit/survey.hpp"

#include <benchmark/benchmark.h>

#include <string>

#include "peer.hpp"

namespace {

using namespace dockit;

/// The limits of the published record.
Plan plan_for(const Rules& game, Population population) {
    const bool in_zone = population == Population::near || population == Population::close;
    return {.population = population, .seed = 2027, .game = &game, .max_ticks = in_zone ? 20'000 : 60'000};
}

void report(benchmark::State& state, double ticks) {
    state.counters["Mticks/s"] = {ticks / 1e6, benchmark::Counter::kIsRate};
    if (bench::peer_rate() > 0)
        state.counters["x_peer"] = {ticks / 1e6 / bench::peer_rate(), benchmark::Counter::kIsRate};
}

void surveys(benchmark::State& state, const Plan& plan, std::uint64_t flights, int threads, std::string_view target) {
    double ticks = 0;
    for (std::uint64_t first = 0; state.KeepRunning(); first += flights) {
        ticks += static_cast<double>(survey(plan, {first, flights}, {.threads = threads, .target = target}).ticks);
    }
    report(state, ticks);
}

void steps(benchmark::State& state) {
    const Plan plan = plan_for(default_game(), Population::near);
    double ticks = 0;
    for (std::uint64_t flight = 0; state.KeepRunning(); ++flight) {
        State now = draw(plan, flight).start;
        int tick = 0;
        while (tick < plan.max_ticks && step(now, {}, *plan.game).outcome == Outcome::flying) ++tick;
        ticks += tick;
    }
    report(state, ticks);
}
BENCHMARK(steps)->Name("step/disc/near")->Unit(benchmark::kMicrosecond);

benchmark::internal::Benchmark* add(const std::string& name, const Plan& plan, std::uint64_t flights, int threads = 1,
                                    std::string_view target = {}) {
    return benchmark::RegisterBenchmark(name.c_str(), surveys, plan, flights, threads, target)
        ->Unit(benchmark::kMillisecond);
}

const bool registered = [] {
    const Plan near = plan_for(default_game(), Population::near);
    for (const std::string_view target : simd_targets())
        add("target/" + std::string(target), near, target == "scalar" ? 5000 : 100'000, 1, target);
    for (const int threads : {1, 2}) add("threads/" + std::to_string(threads), near, 1'000'000, threads)->UseRealTime();

    for (const Rules& game : games()) {
        for (const auto& [population, flights] : {std::pair(Population::near, 50'000),
                                                  {Population::close, 100'000},
                                                  {Population::far, 10'000},
                                                  {Population::arrival, 5000}}) {
            const Plan plan = plan_for(game, population);
            // A game that docks at once flies no tick from inside the zone.
            if (fly(draw(plan, 0)).ticks == 0) continue;
            add("survey/" + std::string(game.name) + "/" + std::string(name(population)), plan,
                game.turns_away ? flights / 8 : flights);
        }
    }
    return true;
}();

}  // namespace
