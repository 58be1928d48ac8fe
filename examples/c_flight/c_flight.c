/* Reads a scenario through the shared library, then steps its state and prints what the docking computer decides. */

#include <dockit/dockit.h>
#include <stdio.h>
#include <string.h>

static const char json[] = "{\"game\": \"c64\", \"place\": {\"distance\": 3000, \"off_axis\": 5}}";

static dockit_status fly(const dockit_scenario* scenario, dockit_tick* tick, dockit_error* error) {
    dockit_state state;
    const dockit_rules* rules;
    dockit_status status = dockit_scenario_start(scenario, &state, &rules, error);
    for (int ticks = 0; status == DOCKIT_OK && tick->outcome == DOCKIT_FLYING && ticks < 10000; ++ticks) {
        if (ticks % 50 == 1)
            printf("%s, station %.0f ahead\n", dockit_phase_name(tick->phase), state.station.position.z);
        status = dockit_step(&state, 0, rules, tick, error);
    }
    return status;
}

int main(void) {
    dockit_error error;
    dockit_scenario* scenario;
    dockit_tick tick = {.outcome = DOCKIT_FLYING};
    dockit_status status = dockit_scenario_read(json, strlen(json), NULL, NULL, &scenario, &error);
    if (status == DOCKIT_OK) status = fly(scenario, &tick, &error);
    dockit_scenario_free(scenario);

    puts(status == DOCKIT_OK ? dockit_outcome_name(tick.outcome) : error.message);
    return tick.outcome == DOCKIT_DOCKED ? 0 : 1;
}
