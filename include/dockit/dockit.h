/* dockit in C99: Elite's safe zone and docking computer, exact to the bit, for any language that can load a library.
 *
 *     dockit_error error;
 *     dockit_scenario* scenario;
 *     dockit_result result;
 *     if (dockit_scenario_built_in("behind", "nes", NULL, &scenario, &error) != DOCKIT_OK) puts(error.message);
 *     else if (dockit_fly(scenario, &result, &error) == DOCKIT_OK) puts(dockit_outcome_name(result.outcome));
 *     dockit_scenario_free(scenario);
 *
 * A function that can fail returns a dockit_status and, unless `error` is null, describes the failure there. It then
 * leaves its outputs as they were, except where it says otherwise. Every input is validated, and no exception escapes.
 * There are no globals, so threads may call at once if none of them writes to what another uses.
 *
 * The structs hold only int32_t and double, with no padding. A flag is 0 or 1.
 * The shared library also holds the functions of ace.h. The manual is docs/library.md.
 */
#ifndef DOCKIT_DOCKIT_H
#define DOCKIT_DOCKIT_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Statuses and names */

typedef enum dockit_status {
    DOCKIT_OK,
    DOCKIT_NULL_POINTER,     /**< A pointer that is needed is null. */
    DOCKIT_BAD_INPUT,        /**< The message names the field and the cause. */
    DOCKIT_BUFFER_TOO_SMALL, /**< The text does not fit. */
    DOCKIT_OUT_OF_MEMORY,
    DOCKIT_INTERNAL_ERROR /**< A fault in dockit. */
} dockit_status;

#define DOCKIT_MESSAGE_SIZE 512

typedef struct dockit_error {
    char message[DOCKIT_MESSAGE_SIZE]; /**< UTF-8, ending in a zero. */
} dockit_error;

/** The bits of a set of keys. */
enum {
    DOCKIT_KEY_FASTER = 1,
    DOCKIT_KEY_SLOWER = 2,
    DOCKIT_KEY_ROLL_LEFT = 4,
    DOCKIT_KEY_ROLL_RIGHT = 8,
    DOCKIT_KEY_CLIMB = 16,
    DOCKIT_KEY_DIVE = 32,
    DOCKIT_KEY_DOCK = 64,
    DOCKIT_KEY_CANCEL = 128,
    DOCKIT_KEY_JUMP = 256
};

/** Outcomes. A step never gives a timeout; a flight does. */
enum { DOCKIT_FLYING, DOCKIT_DOCKED, DOCKIT_CRASHED, DOCKIT_HIT_PLANET, DOCKIT_TIMEOUT };

/** The docking computer's phases. In a flight, ace's follow them: DOCKIT_PHASE_ACE plus an ace_phase. */
enum {
    DOCKIT_PHASE_MANUAL,
    DOCKIT_PHASE_TO_PLANET,
    DOCKIT_PHASE_TO_DOCKING_POINT,
    DOCKIT_PHASE_FACE_STATION,
    DOCKIT_PHASE_TURN_AWAY,
    DOCKIT_PHASE_CENTRE_ROLL,
    DOCKIT_PHASE_CENTRE_PITCH,
    DOCKIT_PHASE_RUN_IN,
    DOCKIT_PHASE_WAIT_FOR_SLOT,
    DOCKIT_PHASE_ACE
};

/** These return static text, spelled as files spell it, or null for a number that has no name. */
const char* dockit_version(void);
const char* dockit_game_name(int32_t index);
const char* dockit_outcome_name(int32_t outcome);
const char* dockit_phase_name(int32_t phase);
const char* dockit_cause_name(int32_t cause);
const char* dockit_constant_name(int32_t index);

/* Games */

/** One version of Elite. */
typedef struct dockit_rules dockit_rules;

/** The rules of the game with this name, or of the disc version if it is null. They are static: do not free them. */
dockit_status dockit_find_game(const char* name, const dockit_rules** rules, dockit_error* error);

/** A copy of a game's rules, whose docking computer can be tuned. On failure `*copy` is null. */
dockit_status dockit_rules_copy(const dockit_rules* rules, dockit_rules** copy, dockit_error* error);

/** Frees a copy. Null is ignored. */
void dockit_rules_free(dockit_rules* copy);

