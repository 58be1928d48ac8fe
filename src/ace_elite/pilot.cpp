// Describes Elite's world to ace, in the player's frame, in units and ticks.
#include "dockit/ace_pilot.hpp"

#include <numbers>
#include <span>

#include "ace_elite/controls.hpp"
#include "ace_elite/search.hpp"
#include "autopilot/geometry.hpp"

namespace dockit {
namespace {

using namespace ace;

/// The altitude test is fatal up to 25,900 from the planet's centre. But the game rolls by shearing, so each hard roll
/// can bring the planet about 3% nearer.
constexpr double planet_keep_out = 28'000;
/// To the corners of the cube in which a ship is rammed.
constexpr double ship_radius = ship_contact * std::numbers::sqrt3;
constexpr double ship_units_per_speed = 1.5;
constexpr double spin_per_tick = 1.0 / 16;
/// The slot that ace flies through is the 20 units either side of the axis that count as `through_slot`.
constexpr double slot_size = 40;
/// Looking ahead for the station flies hundreds of ticks, so it is done only this often.
constexpr int ticks_between_plans = 128;
/// Radians. Where the station's centre must be within 22° of dead ahead on contact, the ship must come in straighter.
constexpr double facing_for_bearing_test = 0.35;
constexpr std::size_t path_points = 96;

/// Contact comes on the first tick that ends inside the cube, so on average half a tick's flight inside it.
ace_port port_of(const Station& station, int speed, const Rules& rules) {
    return {.position = to_ace(station.position),
            .velocity = {},
            .axis = to_ace(station.nose),
            .up = to_ace(station.side),
            .right = to_ace(station.roof),
            .spin = -std::clamp(station.roll.value(), -1, 1) * spin_per_tick,
            .slot_width = slot_size,
            .slot_height = slot_size,
            .keep_out_radius = station_radius,
            .dock_distance = station_contact - speed / 2.0,
            .facing_tolerance = rules.tests_station_bearing ? facing_for_bearing_test : 0,
            .level_tolerance = 0,
            .clearance = station.hostile ? ACE_CLEARANCE_REFUSED : ACE_CLEARANCE_GRANTED};
}

/// Holds an ace_input and what it points to.
class Scene {
public:
    Scene(const State& state, const Rules& rules, const ace_limits& limits, TurnRates rates) {
        input_.ship = {{}, {0, 0, 1}, {0, 1, 0}, {1, 0, 0}, 1.0 * state.player.speed, rates.roll, rates.pitch, 0};
        input_.limits = limits;
        input_.time_step = 1;
        if (state.station) port_ = port_of(*state.station, state.player.speed, rules);
        input_.port = state.station ? &port_ : nullptr;
        input_.search_point = state.station ? Vec{} : search_point(state.planet);

        std::size_t count = 0;
        obstacles_[count++] = {to_ace(state.planet.position), {}, planet_keep_out};
        for (const Ship& ship : state.ships) {
            const Vec velocity = ship_units_per_speed * ship.speed / axis_unit * to_ace(ship.nose);
            obstacles_[count++] = {to_ace(ship.position), velocity, ship_radius};
        }
        input_.obstacles = obstacles_.data();
        input_.obstacle_count = count;
    }
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    [[nodiscard]] const ace_input* input() const { return &input_; }

private:
    ace_input input_;
    ace_port port_;
    std::array<ace_obstacle, 1 + max_ships> obstacles_;
};

}  // namespace

Keys AcePilot::decide(const State& state, const Rules& rules) {
    if (!limits_) limits_ = measure_limits(rules);
    const TurnRates coasting = rates_after(state.player, {}, rules);
    const Scene scene(state, rules, *limits_, coasting);
    ace_command command = ace_decide(&memory_, scene.input());
    if (!state.station && is_holding_back(state, rules)) command.speed = limits_->least_speed;
    status_ = command.status;
    return keys_for(command, state.player, coasting, *limits_, rules);
}

bool AcePilot::is_holding_back(const State& state, const Rules& rules) {
    const bool is_due = !braking_ticks_ || (*braking_ticks_ == 0 && state.counter % ticks_between_plans == 0);
    if (is_due && is_nearing_zone(state.planet)) braking_ticks_ = ticks_to_brake_for_station(state, rules);
    if (!braking_ticks_ || *braking_ticks_ == 0) return false;
    --*braking_ticks_;
    return true;
}

std::vector<std::array<double, 3>> AcePilot::planned_path(const State& state, const Rules& rules) const {
    const Scene scene(state, rules, limits_ ? *limits_ : measure_limits(rules), {});
    std::array<Vec, path_points> points{};
    const std::size_t count = ace_plan_path(&memory_, scene.input(), points.data(), points.size());
    std::vector<std::array<double, 3>> path;
    for (const Vec& point : std::span(points).first(count)) path.push_back({point.x, point.y, point.z});
    return path;
}

}  // namespace dockit
