/// \file
/// The order of a tick.
///
/// `Extras` is what differs between one flight and a fleet of them: it moves the other ships, and is told of each
/// decision. SingleFlight in step.cpp is one, and FleetExtras in fleet/block_lanes.hpp is the other.

namespace dockit::DOCKIT_LANES {

struct TickReport {
    Ending ending;
    Short phase;
    Mask touched, scraped, station_dropped;
};

/// The pilot's part of a tick: the docking computer, the stick and throttle, and the commands.
template <class Extras>
Rates fly_player(World& world, TickReport& report, KeySet held, const Rules& rules, Extras& extras) {
    Player& player = world.player;
    const Mask was_on = player.autopilot;
    if (rules.computer == Computer::flies_in_zone) player.autopilot = was_on && world.has_station;
    if (rules.computer == Computer::docks_at_once) player.autopilot = false;

    const bool hands_on = !held.empty();
    if (hands_on) held = keys_seen(held, rules);

    Mask computer_climbs = false;
    const Rates rates = work_controls(player, held, rules, [&] {
        const Decision decision = decide_for_player(world, rules);
        const Hands hands = apply_wishes(player, decision.wishes, rules);
        report.phase = select(player.autopilot, decision.phase, report.phase);
        computer_climbs = hands.presses.climb;
        extras.decided(decision, hands.presses);
        return hands;
    });
    extras.steered(world, rates);

    if (hands_on) {
        const CommandKeys given = commands_given(held, computer_climbs, was_on, rules);
        extras.jumped(obey(world, report.ending, given, extras.has_ships(), rules));
    }
    return rates;
}

inline void turn_the_planet(World& world, const Rates& rates) {
    resquare_if_due(world.planet.axes, world.counter, 0);
    turn(world.planet, rates);
}

template <class Extras>
void move_the_station(World& world, const Rates& rates, TickReport& report, const Rules& rules, Extras& extras) {
    NearBody& station = world.station;
    resquare_if_due(station.axes, world.counter, 1);
    station.position = move_near(station.position, world.player.speed, rates);
    turn(station, rates);

    report.touched = world.has_station && largest(station.position) < station_contact && report.ending.flying();
    if (any(report.touched)) {
        const DockingTest test = docking_test(world, rules);
        extras.touched(world, test);
        report.scraped = touch_station(world, report.ending, report.touched, test);
    }
    report.station_dropped = world.has_station && out_of_range(station.position);
    world.has_station = world.has_station && !report.station_dropped;
}

/// What the game does only now and then, by its counter.
template <class Extras>
void housekeep(World& world, Ending& ending, const Rules& rules, Extras& extras) {
    const Mask recharging = counter_at(world.counter, 0, 8);
    if (any(recharging)) recharge(world.player, recharging);

    const Mask zone_due = counter_at(world.counter, 0, ticks_between_tests) && !world.has_station;
    if (any(zone_due)) extras.entered_zone(enter_zone(world, zone_due, rules));

    Mask altitude_due = counter_at(world.counter, 10, ticks_between_tests);
    if (rules.tests_altitude_twice) altitude_due = altitude_due || counter_at(world.counter, 20, ticks_between_tests);
    if (any(altitude_due)) ending.end(altitude_due && too_low(world.planet.position), Outcome::hit_planet);
}

/// Flies one tick. In a lane whose flight it ends, the caller throws `world` away.
template <class Extras>
TickReport tick(World& world, KeySet held, const Rules& rules, Extras& extras) {
    TickReport report = {{lanes_of(Outcome::flying)}, lanes_of(Phase::manual), false, false, false};
    const Rates rates = fly_player(world, report, held, rules, extras);

    move_planet(world.planet.position, world.player.speed, rates, extras.stray);
    if (extras.turns_planet) turn_the_planet(world, rates);
    if (rules.station_moves_last) extras.move_ships(world, report.ending, rates);
    if (any(world.has_station)) move_the_station(world, rates, report, rules, extras);
    if (!rules.station_moves_last) extras.move_ships(world, report.ending, rates);

    housekeep(world, report.ending, rules, extras);
    world.counter = (world.counter - 1) & 0xFF;
    return report;
}

}  // namespace dockit::DOCKIT_LANES
