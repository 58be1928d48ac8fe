/* ace: a docking autopilot for ships that fly where they point, and for ships that drift.
 *
 * Keep one zeroed ace_pilot per ship. On every step, fill an ace_input, call ace_decide, and move the ship's turn rates
 * and speed toward those in the ace_command. The library allocates nothing and has no globals.
 *
 * Use any units of length and time, any frame and either handedness, as long as one call uses the same throughout.
 * The frame may change between calls. Angles are radians. Each turn is named by the axes that it moves:
 *
 *     positive pitch turns `forward` toward `up`
 *     positive yaw   turns `forward` toward `right`
 *     positive roll  turns `up` toward `right`, and so does a port's positive spin
 *
 * Ships that drift, as under Newton's laws, have their own calls, which begin ace_drift_. The manual
 * is docs/embedding-ace.md.
 */
#ifndef DOCKIT_ACE_H
#define DOCKIT_ACE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/** What the pilot is doing. */
typedef enum ace_phase {
    ACE_PHASE_IDLE,      /**< Not flying: it has not decided yet, or the input is unusable. */
    ACE_PHASE_SEARCH,    /**< No port is known, so it flies to the search point. */
    ACE_PHASE_CRUISE,    /**< Flying straight to where the turn onto the port's axis begins. */
    ACE_PHASE_TURN_IN,   /**< Turning onto the port's axis. */
    ACE_PHASE_LINE_UP,   /**< In front of the slot and aiming at it, still able to break off. */
    ACE_PHASE_ENTER,     /**< Aimed, and rolling to meet the slot level. */
    ACE_PHASE_GO_AROUND, /**< Flying out to begin the approach again. */
    ACE_PHASE_DETOUR,    /**< Steering round the port or an obstacle. */
    ACE_PHASE_EVADE,     /**< Braking and turning away from something too close to steer round. */
    ACE_PHASE_HOLD,      /**< Waiting clear of the corridor. The status says why. */
    ACE_PHASE_BRAKE,     /**< A drifting ship is turning end for end, or slowing on its main engine. */
    ACE_PHASE_LEAVE,     /**< Flying out of the port and away. */
    ACE_PHASE_COUNT
} ace_phase;

/** Why the pilot is not docking, or ACE_STATUS_OK if it is. */
typedef enum ace_status {
    ACE_STATUS_OK,

    /* The ship is flown to a safe distance, and waits there for as long as the cause lasts. */
    ACE_STATUS_QUEUED,           /**< The clearance is ACE_CLEARANCE_WAIT. */
    ACE_STATUS_PORT_HOSTILE,     /**< The clearance is ACE_CLEARANCE_REFUSED. */
    ACE_STATUS_CORRIDOR_BLOCKED, /**< An obstacle is in front of the slot. */
    ACE_STATUS_SHIP_TOO_BIG,     /**< The hull does not fit the slot. */
    ACE_STATUS_SPIN_TOO_FAST,    /**< The port spins faster than the ship can roll. */
    ACE_STATUS_PORT_TOO_FAST,    /**< The port moves too fast to be met within its facing tolerance. */

    /* The input is unusable. The phase is ACE_PHASE_IDLE, and the command is to stop turning and slow down. */
    ACE_STATUS_NULL_POINTER,       /**< A pointer that is needed is null. */
    ACE_STATUS_NOT_FINITE,         /**< A number is NaN, infinite, or beyond 1e30. */
    ACE_STATUS_BAD_SHIP_AXES,      /**< One of the ship's axes is zero, or they are far from square. */
    ACE_STATUS_BAD_PORT_AXES,      /**< The same, for the port. */
    ACE_STATUS_BAD_LIMITS,         /**< A field of ace_limits is outside its range. */
    ACE_STATUS_BAD_PORT,           /**< A size, a tolerance or the clearance is outside its range. */
    ACE_STATUS_BAD_OBSTACLE,       /**< An obstacle's radius is negative, or its edges are not square. */
    ACE_STATUS_BAD_TIME_STEP,      /**< The time step is zero or negative. */
    ACE_STATUS_TIME_STEP_TOO_LONG, /**< In one step the port spins a quarter turn, or the ship must cross it. */

    /* The command's `obstacle` names what is in the way, if anything is. */
    ACE_STATUS_NO_PROGRESS,      /**< The ship has come no nearer for a long time. It keeps trying. */
    ACE_STATUS_PORT_IN_OBSTACLE, /**< An obstacle contains the port, so the ship waits. */

    /* Something does not move as the input describes it. The ship slows or waits for as long as that lasts. */
    ACE_STATUS_WRONG_ROLL,   /**< The ship's roll is not what was commanded or reported. Look for a reversed sign. */
    ACE_STATUS_WRONG_PITCH,  /**< The same, for pitch. */
    ACE_STATUS_WRONG_YAW,    /**< The same, for yaw. */
    ACE_STATUS_WRONG_SPIN,   /**< The port does not turn as `spin` says, or its `up` and `right` are swapped. */
    ACE_STATUS_WRONG_MOTION, /**< The range does not change as `forward`, `speed` and the port's velocity say. */

    ACE_STATUS_WOULD_NOT_DOCK, /**< For a host's own use, when a rule of its game would refuse a perfect approach. */

    ACE_STATUS_THRUST_TOO_WEAK, /**< A drifting ship lacks the thrust to dock against gravity, or to stop. It waits. */
    ACE_STATUS_SHIP_TOO_FAST,   /**< A pointing ship cannot face the slot as slowly as the port requires. It waits. */
    ACE_STATUS_COUNT
} ace_status;

