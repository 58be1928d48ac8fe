/* Flies each line of standard input as a scenario, through the C library, and prints how it ended as a line of JSON. */
#include <dockit/dockit.h>
#include <stdio.h>
#include <string.h>

static char line[1 << 20];

int main(void) {
    while (fgets(line, sizeof line, stdin) != NULL) {
        dockit_error error;
        dockit_scenario* scenario = NULL;
        const dockit_rules* rules = NULL;
        dockit_state start;
        dockit_result result;
        char last[DOCKIT_STATE_JSON_SIZE];
        if (dockit_scenario_read(line, strlen(line), NULL, NULL, &scenario, &error) != DOCKIT_OK ||
            dockit_scenario_start(scenario, &start, &rules, &error) != DOCKIT_OK ||
            dockit_fly(scenario, &result, &error) != DOCKIT_OK ||
            dockit_state_write(&result.last, rules, last, sizeof last, &error) != DOCKIT_OK) {
            puts(error.message);
            return 1;
        }
        printf("{\"outcome\":\"%s\",\"ticks\":%d,\"scrapes\":%d,\"last\":%s}\n", dockit_outcome_name(result.outcome),
               result.ticks, result.scrapes, last);
        dockit_scenario_free(scenario);
    }
    return 0;
}
