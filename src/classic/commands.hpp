/// \file
/// The command keys: cancel, jump and dock. They act after the computer has had its turn, so it still flies the tick
/// that cancels it, and first flies the tick after `dock`.

namespace dockit::DOCKIT_LANES {

struct CommandKeys {
    Mask cancel, jump, dock;
};

/// The commands that count, of those held. `was_on` is the autopilot as the tick began.
inline CommandKeys commands_given(KeySet held, Mask computer_climbs, Mask was_on, const Rules& rules) {
    using enum Key;
    if (rules.commands == Commands::first_held) held = first_held(held, {cancel, climb, jump, dive, dock});
    CommandKeys given = {held.has(cancel), held.has(jump), held.has(dock)};
    if (rules.commands == Commands::dive_hides_dock) given.dock = given.dock && !held.has(dive);
    if (rules.commands == Commands::climb_hides_dock) given.dock = given.dock && (!held.has(climb) || computer_climbs);
    if (rules.commands == Commands::icons) {
        // Without a station the autopilot is off already, and the icon leaves it so.
        given.cancel = given.cancel && was_on;
        given.dock = given.dock && !was_on;
        given.jump = given.jump && !given.cancel && !given.dock;
    }
    return given;
}

/// Tries the jump where it is `asked`, and gives the lanes that jumped.
inline Mask try_jump(World& world, Ending& ending, Mask asked, bool has_ships, const Rules& rules) {
    Vector23& planet = world.planet.position;
    if (rules.jump == Jump::leap) return leap(planet, asked && !world.has_station && !has_ships);

    const Mask unlocked = asked && !(world.has_station && world.hostile);
    ending.end(unlocked && world.player.autopilot, Outcome::docked);
    const Mask jumps = unlocked && !world.player.autopilot && !blocks_hop(planet);
    hop(planet, world.player, jumps);
    world.has_station = world.has_station && !jumps;
    ending.end(jumps && too_low(planet), Outcome::hit_planet);
    return jumps;
}

/// Gives the lanes that jumped.
inline Mask obey(World& world, Ending& ending, const CommandKeys& given, bool has_ships, const Rules& rules) {
    Mask& autopilot = world.player.autopilot;
    autopilot = autopilot && !given.cancel;

    const Mask jumped = any(given.jump) ? try_jump(world, ending, given.jump, has_ships, rules) : Mask(false);
    world.counter = select(jumped, Short(1), world.counter);

    if (rules.computer == Computer::docks_at_once) {
        ending.end(given.dock && world.has_station && !world.hostile, Outcome::docked);
    } else {
        autopilot = autopilot || (given.dock && (world.has_station || rules.computer == Computer::flies_anywhere));
    }
    return jumped;
}

}  // namespace dockit::DOCKIT_LANES
