/// \file
/// The docking computer: one procedure for the player and the ships. docs/docking-computer.md follows this file.
///
/// A pilot gives `offset_from` the station, and a short vector's part along each of its axes: `ahead`, `above` and
/// `beside`. Those are in 36ths, since unit vectors are 96 long and a dot product keeps its high byte.

namespace dockit::DOCKIT_LANES {

inline constexpr int min_facing = 34;      ///< Pointing at the station, within about 19°.
inline constexpr int min_level = 33;       ///< The slot within about 24° of level.
inline constexpr int sights = 6;           ///< In 96ths: the station is centred within about 3.6°.
inline constexpr int dead_zone = 3;        ///< Steering ignores a target this near an axis...
inline constexpr int well_behind = 24;     ///< ...unless it is this far behind.
inline constexpr int well_ahead = 29;      ///< Accelerate toward a target this far ahead.
inline constexpr int brake_from = 18;      ///< Otherwise brake for one this far ahead or behind.
inline constexpr int gentle_turn = 3;      ///< The turn counter that steering sets.
inline constexpr int committed_roll = 16;  ///< Steering leaves a roll counter this big alone.

struct Wishes {
    Short speed, acceleration;
    Number15 roll, pitch;
};

inline Wishes select(Mask mask, const Wishes& yes, const Wishes& no) {
    return {select(mask, yes.speed, no.speed), select(mask, yes.acceleration, no.acceleration),
            select(mask, yes.roll, no.roll), select(mask, yes.pitch, no.pitch)};
}

struct Offset {
    Vector16 vector;  ///< From the station to the pilot. It wraps if the pilot is far away.
    Check<Number23> far_away;
};

/// The player as a pilot: at the origin, with nose +z, roof +y and side −x. These are the dot products with those axes,
/// less the terms that are zero. Adding those terms turns −0 into +0, which is what `ordinary` does here.
struct PlayerPilot {
    static constexpr bool is_player = true;

    static Number15 ahead(const Vector15& v) { return top(Number15{v.z.value * short_unit, v.z.sign}); }
    static Number15 above(const Vector15& v) { return top(ordinary(v.y.value * short_unit)); }
    static Number15 beside(const Vector15& v) { return top(ordinary(v.x.value * -short_unit)); }

