/// \file
/// Touching the station: the docking test, damage and recharge.

namespace dockit::DOCKIT_LANES {

inline constexpr int min_slot_facing = 86 * 256;  ///< Of the station's nose.z: within about 26°.
inline constexpr int min_slot_level = 80 * 256;   ///< Of its roof.x: within about 34°.
inline constexpr int crash_speed = 5;             ///< Failing the test any slower is a scrape.
inline constexpr int scrape_damage = 6;

using DockingTest = BasicDockingTest<Mask, Check<>>;

/// Most versions test the planet's bearing, not the station's, and let every minus value through. A player who faces
/// the slot has the planet behind, so a level station can be entered through any part of the contact cube.
inline Check<> bearing_check(const World& world, const Rules& rules) {
    const bool station = rules.tests_station_bearing;
    const Number15 z =
        direction(station ? world.station.position : toward_planet(world.planet.position), rules.direction_shift).z;
    Check<> check = plus_and_reaches(z, rules.min_bearing);
    if (!station) check.holds = check.holds || is_minus(z);
    return check;
}

/// Original: ISDK.
inline DockingTest docking_test(const World& world, const Rules& rules) {
    const Check<> slot_faced = minus_and_reaches(world.station.nose().z, min_slot_facing);
    const Check<> bearing = bearing_check(world, rules);
    const Check<> slot_level = reaches(world.station.roof().x, min_slot_level);
    const Mask waived = world.player.autopilot && rules.autopilot_always_docks;
    const Mask passes = !world.hostile && (waived || (slot_faced.holds && bearing.holds && slot_level.holds));
    return {passes, world.hostile, waived, slot_faced, bearing, slot_level};
}

/// Damage from a body at `position` falls on the nearer shield, and what is left over on the energy. Original: OOPS.
inline void damage(Player& player, Ending& ending, Mask where, const Vector16& position, int amount) {
    const Mask aft = is_minus(position.z);
    const Short left = select(aft, player.aft_shield, player.fore_shield) - amount;
    player.aft_shield = select(where && aft, max(left, Short(0)), player.aft_shield);
    player.fore_shield = select(where && !aft, max(left, Short(0)), player.fore_shield);
    player.energy = select(where, player.energy + min(left, Short(0)), player.energy);
    ending.end(where && player.energy <= 0, Outcome::crashed);
}

/// Docks, crashes or scrapes in the lanes that are `touching`, and gives those that scraped. Nothing pushes the player
/// out, so a scrape repeats on every tick of contact, and a later tick can still dock.
inline Mask touch_station(World& world, Ending& ending, Mask touching, const DockingTest& test) {
    ending.end(touching && test.passes, Outcome::docked);
    ending.end(touching && world.player.speed >= crash_speed, Outcome::crashed);
    const Mask scraped = touching && ending.flying();
    world.player.speed = select(scraped, Short(1), world.player.speed);
    damage(world.player, ending, scraped, world.station.position, scrape_damage);
    return scraped;
}

inline void recharge(Player& player, Mask where) {
    constexpr int energy_to_spare = 128;
    const Mask spare = where && player.energy >= energy_to_spare;
    const Short fore = select(spare && player.fore_shield < full_charge, 1, 0);
    const Short aft = select(spare && player.aft_shield < full_charge, 1, 0);
    player.fore_shield = player.fore_shield + fore;
    player.aft_shield = player.aft_shield + aft;
    player.energy = min(player.energy - fore - aft + select(where, 1, 0), Short(full_charge));
}

}  // namespace dockit::DOCKIT_LANES
