// Every number in the pointing law that was found by search. bench/ace/tune.cpp reads this table, with the range that
// each comment begins with, and finds the values. docs/ace-tuning.md says how much each one matters.
#pragma once

namespace ace {

struct Tuning {
    // Margins. A cushion is the smaller of the port's radius and the ship's aiming distance, roughly.
    double guard = 0.12;  ///< 0.12 to 0.4 cushions: the margin that the ship always stays able to keep.
    double berth = 0.56;  ///< 0.42 to 0.8 cushions: the margin that it steers by.

    // The route to the cone.
    double gate_per_range = 0.34;    ///< 0.1 to 0.7 of the range: how far out the turn meets the axis.
    double furthest_gate = 0.59;     ///< 0.2 to 3 aiming distances: the most that this can be.
    double radius_per_range = 0.29;  ///< 0.1 to 0.6 of the range: the radius of that turn.
    double turn_end = 0.89;          ///< 0.2 to 0.9 of the cone's slope: how far from the axis the turn ends.
    double short_turn_range = 0.7;   ///< 0.2 to 3 aiming distances: from further out, it ends nearer the axis.
    double turn_end_rate = 0.29;     ///< 0.1 to 0.8 of the pitch rate: what the end of the turn plans to use.
    double correction_range = 0.27;  ///< 0.15 to 0.8 of the range: a heading error must be gone within it.
    double full_speed_error = 1.39;  ///< 0.5 to 2.5 radians: with the heading further off, the ship slows down.

    // The final.
    double cone_room = 0.74;       ///< 0.3 to 0.75 of the room in the slot: what coming in at an angle may use.
    double cone_facing = 0.49;     ///< 0.25 to 0.5 of the facing tolerance: likewise.
    double shortest_final = 1.26;  ///< 1 to 5 aiming times at the slowest speed: from the gate to the break-off.
    double entry_error = 0.85;     ///< 0.2 to 0.9 radians: the heading error at which it may begin.
    double braking_point = 0.47;   ///< 0.2 to 0.9 of the way from the break-off to the nearest gate: slow by there.
    double early_miss = 0.38;      ///< 0.2 to 0.4 of the spare room: the miss allowed while there is no hurry.
    double level_share = 0.57;     ///< 0.25 to 0.65 of the level tolerance: the roll that may be left at the slot.
    double late_pitch = 0.62;      ///< 0.1 to 1.5 of the time left: what pitch may take after committing.
    double roll_leak = 0.22;       ///< 0.02 to 1 of that late pitch: what the roll is expected to turn sideways.

    // Steering.
    double settling_steps = 1.6;     ///< 1 to 4 steps, plus...
    double settling_ramps = 0.049;   ///< 0.03 to 0.4 ramp times: the time constant with which a small error dies away.
    double next_turn_weight = 0.23;  ///< 0.02 to 1 radians: what a turn to come weighs in choosing a roll.
    double roll_slack = 0.0059;      ///< 0.002 to 0.06 radians: a sideways error not worth rolling for.
    double search_slack = 0.06;      ///< 0.02 to 0.1 radians: the same, on the way to a search point.
    double sweep_gain = 2.21;        ///< 0.5 to 8 times the sideways error: the pitch offset held while rolling.
    double sweep_reach = 0.77;       ///< 0.15 to 2 radians of roll: it fades for errors that take longer.

    // Choosing keys, in a game that cannot see all of them at once or whose opposite key centres the stick.
    double centre_below = 0.4;       ///< 0.1 to 0.6 of the present rate: if less is wanted, the turn is stopped.
    double throttle_urgency = 0.23;  ///< 0.08 to 0.6 top rates: the steering error that a unit of speed is worth.
    double roll_urgency = 1.69;      ///< 0.5 to 3 times: how much a roll error outranks a pitch error.
    double shared_key = 0.47;        ///< 0.3 to 1 of the steps: those that a control gets, with one key at a time.
};

#ifdef ACE_TUNABLE
inline Tuning tuned;  // Only the tuner is built so.
#else
inline constexpr Tuning tuned;
#endif

}  // namespace ace