/** Radians. With a long time step, the ship is turned more slowly so as to keep within this. */
#define ACE_MAX_TURN_PER_STEP 0.2

/** In place of an obstacle's index. */
#define ACE_NO_OBSTACLE (-1)

typedef struct ace_vec3 {
    double x, y, z;
} ace_vec3;

/** Where the ship is and how it is moving now. The axes may have any length but zero. */
typedef struct ace_ship {
    ace_vec3 position;
    ace_vec3 forward, up, right;
    double speed; /**< Along `forward`. */
    double roll_rate, pitch_rate, yaw_rate;
    ace_vec3 velocity; /**< Needed only by a ship with `slip`. */
} ace_ship;

/** How a ship can turn about one axis. */
typedef struct ace_turn_limits {
    double rate;      /**< The top rate, in radians per unit of time. */
    double ramp;      /**< How fast the rate can grow, per unit of time. Above 0; make it large if there is no lag. */
    double stop_ramp; /**< How fast the rate can fall toward zero, or 0 if that is the same as `ramp`. */
} ace_turn_limits;

/** A hull's size from edge to edge along its `right`, `up` and `forward`, centred on its position. The hull is all that
 *  is within `hull_radius` of this box, so all zero makes it a ball. */
typedef struct ace_box {
    double width, height, length;
} ace_box;

/** What a ship can do. The pilot derives its gains and distances from these. */
typedef struct ace_limits {
    /** All zero for a turn that the ship does not have. It must have pitch, or else yaw alone, as in a flat game. */
    ace_turn_limits roll, pitch, yaw;
    double acceleration; /**< Speed gained per unit of time. Above 0. */
    double braking;      /**< Speed lost per unit of time. Above 0. */
    double least_speed;  /**< 0 for a ship that can stop. */
    double top_speed;    /**< Above 0, and no less than `least_speed`. */
    double hull_radius;  /**< 0 or more. */
    ace_box hull_box;
    double slip; /**< The time by which the velocity lags the nose, or 0 if the ship flies where it points. */
} ace_limits;

/** Whether a port will take this ship now. */
typedef enum ace_clearance { ACE_CLEARANCE_GRANTED, ACE_CLEARANCE_WAIT, ACE_CLEARANCE_REFUSED } ace_clearance;

