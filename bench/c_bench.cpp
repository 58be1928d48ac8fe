/// \file
/// Each call of the C interface, through the shared library, on a small input and a large one.

#include <benchmark/benchmark.h>

#include <array>
#include <memory>
#include <stdexcept>
#include <string>

#include "dockit/dockit.h"

namespace {

void require(dockit_status status) {
    if (status != DOCKIT_OK) throw std::runtime_error("a C call failed");
}

/// A built-in scenario, and its start.
struct Start {
    explicit Start(const char* name) {
        dockit_scenario* made = nullptr;
        require(dockit_scenario_built_in(name, nullptr, nullptr, &made, nullptr));
        scenario.reset(made);
        require(dockit_scenario_start(made, &state, &rules, nullptr));
    }

    std::unique_ptr<dockit_scenario, decltype(&dockit_scenario_free)> scenario{nullptr, dockit_scenario_free};
    dockit_state state{};
    const dockit_rules* rules = nullptr;
};

template <class Call>
void time_calls(benchmark::State& timer, Call call) {
    for ([[maybe_unused]] auto iteration : timer) require(call());
}

void c_step(benchmark::State& timer, const char* name) {
    const Start start(name);
    dockit_state state = start.state;
    dockit_tick tick{};
    time_calls(timer, [&] {
        if (tick.outcome != DOCKIT_FLYING) state = start.state;
        return dockit_step(&state, 0, start.rules, &tick, nullptr);
    });
}

void c_decide(benchmark::State& timer, const char* name) {
    const Start start(name);
    dockit_decision decision;
    time_calls(timer, [&] { return dockit_decide(&start.state, start.rules, &decision, nullptr); });
}

void c_decide_for_ship(benchmark::State& timer) {
    const Start start("traffic");
    dockit_decision decision;
    time_calls(timer, [&] { return dockit_decide_for_ship(&start.state, 0, start.rules, &decision, nullptr); });
}

void c_docking_test(benchmark::State& timer, const char* name) {
    const Start start(name);
    dockit_docking docking;
    time_calls(timer, [&] { return dockit_docking_test(&start.state, start.rules, &docking, nullptr); });
}

void c_safe_zone(benchmark::State& timer) {
    const Start start("approach");
    dockit_zone zone;
    time_calls(timer, [&] { return dockit_safe_zone(&start.state.planet, start.rules, &zone, nullptr); });
}

using Json = std::array<char, DOCKIT_STATE_JSON_SIZE>;

void c_state_write(benchmark::State& timer, const char* name) {
    const Start start(name);
    Json json;
    time_calls(timer, [&] { return dockit_state_write(&start.state, start.rules, json.data(), json.size(), nullptr); });
}

void c_state_read(benchmark::State& timer, const char* name) {
    Start start(name);
    Json written;
    require(dockit_state_write(&start.state, start.rules, written.data(), written.size(), nullptr));
    const std::string json = written.data();
    time_calls(timer, [&] { return dockit_state_read(json.data(), json.size(), start.rules, &start.state, nullptr); });
}

/// The argument is the number of key presses in the scenario.
void c_scenario_read(benchmark::State& timer) {
    std::string json = R"({"place": {"distance": 3000}, "keys": [)";
    for (int i = 0; i < timer.range(); ++i)
        json += R"({"key": "climb", "from": )" + std::to_string(i) + R"(, "to": )" + std::to_string(i + 1) + "},";
    json.back() = ']';
    json += '}';
    time_calls(timer, [&] {
        dockit_scenario* scenario = nullptr;
        const auto status = dockit_scenario_read(json.data(), json.size(), nullptr, nullptr, &scenario, nullptr);
        dockit_scenario_free(scenario);
        return status;
    });
}

void c_built_in_and_start(benchmark::State& timer, const char* name) {
    time_calls(timer, [&] { return Start(name).rules != nullptr ? DOCKIT_OK : DOCKIT_INTERNAL_ERROR; });
}

void c_fly(benchmark::State& timer, const char* name) {
    const Start start(name);
    dockit_result result{};
    time_calls(timer, [&] { return dockit_fly(start.scenario.get(), &result, nullptr); });
    timer.counters["ticks"] = result.ticks;
}

/// One tick, and the state that it left.
void c_flight_advance_and_result(benchmark::State& timer, const char* name) {
    const Start start(name);
    dockit_flight* flight = nullptr;
    dockit_tick tick{};
    dockit_result result;
    time_calls(timer, [&] {
        if (flight == nullptr || tick.outcome != DOCKIT_FLYING) {
            dockit_flight_free(flight);
            require(dockit_flight_new(start.scenario.get(), &flight, nullptr));
        }
        require(dockit_flight_advance(flight, 0, &tick, nullptr));
        return dockit_flight_result(flight, &result, nullptr);
    });
    dockit_flight_free(flight);
}

#define WITH_AND_WITHOUT_TRAFFIC(function)       \
    BENCHMARK_CAPTURE(function, alone, "front"); \
    BENCHMARK_CAPTURE(function, traffic, "traffic")

WITH_AND_WITHOUT_TRAFFIC(c_step);
WITH_AND_WITHOUT_TRAFFIC(c_decide);
WITH_AND_WITHOUT_TRAFFIC(c_docking_test);
WITH_AND_WITHOUT_TRAFFIC(c_state_write);
WITH_AND_WITHOUT_TRAFFIC(c_state_read);
WITH_AND_WITHOUT_TRAFFIC(c_built_in_and_start);
WITH_AND_WITHOUT_TRAFFIC(c_flight_advance_and_result);
BENCHMARK(c_decide_for_ship);
BENCHMARK(c_safe_zone);
BENCHMARK(c_scenario_read)->Arg(1)->Arg(100'000);
BENCHMARK_CAPTURE(c_fly, front, "front");
BENCHMARK_CAPTURE(c_fly, arrival, "arrival");

}  // namespace
