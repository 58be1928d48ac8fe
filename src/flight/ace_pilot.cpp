// Describes Elite's world to ace, in the player's frame, in units and ticks.
#include "dockit/ace_pilot.hpp"

#include <numbers>

#include "autopilot/geometry.hpp"
#include "flight/ace_controls.hpp"

namespace dockit {
namespace {

using namespace ace;

/// The altitude test is fatal up to 25,900 from the planet's centre.
constexpr double fatal_radius = 26'000;
/// To the corners of the cube in which a ship is rammed.
constexpr double ship_radius = ship_contact * std::numbers::sqrt3;
constexpr double ship_units_per_speed = 1.5;
constexpr double spin_per_tick = 1.0 / 16;
/// The slot that ace flies through is the 20 units either side of the axis that count as `through_slot`.
constexpr double slot_size = 40;
constexpr std::size_t path_points = 96;

Vec to_vec(const Vector& v) {
    const auto [x, y, z] = values(v);
    return {x, y, z};
}

/// The way that a turn counter turns its body: 1, −1, or 0 if it has run down.
double turn_sense(Signed counter) { return counter.magnitude() == 0 ? 0 : sign(counter.value()); }

/// Contact comes on the first tick that ends inside the cube, so on average half a tick's flight inside it.
ace_port port_of(const Station& station, int speed) {
    return {.position = to_vec(station.position),
            .velocity = {},
            .axis = to_vec(station.nose),
            .up = to_vec(station.side),
            .right = to_vec(station.roof),
            .spin = -turn_sense(station.roll) * spin_per_tick,
            .slot_width = slot_size,
            .slot_height = slot_size,
            .keep_out_radius = station_radius,
            .dock_distance = station_contact - speed / 2.0,
            .facing_tolerance = 0,
            .level_tolerance = 0,
            .clearance = station.hostile ? ACE_CLEARANCE_REFUSED : ACE_CLEARANCE_GRANTED};
}

/// The planet's spin carries the orbit point round a circle, many times on the way there. The station appears at a
/// point of that circle, so this is the one nearest to the ship.
Vec nearest_orbit_point(const Body& planet) {
    const Vec centre = to_vec(planet.position);
    const Vec nose = unit(to_vec(planet.nose));
    const Vec spin = turn_sense(planet.roll) * nose - turn_sense(planet.pitch) * unit(to_vec(planet.side));
    if (dot(spin, spin) == 0) return centre + orbit_radius * nose;
    const Vec pole = unit(spin);
    const Vec spoke = across(nose, pole);
    return centre + orbit_radius * (nose - spoke + length(spoke) * unit_across(-centre, pole));
}

/// Holds an ace_input and what it points to.
class Scene {
public:
    Scene(const State& state, const ace_limits& limits, TurnRates rates) {
        input_.ship = {{}, {0, 0, 1}, {0, 1, 0}, {1, 0, 0}, 1.0 * state.player.speed, rates.roll, rates.pitch, 0};
        input_.limits = limits;
        input_.time_step = 1;
        if (state.station) port_ = port_of(*state.station, state.player.speed);
        input_.port = state.station ? &port_ : nullptr;
        input_.search_point = state.station ? Vec{} : nearest_orbit_point(state.planet);

        std::size_t count = 0;
        obstacles_[count++] = {to_vec(state.planet.position), {}, fatal_radius};
        for (const Ship& ship : state.ships) {
            const Vec velocity = ship_units_per_speed * ship.speed / axis_unit * to_vec(ship.nose);
            obstacles_[count++] = {to_vec(ship.position), velocity, ship_radius};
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
    const Scene scene(state, *limits_, rates_after(state.player, {}, rules));
    const ace_command command = ace_decide(&memory_, scene.input());
    status_ = command.status;
    return keys_for(command, state.player, *limits_, rules);
}

std::vector<std::array<double, 3>> AcePilot::planned_path(const State& state, const Rules& rules) const {
    const Scene scene(state, limits_ ? *limits_ : measure_limits(rules), {});
    std::array<Vec, path_points> points{};
    const std::size_t count = ace_plan_path(&memory_, scene.input(), points.data(), points.size());
    std::vector<std::array<double, 3>> path;
    for (const Vec& point : std::span(points).first(count)) path.push_back({point.x, point.y, point.z});
    return path;
}

}  // namespace dockit