/** A sphere to keep out of, with one way in: a slot that spins about the axis on which it lies. */
typedef struct ace_port {
    ace_vec3 position; /**< The sphere's centre. */
    ace_vec3 velocity;
    ace_vec3 axis;           /**< Out through the slot. */
    ace_vec3 up, right;      /**< A level ship has its `right` along this `right`, either way round. */
    double spin;             /**< Radians per unit of time. */
    double slot_width;       /**< Along `right`, edge to edge. Above 0. */
    double slot_height;      /**< Along `up`, edge to edge. Above 0. */
    double keep_out_radius;  /**< Above 0. */
    double dock_distance;    /**< How far out along the axis a ship has docked: from 0 to `keep_out_radius`. */
    double facing_tolerance; /**< How far from the axis a docking ship may point: up to pi / 2, or 0 for 26 degrees. */
    double level_tolerance;  /**< How far from level it may be: up to pi / 2, or 0 for 34 degrees. */
    ace_clearance clearance;

    ace_vec3 acceleration; /**< For a station in orbit, this is the gravity that it feels. */
    ace_vec3 axis_rate;    /**< For a port that turns: the velocity of the tip of `axis`, were that one unit long. */
    double contact_speed;  /**< The top speed at the dock, relative to it, or 0 for no limit. */
    int stop_at_dock;      /**< If not 0, the ship comes to rest just past `dock_distance`. */
    int upright;           /**< If not 0, a level ship also has its `up` along this `up`. */
} ace_port;

/** A planet, another ship, or anything else not to be touched. */
typedef struct ace_obstacle {
    ace_vec3 position;
    ace_vec3 velocity;
    double radius;
    /** All zero for a sphere. For a capsule, one runs from the centre to an end. For a box, three run from the centre
     *  to the middles of its faces, square to one another. The obstacle is all that is within `radius` of that. */
    ace_vec3 half_edges[3];
} ace_obstacle;

/** Everything that one decision depends on, besides the pilot's memory. */
typedef struct ace_input {
    ace_ship ship;
    ace_limits limits;
    const ace_port* port;          /**< Null while no port is known. */
    ace_vec3 search_point;         /**< Where to fly while `port` is null, or after leaving it. */
    const ace_obstacle* obstacles; /**< Neither this ship nor the port. May be null if there are none. */
    size_t obstacle_count;
    double time_step; /**< How long the command will be held. It may differ from call to call. */
    int leaving;      /**< If not 0, the ship leaves the port once it is cleared, and flies to `search_point`. */
} ace_input;

/** What the pilot wants. It is always finite and within the ship's limits. The host applies its own ramps. */
typedef struct ace_command {
    double roll_rate, pitch_rate, yaw_rate;
    double speed;
    ace_phase phase;
    ace_status status;
    ptrdiff_t obstacle; /**< The index of the obstacle that blocks or diverts the ship, or ACE_NO_OBSTACLE. */
} ace_command;

/** The keys to hold, for a game whose controls are on or off. Each is 1, -1, or 0 for neither. */
typedef struct ace_keys {
    int roll, pitch, yaw; /**< A key turns the ship toward its top rate, in the sense of its sign. */
    int throttle;         /**< 1 is faster, and -1 is slower. */
} ace_keys;

/** The last few steps' keys, newest first, and how badly each has explained the ship's motion. */
typedef struct ace_key_memory {
    ace_keys pressed[4];
    double misses[4];
    double rates[4], step;
    double damping; /**< The evidence that a turn falls back when its key is let go. */
} ace_key_memory;

/** How well one turn has matched its description lately. */
typedef struct ace_evidence {
    double error, effort, angle;
} ace_evidence;