/** Changes one of the docking computer's constants in a copy, such as "docking_point". docs/workshop.md lists them. */
dockit_status dockit_rules_set(dockit_rules* copy, const char* constant, int32_t value, dockit_error* error);

dockit_status dockit_rules_get(const dockit_rules* rules, const char* constant, int32_t* value, dockit_error* error);

/* States. The player sits at the origin and looks along +z, with +x to the right and +y up. */

/** A whole number. The game keeps sign and magnitude apart, so -0.0 is a value of its own, and it changes flights. */
typedef double dockit_number;

typedef struct dockit_vector {
    dockit_number x, y, z;
} dockit_vector;

typedef struct dockit_body {
    dockit_vector position;
    dockit_vector nose, roof, side; /**< Its forward, up and right, each about 24576 long. */
    dockit_number roll, pitch;      /**< Turn counters, -127 to 127. */
} dockit_body;

typedef struct dockit_ship {
    dockit_body body;
    int32_t speed, acceleration, top_speed;
    int32_t unused;
} dockit_ship;

typedef struct dockit_player {
    int32_t speed;       /**< 1 to 40. */
    int32_t roll, pitch; /**< The stick, centred on 128. */
    int32_t autopilot;   /**< The game's own docking computer is on. */
    int32_t fore_shield, aft_shield, energy;
} dockit_player;

#define DOCKIT_MAX_SHIPS 18

typedef struct dockit_state {
    int32_t counter; /**< The main loop's counter, 0 to 255. It counts down. */
    dockit_player player;
    int32_t has_station; /**< The player is in the safe zone. Otherwise `station` and `hostile` are ignored. */
    int32_t hostile;
    int32_t ship_count; /**< Any further `ships` are neither read nor written. */
    int32_t unused;
    dockit_body planet;
    dockit_body station; /**< The slot faces along the nose, and its long side lies along the roof. */
    dockit_ship ships[DOCKIT_MAX_SHIPS];
} dockit_state;

/** Reads a state from `size` bytes of JSON. */
dockit_status dockit_state_read(const char* json, size_t size, const dockit_rules* rules, dockit_state* state,
                                dockit_error* error);

/** Bytes that hold any state as JSON. */
#define DOCKIT_STATE_JSON_SIZE 8192

/** Writes a state as one line of JSON, ending in a zero. */
dockit_status dockit_state_write(const dockit_state* state, const dockit_rules* rules, char* json, size_t capacity,
                                 dockit_error* error);

/* One tick, and its parts. Fields that have no comment here are as in step.hpp. */

/** A measurement beside the threshold that its magnitude is compared with. */
typedef struct dockit_check {
    dockit_number value;
    int32_t limit;
    int32_t holds; /**< The condition that the field is named for is true. */
} dockit_check;

typedef struct dockit_decision {
    int32_t phase;
    int32_t speed, acceleration; /**< What the computer wishes for. */
    int32_t goes_round;          /**< Under avoid_station, the station is in the way. */
    dockit_number roll, pitch;   /**< Likewise, as turn counters. */
    dockit_check far_away, in_cone, facing, long_range, off_x, off_y, level;
    dockit_vector out, target;
    dockit_number ahead, above, beside;
} dockit_decision;

typedef struct dockit_docking {
    int32_t passes, hostile, waived;
    int32_t unused;
    dockit_check slot_faced, bearing, slot_level;
} dockit_docking;

typedef struct dockit_zone {
    int32_t inside;
    int32_t unused;
    dockit_body station; /**< As it appears if the player is inside. Otherwise, as it would at the first orbit point. */
} dockit_zone;

typedef struct dockit_tick {
    int32_t outcome;
    int32_t phase;
    int32_t keys;       /**< Those that the player or ace held. */
    int32_t faked_keys; /**< Those that the game's computer pressed. */
    int32_t touched;    /**< The station was touched. Otherwise `docking` is all zero. */
    int32_t scraped, jumped, station_dropped, station_appeared;
    int32_t decided;                     /**< The game's computer flew. Otherwise `decision` is all zero. */
    dockit_number roll_rate, pitch_rate; /**< The player's, in 256ths of a radian a tick. */
    dockit_decision decision;
    dockit_docking docking;
} dockit_tick;

/** Flies one tick with `keys` held. A tick that ends the flight is thrown away: it leaves `state` as it was. */
dockit_status dockit_step(dockit_state* state, int32_t keys, const dockit_rules* rules, dockit_tick* tick,
                          dockit_error* error);

