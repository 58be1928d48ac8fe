// What one of ace's decisions costs: in Elite, and for a ship of another game that flies where it points.
#include <benchmark/benchmark.h>

#include <vector>

#include "dockit/flight.hpp"
#include "dockit/population.hpp"

namespace dockit {
namespace {

/// With its keys, over every tick of whole flights without traffic.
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

/// One call of ace_decide, for a ship that is cruising to a port, or closing on a rock that is too near to steer round.
void ace_pointing(benchmark::State& timer, int rocks, ace_phase phase) {
    ace_port port{};
    port.position.z = 30'000;
    port.axis.x = port.up.y = port.right.z = 1;
    port.slot_width = port.slot_height = 60;
    port.keep_out_radius = port.dock_distance = 200;
    // A lattice of 10 by 10 by 10, with the ship in the middle and the first rock straight ahead.
    std::vector<ace_obstacle> obstacles(rocks);
    for (int i = 0; i < rocks; ++i) {
        const auto place = [](int index) { return 1000.0 * ((index + 5) % 10 - 5); };
        obstacles[i].position = {place(i), place(i / 10), place(i / 100) + 250};
        obstacles[i].radius = 100;
    }
    ace_input input{};
    input.ship.forward.z = input.ship.up.y = input.ship.right.x = 1;
    input.ship.speed = input.limits.top_speed = 100;
    input.limits.roll = input.limits.pitch = {.rate = 0.5, .ramp = 2, .stop_ramp = 0};
    input.limits.acceleration = input.limits.braking = 40;
    input.limits.hull_radius = 5;
    input.port = &port;
    input.obstacles = obstacles.data();
    input.obstacle_count = obstacles.size();
    input.time_step = 0.05;

    ace_pilot pilot{};
    if (ace_decide(&pilot, &input).phase != phase) return timer.SkipWithError("the ship is in another phase");
    input.ship.position.z += input.ship.speed * input.time_step;
    while (timer.KeepRunning()) {
        ace_pilot copy = pilot;
        benchmark::DoNotOptimize(ace_decide(&copy, &input));
    }
}
BENCHMARK_CAPTURE(ace_pointing, cruising_alone, 0, ACE_PHASE_CRUISE);
BENCHMARK_CAPTURE(ace_pointing, evading_among_1000, 1000, ACE_PHASE_EVADE);

}  // namespace
}  // namespace dockit