/** What a pilot remembers between steps. Leave these fields to ace. */
typedef struct ace_memory {
    ace_phase task;           /**< The phase, had there been no need of a detour or an evasion. */
    int attempts;             /**< Approaches that came to nothing. */
    ptrdiff_t hindrance;      /**< One more than the index of the obstacle that was last in the way. */
    double clock, long_step;  /**< The time since engaging, and the longest recent time step. */
    double nearest, deadline; /**< The least range so far, and by when the ship must be nearer. */

    /* The last step as the ship saw it, and the evidence that the host's description is wrong. */
    ace_status fault;
    int overshot, has_hitched, has_left, since_tap;
    ace_vec3 port_axis, port_right;
    double range, closing, step;
    double commanded[4], expected[3], obeyed[3], owed[4], wanted[4], steady_speed;
    ace_evidence turns[3], spin, motion;

    ace_key_memory keys;
} ace_memory;

/** One ship's memory: a plain value that may be copied or saved. Zero it to engage the pilot, at any moment. */
typedef struct ace_pilot {
    ace_phase phase; /**< Of the latest decision. */
    ace_memory memory;
} ace_pilot;

/** Decides one step, and updates the pilot's memory. */
ace_command ace_decide(ace_pilot* pilot, const ace_input* input);

/** The keys that come nearest to the command that ace_decide has just given this pilot for this input, or none if the
 *  input is unusable. Call it once a step: the pilot learns from it how late the keys take effect. */
ace_keys ace_press_keys(ace_pilot* pilot, const ace_input* input, const ace_command* command);

/** Writes up to `capacity` points of the route ahead, from the ship onward, in the input's frame and as if the port
 *  stood still. Returns how many it wrote: none if the input is unusable. */
size_t ace_plan_path(const ace_pilot* pilot, const ace_input* input, ace_vec3* points, size_t capacity);

#define ACE_QUEUE_CAPACITY 64

/** A ship's place in a queue. */
typedef struct ace_ticket {
    uint64_t ship;
    double expires; /**< When it lapses, unless the ship calls again. */
} ace_ticket;

/** The approach controller of one port: first come, first served. Zero it to begin, and leave its fields to ace. */
typedef struct ace_queue {
    size_t count;
    ace_ticket tickets[ACE_QUEUE_CAPACITY]; /**< The first is the cleared ship's. */
    double nearest;                         /**< That ship's least range so far, or 0 before its first call. */
    double deadline;                        /**< By when it must have come nearer. */
} ace_queue;

/** Asks for the port. Call it on every step for each ship, before ace_decide, and put the answer in the port's
 *  `clearance`. `ship` is any number that tells the ships apart, and `now` is the host's clock.
 *
 *  One ship near the port is cleared at a time. If it stops making way it goes to the back, and if it stops calling it
 *  is dropped; the time allowed follows from its limits. A ship that is still far off, or that finds the queue full,
 *  joins later. One that could never dock, or whose input is unusable, is told to wait and takes no place.
 *
 *  The queue never refuses a ship. For a port that is closed to it, set ACE_CLEARANCE_REFUSED and do not ask. */
ace_clearance ace_queue_request(ace_queue* queue, uint64_t ship, const ace_input* input, double now);

/** Gives up a ship's place at once. Call it when the ship docks, leaves or is destroyed. */
void ace_queue_leave(ace_queue* queue, uint64_t ship);

/* Ships that drift. These take thrust and torque, where the ships above take a speed and rates of turn. The frame's
 * origin may move between calls, but its axes must not turn. The manual is docs/drifting-ships.md. */

/** One number for each of a ship's axes. */
typedef struct ace_axes {
    double forward, up, right;
} ace_axes;

/** One number for each of a ship's turns. */
typedef struct ace_turns {
    double roll, pitch, yaw;
} ace_turns;

/** Where a drifting ship is and how it is moving now. The axes may have any length but zero. */
typedef struct ace_drift_ship {
    ace_vec3 position, velocity;
    ace_vec3 forward, up, right;
    ace_turns rates;
} ace_drift_ship;

/** What a drifting ship can do. Thrust is given as acceleration. No field is negative, and all but `thrust.forward` and
 *  `turn_acceleration` may be 0. */
