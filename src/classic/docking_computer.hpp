/// \file
/// The docking computer: one procedure for the player and the ships. docs/docking-computer.md follows this file.

namespace dockit::DOCKIT_LANES {

struct Wishes {
    Short speed, acceleration;
    Number15 roll, pitch;
};

inline Wishes select(Mask mask, const Wishes& yes, const Wishes& no) {
    return {select(mask, yes.speed, no.speed), select(mask, yes.acceleration, no.acceleration),
            select(mask, yes.roll, no.roll), select(mask, yes.pitch, no.pitch)};
}

using Decision = BasicDecision<Short, Wishes, Check<>, Vector15, Number15, Check<Number23>>;

// What it measures

/// The length of `v` in 512s, against a limit. Comparing the squares spares a fleet the root.
inline Check<> range_reaches(const Vector16& v, int limit) {
    const Word squared =
        squared_length(floor_div<512>(v.x.magnitude), floor_div<512>(v.y.magnitude), floor_div<512>(v.z.magnitude));
    return {{as_short(floor_sqrt(squared)), plus_sign}, limit, squared >= std::min(limit * limit, 0xFFFF)};
}

template <class Pilot>
Decision measure(const Pilot& pilot, const Offset& offset, const NearBody& station, const Rules& rules) {
    Decision now;
    now.blocked = {};
    now.far_away = offset.far_away;
    now.out = direction(offset.vector, rules.direction_shift);
    now.in_cone = plus_and_reaches(dot(now.out, top(station.nose())), rules.min_approach);
    now.facing = minus_and_reaches(pilot.ahead(now.out), rules.min_facing);
    now.long_range = range_reaches(offset.vector, rules.min_refine_range);
    now.off_x = reaches(now.out.x, rules.sights);
    now.off_y = reaches(now.out.y, rules.sights);
    now.level = reaches(pilot.beside(top(station.roof())), rules.min_level);
    return now;
}

// Going round the station: our own rule, which only Rules::avoid_station turns on

/// The docking point is in front of the station, so the station is in the way of a pilot who is close behind it.
inline Check<> station_in_way(const Decision& now, const Vector16& offset) {
    constexpr int close = 4;  // In 512s.
    Check<> behind = minus_and_reaches(now.in_cone.value, 0);
    behind.holds = behind.holds && !now.far_away.holds && !range_reaches(offset, close).holds;
    return behind;
}

/// Halfway between straight out from the station and along the slot's axis. That leads forward, and never inward.
/// `out` is measured again without the lost bit, which could bend the sum back into the hull.
inline Vector15 way_round(const Decision& now, const Vector16& offset, const Vector15& slot, const Rules& rules) {
    constexpr int exact = 10;
    const Vector15 out = rules.direction_shift == exact ? now.out : direction(offset, exact);
    return direction(to16(out + slot), exact);
}

// The decision

/// Pointing at the station, or a player so far from it that this does not matter yet.
template <class Pilot>
Mask lined_up(const Decision& now) {
    return now.facing.holds || (now.long_range.holds && Pilot::is_player);
}

/// The first line that applies is the phase. Other ships skip the tests that are marked as the player's.
/// Beside each line is the original's label.
template <class Pilot>
Short choose_phase(const Decision& now, const Rules& rules) {
    using enum Phase;
    const Mask player = Pilot::is_player;
    return first_of(When{now.far_away.holds, to_planet},                                       // GOPL
                    When{!now.in_cone.holds, to_docking_point},                                // PH1
                    When{!lined_up<Pilot>(now), rules.turns_away ? turn_away : face_station},  // PH2
                    When{player && now.off_x.holds, centre_roll},                              // PH3
                    When{player && now.off_y.holds, centre_pitch},                             // PH3
                    When{now.level.holds, run_in},                                             // TN11
                    wait_for_slot);                                                            // PH32
}

/// The first two phases, which fly at speed toward a distant point.
inline Mask cruising(const Decision& now) { return now.far_away.holds || !now.in_cone.holds; }

/// The last four: get the station in the sights, wait until the slot is level, and run in.
template <class Pilot>
Mask on_final(const Decision& now) {
    return !cruising(now) && lined_up<Pilot>(now);
}

/// From the pilot to the docking point, in front of the slot. The way there may lead through the station, or the
/// planet: no release avoids either. Original: DCS1.
inline Vector16 toward_docking_point(const Vector16& offset, const Vector15& slot, const Rules& rules) {
    return -(offset - to16(slot * rules.docking_point));  // Not point − offset, whose zeros would have other signs.
}

/// From the pilot to where it would cruise. A ship takes the player's bearing to the planet, not its own.
inline Vector16 choose_goal(const Vector16& offset, Mask far_away, const World& world, const Rules& rules) {
    const Vector16 point = toward_docking_point(offset, top(world.station.nose()), rules);
    return any(far_away) ? select(far_away, toward_planet(world.planet.position), point) : point;
}

/// The direction to steer in.
inline Vector15 choose_target(const Decision& now, const Vector16& goal, const Rules& rules) {
    const Vector15 cruise = perhaps(cruising(now)) ? direction(goal, rules.direction_shift) : Vector15{};
    return select(cruising(now), cruise, rules.turns_away ? now.out : -now.out);
}

// Steering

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
inline Wishes steer(Wishes wishes, const Decision& now, const Planet& planet, const Rules& rules) {
    constexpr int committed_roll = 16;  // Steering leaves a roll counter this big alone.
    const int turn = rules.dead_zone;   // The program uses one byte for the dead zone and the turn counter.
    const auto [ahead, above, beside] = Vector15{now.ahead, now.above, now.beside};
    const Short dead = select(minus_and_reaches(ahead, rules.well_behind).holds, 0, rules.dead_zone);
    const Number15 roll = with_sign(beside.sign ^ above.sign, select(magnitude(beside) < dead, 0, turn));
    wishes.pitch = with_sign(~above.sign, select(magnitude(above) < dead, 0, turn));
    wishes.roll = select(magnitude(wishes.roll) < committed_roll, roll, wishes.roll);

    Short otherwise = select(magnitude(ahead) >= rules.brake_from, Short(-1), wishes.acceleration);
    if (rules.flips_over) {
        constexpr int right_behind = 31;
        constexpr int hard_turn = 7;
        const Mask flip = minus_and_reaches(ahead, right_behind).holds;
        wishes.pitch = select(flip, with_sign(~above.sign, hard_turn), wishes.pitch);
        wishes.roll = select(flip, constant(0), wishes.roll);
        otherwise = brake_by_chance(wishes, ahead, narrow(magnitude(planet.position.z) & 0xFF));
    }
    wishes.acceleration = select(plus_and_reaches(ahead, rules.well_ahead).holds, Short(3), otherwise);
    return wishes;
}

/// The turns of the final approach: the smallest that there are, until `run_in` rolls with the station.
template <class Pilot>
Wishes refine(Wishes wishes, const Decision& now) {
    const Number15 nudge = with_sign(~(now.out.x.sign ^ now.out.y.sign), 1);
    const Number15 tilt = Pilot::is_player ? with_sign(now.out.y.sign, 1) : constant(0);
    const Mask running_in = now.phase == lanes_of(Phase::run_in);
    const Mask waiting = now.phase == lanes_of(Phase::wait_for_slot);
    wishes.roll = select(running_in, constant(endless_turn), select(waiting, constant(0), nudge));
    wishes.pitch = select(now.phase == lanes_of(Phase::centre_roll), constant(0), tilt);
    wishes.acceleration = wishes.acceleration + 1;
    return wishes;
}

// The whole procedure

/// `wishes` are the pilot's as they stand: whatever a phase does not set is left as it was. Original: DOCKIT.
template <class Pilot>
Decision decide(const Pilot& pilot, const Wishes& wishes, const World& world, const Rules& rules) {
    const Offset offset = pilot.offset_from(world.station.position, rules.far_from_station);
    const Mask far_away = offset.far_away.holds || !world.has_station;
    // Chosen first, so that the directions of the goal and the station are worked out side by side, which is quicker.
    const Vector16 goal = choose_goal(offset.vector, far_away, world, rules);
    Decision now = perhaps(world.has_station) ? measure(pilot, offset, world.station, rules) : Decision{};
    now.far_away.holds = far_away;
    now.target = choose_target(now, goal, rules);
    now.phase = choose_phase<Pilot>(now, rules);
    if (rules.avoid_station != 0) {
        now.blocked = station_in_way(now, offset.vector);
        if (any(now.blocked.holds)) {
            const Vector15 round = way_round(now, offset.vector, top(world.station.nose()), rules);
            now.target = select(now.blocked.holds, round, now.target);
        }
    }

    now.ahead = pilot.ahead(now.target);
    now.above = pilot.above(now.target);
    now.beside = pilot.beside(now.target);
    const Mask refining = on_final<Pilot>(now);
    now.wishes = perhaps(!refining) ? steer(wishes, now, world.planet, rules) : wishes;
    if (perhaps(refining)) now.wishes = select(refining, refine<Pilot>(wishes, now), now.wishes);

    // Every other phase crawls, which throws away all the speed that running in has built up. Original: PH22.
    const Mask keeps_speed = cruising(now) || now.phase == lanes_of(Phase::run_in);
    now.wishes.speed = select(keeps_speed, now.wishes.speed, Short(rules.crawl_speed));
    now.wishes.acceleration = select(keeps_speed, now.wishes.acceleration, Short(0));
    return now;
}

/// The player's pilot is made afresh on every tick.
inline Decision decide_for_player(const World& world, const Rules& rules) {
    return decide(PlayerPilot(), {world.player.speed, 0, constant(0), constant(0)}, world, rules);
}

}  // namespace dockit::DOCKIT_LANES