    static Offset offset_from(const Vector16& station, int limit) {
        const Word reach = largest(station);
        return {{from(station.x), from(station.y), from(station.z)},
                {ordinary(widen(reach)), limit, reach > limit - 1}};
    }

private:
    static Number16 from(Number16 c) { return {c.magnitude, ~(c.sign | ones_where(as_short(c.magnitude) == 0))}; }
};

/// Where a target lies from the pilot.
struct Aim {
    Vector15 target;
    Number15 ahead, above, beside;
};

/// Under Rules::flips_over, the acceleration when the target is not well ahead. `draw` stands in for a random byte.
inline Short brake_by_chance(const Wishes& wishes, Number15 ahead, Short draw) {
    constexpr int behind = 6;
    constexpr int slow = 6;
    constexpr int unlucky = 200;
    const Short by_chance = select(draw >= unlucky, Short(-1), wishes.acceleration);
    return select(minus_and_reaches(ahead, behind).holds, Short(-1), select(wishes.speed < slow, Short(3), by_chance));
}

/// Pitches toward the target, and rolls to bring it above or below. The signs pick a way even for zeros. Original:
/// TA151.
inline Wishes steer(Wishes wishes, const Aim& aim, Short draw, const Rules& rules) {
    const auto& [target, ahead, above, beside] = aim;
    const Short dead = select(minus_and_reaches(ahead, well_behind).holds, 0, dead_zone);
    const Number15 roll = with_sign(beside.sign ^ above.sign, select(magnitude(beside) < dead, 0, gentle_turn));
    wishes.pitch = with_sign(~above.sign, select(magnitude(above) < dead, 0, gentle_turn));
    wishes.roll = select(magnitude(wishes.roll) < committed_roll, roll, wishes.roll);

    Short otherwise = select(magnitude(ahead) >= brake_from, Short(-1), wishes.acceleration);
    if (rules.flips_over) {
        constexpr int right_behind = 31;
        constexpr int hard_turn = 7;
        const Mask flip = minus_and_reaches(ahead, right_behind).holds;
        wishes.pitch = select(flip, with_sign(~above.sign, hard_turn), wishes.pitch);
        wishes.roll = select(flip, constant(0), wishes.roll);
        otherwise = brake_by_chance(wishes, ahead, draw);
    }
    wishes.acceleration = select(plus_and_reaches(ahead, well_ahead).holds, Short(3), otherwise);
    return wishes;
}

/// How the pilot stands to the station.
struct Situation {
    Offset offset;
    Vector15 slot;  ///< Out through the slot, toward the planet.
    Vector15 out;   ///< From the station toward the pilot.
    Check<> in_cone, facing, long_range, off_x, off_y, level;
};

template <class Pilot>
Situation measure(const Pilot& pilot, const NearBody& station, const Rules& rules) {
    const Offset offset = pilot.offset_from(station.position, rules.far_from_station);
    const auto& [x, y, z] = offset.vector;
    const Vector15 slot = top(station.nose());
    const Vector15 out = direction(offset.vector, rules);
    const Word range = length(floor_div<512>(x.magnitude), floor_div<512>(y.magnitude), floor_div<512>(z.magnitude));
    return {.offset = offset,
            .slot = slot,
            .out = out,
            .in_cone = plus_and_reaches(dot(out, slot), rules.min_approach),
            .facing = minus_and_reaches(pilot.ahead(out), min_facing),
            .long_range = plus_and_reaches(Number15{as_short(range), plus_sign}, rules.min_refine_range),
            .off_x = reaches(out.x, sights),
            .off_y = reaches(out.y, sights),
            .level = reaches(pilot.beside(top(station.roof())), min_level)};
}

/// The final approach: get the station in the sights, wait for the slot to come level, and run in. Original: PH3.
template <class Pilot>
Short final_phase(const Situation& now) {
    Short phase = select(now.level.holds, lanes_of(Phase::run_in), lanes_of(Phase::wait_for_slot));
    if constexpr (Pilot::is_player) {
        phase = select(now.off_y.holds, lanes_of(Phase::centre_pitch), phase);
        phase = select(now.off_x.holds, lanes_of(Phase::centre_roll), phase);
    }
    return phase;
}

/// The turns of the final approach. Only `run_in` speeds up.
template <class Pilot>
Wishes final_wishes(Wishes wishes, const Situation& now, Short phase) {
    const Number15 nudge = with_sign(~(now.out.x.sign ^ now.out.y.sign), 1);
    const Number15 tilt = Pilot::is_player ? with_sign(now.out.y.sign, 1) : constant(0);
    const Mask running_in = phase == lanes_of(Phase::run_in);
    const Mask waiting = phase == lanes_of(Phase::wait_for_slot);
    wishes.roll = select(running_in, constant(endless_turn), select(waiting, constant(0), nudge));
    wishes.pitch = select(phase == lanes_of(Phase::centre_roll), constant(0), tilt);
    wishes.acceleration = wishes.acceleration + 1;
    return wishes;
}

struct Decision {
    Short phase;
    Wishes wishes;
    Situation situation;  ///< Means nothing without a station.
    Aim aim;              ///< Means nothing on the final approach.
    Mask on_final;
};

/// `wishes` are the pilot's as they stand: whatever a phase does not set is left as it was. Original: DOCKIT.
template <class Pilot>
Decision decide(const Pilot& pilot, const Wishes& wishes, const World& world, const Rules& rules) {
    const Situation now = any(world.has_station) ? measure(pilot, world.station, rules) : Situation{};

    // The first of these that applies is the phase.
    const Mask to_planet = !world.has_station || now.offset.far_away.holds;
    const Mask cruising = to_planet || !now.in_cone.holds;
    const Mask on_final = !cruising && (Pilot::is_player ? now.facing.holds || now.long_range.holds : now.facing.holds);

    Short phase = lanes_of(rules.turns_away ? Phase::turn_away : Phase::face_station);
    phase = select(on_final, final_phase<Pilot>(now), phase);
    phase = select(cruising, select(to_planet, lanes_of(Phase::to_planet), lanes_of(Phase::to_docking_point)), phase);

    // Nothing is avoided: the way to the docking point may lead through the station, or the planet. Original: DCS1.
    Vector15 target = rules.turns_away ? now.out : -now.out;
    if (any(cruising)) {
        Vector16 goal = -(now.offset.vector + to16(-multiple<docking_point_distance / short_unit>(now.slot)));
        // A ship takes the player's bearing to the planet, not its own.
        if (any(to_planet)) goal = select(to_planet, toward_planet(world.planet.position), goal);
        target = select(cruising, direction(goal, rules), target);
    }
    const Aim aim = {target, pilot.ahead(target), pilot.above(target), pilot.beside(target)};
    const Short draw = rules.flips_over ? narrow(magnitude(world.planet.position.z) & 0xFF) : Short(0);

    Wishes decided = all(on_final) ? wishes : steer(wishes, aim, draw, rules);
    if (any(on_final)) decided = select(on_final, final_wishes<Pilot>(wishes, now, phase), decided);

    // Every other phase crawls, which throws away all the speed that running in has built up. Original: PH22.
    const Mask keeps_speed = cruising || phase == lanes_of(Phase::run_in);
    decided.speed = select(keeps_speed, decided.speed, Short(1));
    decided.acceleration = select(keeps_speed, decided.acceleration, Short(0));
    return {phase, decided, now, aim, on_final};
}

/// The player's pilot is made afresh on every tick.
inline Decision decide_for_player(const World& world, const Rules& rules) {
    return decide(PlayerPilot(), {world.player.speed, 0, constant(0), constant(0)}, world, rules);
}

}  // namespace dockit::DOCKIT_LANES
