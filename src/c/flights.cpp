/// \file
/// The scenarios and flights of dockit.h.

#include "c/boundary.hpp"
#include "c/values.hpp"
#include "dockit/format.hpp"

using namespace dockit;
using namespace dockit::c;

struct dockit_scenario {
    Scenario scenario;
    Rules rules = scenario.rules();
};

struct dockit_flight {
    Flight flight;
};

namespace {

Overrides overrides(const char* game, const char* pilot) {
    Overrides chosen;
    if (game != nullptr) chosen.game = &choose_game(game);
    if (pilot != nullptr) chosen.pilot = choose<Pilot>(pilot, "pilot");
    return chosen;
}

/// Gives the caller a new handle on what `make` returns, or null.
template <class Handle, class Make>
dockit_status create(Handle** handle, const char* parameter, dockit_error* error, Make make) {
    return guarded(error, [&] {
        given(handle, parameter) = nullptr;
        *handle = new Handle{make()};
    });
}

}  // namespace

dockit_status dockit_scenario_read(const char* json, size_t size, const char* game, const char* pilot,
                                   dockit_scenario** scenario, dockit_error* error) {
    return create(scenario, "scenario", error, [&] {
        return read_scenario({&given(json, "json"), size}, overrides(game, pilot), "json");
    });
}

dockit_status dockit_scenario_built_in(const char* name, const char* game, const char* pilot,
                                       dockit_scenario** scenario, dockit_error* error) {
    return create(scenario, "scenario", error,
                  [&] { return built_in_scenario(&given(name, "name"), overrides(game, pilot)); });
}

void dockit_scenario_free(dockit_scenario* scenario) { delete scenario; }

dockit_status dockit_scenario_set(dockit_scenario* scenario, const char* constant, int32_t value, dockit_error* error) {
    return guarded(error, [&] {
        Scenario tuned = given(scenario, "scenario").scenario;
        tuned.tuning.set(&given(constant, "constant"), value);
        validate(tuned);
        *scenario = {tuned};
    });
}

dockit_status dockit_scenario_start(const dockit_scenario* scenario, dockit_state* state, const dockit_rules** rules,
                                    dockit_error* error) {
    return guarded(error, [&] {
        dockit_state& start = given(state, "state");
        given(rules, "rules") = handle_of(given(scenario, "scenario").rules);
        store(Flight(scenario->scenario).state(), start);
    });
}

dockit_status dockit_fly(const dockit_scenario* scenario, dockit_result* result, dockit_error* error) {
    return guarded(error, [&] { store(fly(given(scenario, "scenario").scenario), given(result, "result")); });
}

dockit_status dockit_flight_new(const dockit_scenario* scenario, dockit_flight** flight, dockit_error* error) {
    return create(flight, "flight", error, [&] { return Flight(given(scenario, "scenario").scenario); });
}

void dockit_flight_free(dockit_flight* flight) { delete flight; }

dockit_status dockit_flight_advance(dockit_flight* flight, int32_t keys, dockit_tick* tick, dockit_error* error) {
    return guarded(error, [&] {
        Flight& flying = given(flight, "flight").flight;
        dockit_tick& report = given(tick, "tick");
        if (flying.over()) throw InputError({.field = "flight"}, "it is over");
        const Tick flown = flying.advance(checked_keys(keys));
        report = to_c(flown.step, flown.keys);
        report.phase = static_cast<int32_t>(flown.phase.index());
        report.outcome = static_cast<int32_t>(flying.result().outcome);
    });
}

dockit_status dockit_flight_result(const dockit_flight* flight, dockit_result* result, dockit_error* error) {
    return guarded(error, [&] { store(given(flight, "flight").flight.result(), given(result, "result")); });
}
