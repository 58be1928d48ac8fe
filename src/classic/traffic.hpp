/// \file
/// Other ships flying to the slot. Their number changes in flight, so they fly on lanes of width one only.
#pragma once

#include "classic/ship_step.hpp"
#include "lanes/one.hpp"
// After the lanes.
#include "classic/game.hpp"

namespace dockit::one {

/// A ship as the docking computer's pilot.
class ShipPilot {
public:
    static constexpr bool is_player = false;

    explicit ShipPilot(const NearBody& ship) : ship_(ship) {}

    [[nodiscard]] Number15 ahead(const Vector15& v) const { return dot(v, top(ship_.nose())); }
    [[nodiscard]] Number15 above(const Vector15& v) const { return dot(v, top(ship_.roof())); }
    [[nodiscard]] Number15 beside(const Vector15& v) const { return dot(v, top(ship_.side())); }

    [[nodiscard]] Offset offset_from(const Vector16& station, int limit) const {
        const Vector16& ship = ship_.position;
        const Long reach = std::max({gap(ship.x, station.x), gap(ship.y, station.y), gap(ship.z, station.z)});
        return {ship - station, {ordinary(reach), limit, reach >= limit}};
    }

private:
    static Long gap(Number16 a, Number16 b) { return abs(get(a, 0).value() - get(b, 0).value()); }

    const NearBody& ship_;
};

/// A ship is its own pilot, so its wishes are its state.
inline Decision decide_for_ship(const NearBody& body, const Ship& ship, const World& world, const Rules& rules) {
    return decide(ShipPilot(body), {ship.speed, ship.acceleration, body.roll, body.pitch}, world, rules);
}

inline bool may_dock(const Decision& decision, const Rules& rules) {
    constexpr int at_slot = 256;
    if (!on_final<ShipPilot>(decision) || rules.npc_docking == NpcDocking::never) return false;
    return rules.npc_docking == NpcDocking::when_aligned || decision.far_away.value.value < at_slot;
}

inline void fly_forward(NearBody& body, Ship& ship, const Rules& rules) {
    const auto step = [&](Number15 nose) {
        return Number16{ship_step(magnitude(top(nose)), ship.speed, rules.ship_step), nose.sign};
    };
    body.position = body.position + Vector16{step(body.nose().x), step(body.nose().y), step(body.nose().z)};
    ship.speed = std::min(std::max(ship.speed + ship.acceleration, 0), ship.top_speed);
    ship.acceleration = 0;
}

/// One ship's tick. Ships do not collide with the station, the planet or each other.
inline ShipReport move_ship(Ship& ship, int place, World& world, Ending& ending, const Rates& rates,
                            const Rules& rules) {
    constexpr int ramming_damage = 204;  // From a ship with a Cobra Mk III's energy.
    ShipReport report;
    NearBody body;
    put(body, 0, ship);

    resquare_if_due(body.axes, world.counter, place);
    if (counter_at(world.counter, place, 8)) {
        const Decision decision = decide_for_ship(body, ship, world, rules);
        ship.speed = decision.wishes.speed;
        ship.acceleration = decision.wishes.acceleration;
        body.roll = decision.wishes.roll;
        body.pitch = decision.wishes.pitch;
        report.phase = static_cast<Phase>(decision.phase);
        // It still makes this tick's move, and can still hit the player.
        if (may_dock(decision, rules)) report.fate = Fate::docked;
    }
    fly_forward(body, ship, rules);
    body.position = move_near(body.position, world.player.speed, rates);
    turn(body, rates);
    static_cast<dockit::Body&>(ship) = get(body, 0);

    if (largest(body.position) < ship_contact) {
        damage(world.player, ending, true, body.position, ramming_damage);
        report.fate = Fate::rammed;
    } else if (report.fate == Fate::flying && out_of_range(body.position)) {
        report.fate = Fate::out_of_range;
    }
    return report;
}

}  // namespace dockit::one
