/// \file
/// The public functions of the game: a single flight is lanes of width one, with traffic and full reports.

#include "dockit/step.hpp"

#include "classic/preconditions.hpp"
#include "classic/reports.hpp"

namespace dockit {
namespace {

using Ships = decltype(State::ships);

/// The `Extras` of one::tick. The state's ships change only when `keep` is called, since the tick may be thrown away.
class SingleFlight {
public:
    static constexpr bool turns_planet = true;
    StrayByte stray;

    SingleFlight(const Ships& ships, const Rules& rules, StrayByte stray_byte, Step& report)
        : stray(stray_byte), ships_(ships), rules_(rules), report_(report) {}

    [[nodiscard]] bool has_ships() const { return !ships_.empty(); }

    void move_ships(one::World& world, one::Ending& ending, const one::Rates& rates) {
        if (has_ships()) move_each_ship(world, ending, rates);
    }

    void keep(Ships& ships) const {
        if (survivors_) ships = *survivors_;
    }

    void decided(const one::Decision& decision, const one::Steering& faked) {
        report_.decision = one::reported(decision);
        report_.faked = one::reported(faked);
    }
    void steered(const one::World& /*world*/, const one::Rates& rates) { report_.rates = one::reported(rates); }
    void jumped(bool did) { report_.jumped = did; }
    void touched(const one::World& world, const one::DockingTest& test) {
        report_.contact = {one::reported(test), {one::get(world.station, 0), world.hostile}, world.player.speed};
    }
    void entered_zone(bool did) { report_.station_appeared = did; }

private:
    [[gnu::noinline, gnu::flatten]] void move_each_ship(one::World& world, one::Ending& ending,
                                                        const one::Rates& rates) {
        constexpr int first_place = 2;
        Ships& survivors = survivors_.emplace();
        for (Ship ship : ships_) {
            require_in_range(ship);
            if (!ending.flying()) return;
            // When a ship goes, the later ones move up at once.
            const int place = first_place + static_cast<int>(survivors.size());
            const ShipReport report = report_.jumped ? ShipReport{.fate = Fate::left_by_jump}
                                                     : one::move_ship(ship, place, world, ending, rates, rules_);
            report_.ships.push_back(report);
            if (report.fate == Fate::flying) survivors.push_back(ship);
        }
    }

    const Ships& ships_;
    const Rules& rules_;
    Step& report_;
    std::optional<Ships> survivors_;
};

one::World world_of(const State& state) {
    require(fits(state.planet, max_planet_magnitude), "the planet is out of range");
    require(!state.station || fits(*state.station, max_near_magnitude), "the station is out of range");
    one::World world;
    one::put(world, 0, state);
    return world;
}

/// No ship is at the planet's centre, so zeros there mean that the caller left it out.
bool has_planet(const Surroundings& around) { return values(around.planet_position) != values(Vector()); }

State state_of(const Surroundings& around) {
    // A remake's axes are often 1 long, which would read as zero and give an answer that means nothing.
    const auto about_unit = [](const Vector& v) {
        return std::max({v.x.magnitude(), v.y.magnitude(), v.z.magnitude()}) >= axis_unit / 3;
    };
    require(!around.has_station || (about_unit(around.station_nose) && about_unit(around.station_roof)),
            "station_nose and station_roof must each be about 24576 long");
    State state = {.player = {.speed = around.speed, .autopilot = around.autopilot}};
    state.planet.position = around.planet_position;
    if (around.has_station)
        state.station = {{around.station_position, around.station_nose, around.station_roof, {}, 0, 0}, around.hostile};
    return state;
}

}  // namespace

[[gnu::flatten]] Step step(State& state, Keys keys, const Rules& rules, StrayByte stray) {
    require(static_cast<unsigned>(state.counter) <= 0xFF, "the counter is out of range");
    require_in_range(state.player);
    Step report;
    SingleFlight extras(state.ships, rules, stray, report);
    one::World world = world_of(state);
    const one::TickReport tick = one::tick(world, {keys.bits()}, rules, extras);

    report.outcome = static_cast<Outcome>(tick.ending.outcome);
    if (report.contact) report.contact->scraped = tick.scraped;
    if (report.outcome != Outcome::flying) {
        report.station_appeared = false;
        return report;
    }
    report.station_dropped = state.station && (!world.has_station || report.station_appeared);
    one::get(world, 0, state);
    extras.keep(state.ships);
    return report;
}

ZoneTest safe_zone(const Body& planet, const Rules& rules) {
    return one::reported(one::safe_zone(world_of({.planet = planet}).planet, rules), rules);
}

[[gnu::flatten]] Decision decide(const State& state, const Rules& rules) {
    return one::reported(one::decide_for_player(world_of(state), rules));
}

Phase phase_of(const Decision& decision, const Rules& rules) {
    one::Decision checks{};
    checks.far_away.holds = decision.far_away.holds;
    checks.in_cone.holds = decision.in_cone.holds;
    checks.facing.holds = decision.facing.holds;
    checks.long_range.holds = decision.long_range.holds;
    checks.off_x.holds = decision.off_x.holds;
    checks.off_y.holds = decision.off_y.holds;
    checks.level.holds = decision.level.holds;
    return static_cast<Phase>(one::choose_phase<one::PlayerPilot>(checks, rules));
}

Decision decide(const State& state, const Ship& ship, const Rules& rules) {
    require_in_range(ship);
    one::NearBody body;
    one::put(body, 0, ship);
    return one::reported(one::decide_for_ship(body, ship, world_of(state), rules));
}

DockingTest docking_test(const State& state, const Rules& rules) {
    require(state.station.has_value(), "the docking test needs a station");
    return one::reported(one::docking_test(world_of(state), rules));
}

Decision decide(const Surroundings& around, const Rules& rules) {
    const State state = state_of(around);
    require_in_range(state.player);
    require(around.has_station || has_planet(around), "with no station, the decision needs planet_position");
    return decide(state, rules);
}

DockingTest docking_test(const Surroundings& around, const Rules& rules) {
    require(rules.tests_station_bearing || has_planet(around), "this game's docking test needs planet_position");
    return docking_test(state_of(around), rules);
}

[[gnu::flatten]] Rates steer(Player& player, Keys keys, const Rules& rules) {
    require_in_range(player);
    one::Player lane;
    one::put(lane, 0, player);
    lane.autopilot = false;
    const one::KeySet held = one::keys_seen({keys.bits()}, rules);
    const one::Rates rates = one::work_controls(lane, held, rules, [] { return one::Hands{}; });
    lane.autopilot = player.autopilot;
    player = one::get(lane, 0);
    return one::reported(rates);
}

}  // namespace dockit