typedef struct ace_drift_limits {
    ace_axes thrust;             /**< Along each axis. `forward` is the main engine. */
    ace_axes reverse_thrust;     /**< Against each axis. */
    ace_turns turn_acceleration; /**< All three, or in a flat game only yaw or only pitch. */
    ace_turns top_rates;         /**< 0 for no limit. */
    double top_speed;            /**< 0 for no limit. */
    double drag;                 /**< The ship slows by this times its velocity. */
    double latency;              /**< The time before a command takes effect. Up to three steps need not be stated. */
    double hull_radius;
    ace_box hull_box;
} ace_drift_limits;

/** Everything that one decision depends on, besides the pilot's memory. */
typedef struct ace_drift_input {
    ace_drift_ship ship;
    ace_drift_limits limits;
    const ace_port* port;          /**< Null while no port is known. */
    ace_vec3 search_point;         /**< Where to come to rest while `port` is null, or after leaving it. */
    const ace_obstacle* obstacles; /**< Neither this ship nor the port. May be null if there are none. */
    size_t obstacle_count;
    double time_step; /**< How long the command will be held. It may differ from call to call. */
    ace_vec3 gravity; /**< The ship's acceleration with every thruster off, apart from drag. */
    int leaving;      /**< If not 0, the ship leaves the port once it is cleared, and flies to `search_point`. */
} ace_drift_input;

/** Each number is a share of the ship's limit, from -1 to 1. All are 0 if the input is unusable. */
typedef struct ace_drift_command {
    ace_axes thrust; /**< A negative number is a share of `reverse_thrust`. */
    ace_turns torque;
    ace_phase phase;
    ace_status status;
    ptrdiff_t obstacle; /**< The index of the obstacle that blocks or diverts the ship, or ACE_NO_OBSTACLE. */
} ace_drift_command;

/** What a drifting ship's pilot remembers between steps. Leave these fields to ace. */
typedef struct ace_drift_memory {
    double clock, long_step;  /**< The time since engaging, and the longest recent time step. */
    double nearest, deadline; /**< The least range so far, and by when the ship must be nearer. */

    /* The last step, and how well the steps so far have matched the host's description. */
    double step, range;
    ace_vec3 expected, forward, up, port_up, from_port, rates, torque;
    ace_vec3 rate_scores, torque_scores, strayed;
    double spin_score, travelled;

    /* For measuring the main engine's true thrust. */
    ace_vec3 coasted;
    double throttle, engine_felt, engine_known;
    ace_status fault;
} ace_drift_memory;

/** One drifting ship's memory: a plain value that may be copied or saved. Zero it to engage the pilot, at any moment.
 */
typedef struct ace_drift_pilot {
    ace_phase phase; /**< Of the latest decision. */
    ace_drift_memory memory;
} ace_drift_pilot;

/** Decides one step, and updates the pilot's memory. */
ace_drift_command ace_drift_decide(ace_drift_pilot* pilot, const ace_drift_input* input);

/** As ace_plan_path. The points are the route that the ship steers for, and a fast ship swings wide of it. */
size_t ace_drift_plan_path(const ace_drift_pilot* pilot, const ace_drift_input* input, ace_vec3* points,
                           size_t capacity);

/** As ace_queue_request, and one queue serves both kinds of ship. A ship that is leaving takes its turn like the rest,
 *  and gives up its place once it is clear of the port. */
ace_clearance ace_drift_queue_request(ace_queue* queue, uint64_t ship, const ace_drift_input* input, double now);

/** A name in snake_case, such as "line_up". These four return static text, and "unknown" for a value out of range. */
const char* ace_phase_name(ace_phase phase);
/** A few words for a player, such as "lining up with the slot". */
const char* ace_phase_description(ace_phase phase);
/** A name in snake_case, such as "ship_too_big". */
const char* ace_status_name(ace_status status);
/** A few words on the cause, such as "the ship is too big for the slot". */
const char* ace_status_description(ace_status status);

#ifdef __cplusplus
}
#endif

#endif
