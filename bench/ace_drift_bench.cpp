// What one decision for a drifting ship costs, over the inputs of whole flights.
#include <benchmark/benchmark.h>

#include <vector>

#include "autopilot/drift/families.hpp"

namespace host::drift {
namespace {

struct Moment {
    ace_drift_pilot pilot;
    ace_drift_input input;
    ace_port port;
};

/// Flies the trial, whose obstacles must stand still, and keeps the moments for which `is_kept` holds.
template <class Predicate>
void record(Trial& trial, std::vector<Moment>& moments, const Predicate& is_kept) {
    ace_drift_pilot pilot{};
    run(trial, 900, [&](const ace_drift_input& input) {
        const Moment moment = {pilot, input, *input.port};
        const ace_drift_command command = ace_drift_decide(&pilot, &input);
        if (is_kept(command.phase)) moments.push_back(moment);
        return command;
    });
}

void replay(benchmark::State& timer, std::vector<Moment>& moments) {
    if (moments.empty()) return timer.SkipWithError("no such moment came up");
    for (Moment& moment : moments) moment.input.port = &moment.port;
    while (timer.KeepRunningBatch(std::ssize(moments))) {
        for (const Moment& moment : moments) {
            ace_drift_pilot pilot = moment.pilot;
            benchmark::DoNotOptimize(ace_drift_decide(&pilot, &moment.input));
        }
    }
}

void ace_drift_decision(benchmark::State& timer) {
    std::vector<Moment> moments;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        Trial trial = random_trial(families.at(seed % families.size()), seed);
        trial.obstacles.clear();
        trial.step = 0.05;
        record(trial, moments, [](ace_phase) { return true; });
    }
    replay(timer, moments);
}
BENCHMARK(ace_drift_decision);

void ace_drift_evading_among_1000(benchmark::State& timer) {
    Trial trial = rocket();
    trial.step = 0.1;
    trial.obstacles = rocks(1000, 0);
    // The ship is engaged in the thick of them, too fast to stop for the one ahead.
    trial.vessel.ship.position = trial.obstacles[0].position + Vec{0, 0, 600};
    trial.vessel.ship.velocity = {0, 0, -120};
    std::vector<Moment> moments;
    record(trial, moments, [](ace_phase phase) { return phase == ACE_PHASE_EVADE; });
    replay(timer, moments);
}
BENCHMARK(ace_drift_evading_among_1000);

}  // namespace
}  // namespace host::drift