/** The safe-zone test, which a tick runs when the counter is a multiple of 32 and there is no station. */
dockit_status dockit_safe_zone(const dockit_body* planet, const dockit_rules* rules, dockit_zone* zone,
                               dockit_error* error);

/** The docking computer's decision for the player. */
dockit_status dockit_decide(const dockit_state* state, const dockit_rules* rules, dockit_decision* decision,
                            dockit_error* error);

/** Its decision for `state->ships[ship]`. */
dockit_status dockit_decide_for_ship(const dockit_state* state, int32_t ship, const dockit_rules* rules,
                                     dockit_decision* decision, dockit_error* error);

/** The test that a tick runs on contact, applied to the state as it is. The state must have a station. */
dockit_status dockit_docking_test(const dockit_state* state, const dockit_rules* rules, dockit_docking* docking,
                                  dockit_error* error);

/** All that the player's decision and the docking test read, for a caller who keeps no dockit_state. The vectors may
 *  hold fractions, which are rounded to the nearest whole number. */
typedef struct dockit_surroundings {
    dockit_vector station_position;
    dockit_vector station_nose, station_roof; /**< Each about 24576 long. */
    dockit_vector planet_position; /**< For the docking test; and for the decision, with no station or on nes. */
    int32_t has_station;
    int32_t speed;              /**< The player's, 0 to 40, for the decision. */
    int32_t hostile, autopilot; /**< For the docking test. */
} dockit_surroundings;

dockit_status dockit_decide_from(const dockit_surroundings* around, const dockit_rules* rules,
                                 dockit_decision* decision, dockit_error* error);

dockit_status dockit_docking_test_from(const dockit_surroundings* around, const dockit_rules* rules,
                                       dockit_docking* docking, dockit_error* error);

/* Scenarios and flights */

/** A start, the rules, and who presses which keys. */
typedef struct dockit_scenario dockit_scenario;

/** Reads one scenario from `size` bytes of JSON. `game` and `pilot` are names that replace its own, or null. On failure
 *  `*scenario` is null. */
dockit_status dockit_scenario_read(const char* json, size_t size, const char* game, const char* pilot,
                                   dockit_scenario** scenario, dockit_error* error);

/** The same for a built-in scenario, such as "approach". */
dockit_status dockit_scenario_built_in(const char* name, const char* game, const char* pilot,
                                       dockit_scenario** scenario, dockit_error* error);

/** Null is ignored. */
void dockit_scenario_free(dockit_scenario* scenario);

/** Adds one constant to the scenario's `tuning`. */
dockit_status dockit_scenario_set(dockit_scenario* scenario, const char* constant, int32_t value, dockit_error* error);

/** Its start, and its game's rules with its `tuning` and other settings. The rules last as long as it does. */
dockit_status dockit_scenario_start(const dockit_scenario* scenario, dockit_state* state, const dockit_rules** rules,
                                    dockit_error* error);

typedef struct dockit_result {
    int32_t outcome;
    int32_t ticks; /**< Completed ticks, so not the one that ended the flight. */
    int32_t scrapes;
    int32_t cause; /**< Why it did not dock: see dockit_cause_name. */
    int32_t through_slot;
    int32_t unused;
    dockit_state last; /**< After the last completed tick. */
} dockit_result;

/** Flies a scenario to its end. */
dockit_status dockit_fly(const dockit_scenario* scenario, dockit_result* result, dockit_error* error);

/** A scenario being flown tick by tick, with its keys and its pilot. */
typedef struct dockit_flight dockit_flight;

/** The flight does not need the scenario afterwards. On failure `*flight` is null. */
dockit_status dockit_flight_new(const dockit_scenario* scenario, dockit_flight** flight, dockit_error* error);

/** Null is ignored. */
void dockit_flight_free(dockit_flight* flight);

/** Flies one tick, with `keys` added to the scenario's. The outcome is the flight's, which must not be over. */
dockit_status dockit_flight_advance(dockit_flight* flight, int32_t keys, dockit_tick* tick, dockit_error* error);

/** The result so far, whose `last` is the present state. */
dockit_status dockit_flight_result(const dockit_flight* flight, dockit_result* result, dockit_error* error);

#ifdef __cplusplus
}
#endif

#endif
