// What one of ace's decisions costs, keys included, over every tick of whole flights without traffic.
#include <benchmark/benchmark.h>

#include <vector>

#include "dockit/flight.hpp"
#include "dockit/population.hpp"

namespace dockit {
namespace {

void ace_decision(benchmark::State& timer, Population population) {
    std::vector<State> states;
    for (int index = 0; states.size() < 5'000; ++index) {
        Flight flight(draw({.population = population, .seed = 1, .pilot = Pilot::ace}, index));
        for (; !flight.over(); flight.advance()) states.push_back(flight.state());
    }

    const Rules& rules = default_game();
    AcePilot pilot;
    while (timer.KeepRunningBatch(std::ssize(states))) {
        for (const State& state : states) benchmark::DoNotOptimize(pilot.decide(state, rules));
    }
}
BENCHMARK_CAPTURE(ace_decision, near, Population::near);
BENCHMARK_CAPTURE(ace_decision, close, Population::close);
BENCHMARK_CAPTURE(ace_decision, far, Population::far);

}  // namespace
}  // namespace dockit
