// Describes Elite's world to ace, in the player's frame, in units and ticks.
#include <numbers>
#include <span>

#include "ace_elite/controls.hpp"
#include "ace_elite/search.hpp"
#include "autopilot/geometry.hpp"
#include "autopilot/pilot.hpp"
#include "dockit/ace_pilot.hpp"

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
/// Elite's ships can stall in front of the slot for good. After waiting this long, ace goes to find another station.
constexpr int longest_wait = 3'000;
/// Looking ahead for the station flies hundreds of ticks, so it is done only this often.
constexpr int ticks_between_plans = 128;
/// Radians. Where the station's centre must be within 22° of dead ahead on contact, the ship must come in straighter.
constexpr double facing_for_bearing_test = 0.35;
constexpr std::size_t path_points = 96;

// In open space the law's answer changes slowly, so it is not asked for on every tick.
constexpr double open_space = 1'000;  ///< From the station.
constexpr int turning_ticks = 2;
constexpr int on_course_ticks = 16;

constexpr bool is_under_way(ace_phase phase) { return phase == ACE_PHASE_CRUISE || phase == ACE_PHASE_SEARCH; }

/// Whether the ship flies straight at top speed, and is within about a degree of its route.
bool is_on_course(const ace_command& command, const ace_ship& ship, const ace_limits& limits) {
    return is_under_way(command.phase) && std::min(command.speed, ship.speed) == limits.top_speed &&
           ship.pitch_rate == 0 && ship.roll_rate == 0 && std::abs(command.pitch_rate) < limits.pitch.rate / 2;
}

/// Contact comes on the first tick that ends inside the cube, so on average half a tick's flight inside it.
ace_port port_of(const Station& station, int speed, const Rules& rules) {
    return {.position = to_ace(station.position),
            .velocity = {},
            .axis = to_ace(station.nose),
            .up = to_ace(station.side),
            .right = to_ace(station.roof),
            .spin = -std::clamp(station.roll.value(), -1, 1) * spin_per_tick,
            .slot_width = 2 * slot_room,
            .slot_height = 2 * slot_room,
            .keep_out_radius = station_radius,
            .dock_distance = station_contact - speed / 2.0,
            .facing_tolerance = rules.tests_station_bearing ? facing_for_bearing_test : 0,
            .level_tolerance = 0,
            .clearance = station.hostile ? ACE_CLEARANCE_REFUSED : ACE_CLEARANCE_GRANTED,
            .acceleration = {},
            .axis_rate = {},
            .contact_speed = 0,
            .stop_at_dock = 0,
            .upright = 0};
}

/// Holds an ace_input and what it points to.
class Scene {
public:
    /// To a ship that is `leaving`, the station is only an obstacle.
    Scene(const State& state, const Rules& rules, const ace_limits& limits, TurnRates rates, bool leaving) {
        input_.ship = {{}, {0, 0, 1}, {0, 1, 0}, {1, 0, 0}, 1.0 * state.player.speed, rates.roll, rates.pitch, 0, {}};
        input_.limits = limits;
        input_.time_step = 1;
        input_.port = nullptr;

        std::size_t count = 0;
        obstacles_[count++] = {to_ace(state.planet.position), {}, planet_keep_out, {}};
        if (!state.station) {
            input_.search_point = search_point(state.planet);
        } else if (leaving) {
            const Vec station = to_ace(state.station->position);
            input_.search_point = station - 2 * removal_distance * unit(station);
            obstacles_[count++] = {station, {}, station_radius, {}};
        } else {
            port_ = port_of(*state.station, state.player.speed, rules);
            input_.port = &port_;
        }
        for (const Ship& ship : state.ships) {
            const Vec velocity = ship_units_per_speed * ship.speed / axis_unit * to_ace(ship.nose);
            obstacles_[count++] = {to_ace(ship.position), velocity, ship_radius, {}};
        }
        input_.obstacles = obstacles_.data();
        input_.obstacle_count = count;
    }
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;

    [[nodiscard]] const ace_input& input() const { return input_; }

private:
    ace_input input_{};
    ace_port port_;
    std::array<ace_obstacle, 2 + max_ships> obstacles_;
};

}  // namespace

Keys AceLaw::decide(const State& state, const Rules& rules) {
    if (!limits_) limits_ = measure_limits(rules);
    watch_station(state);
    const bool holds_back = !state.station && is_holding_back(state, rules);
    const bool is_alone = !holds_back && state.ships.empty() && (!state.station || station_range_ > open_space);
    const bool keeps = is_alone && --kept_ticks_ > 0;
    if (keeps && !kept_) return {};

    const TurnRates coasting = rates_after(state.player, {}, rules);
    if (!keeps) {
        const bool leaving = leaving_for_ != ACE_STATUS_OK;
        const Scene scene(state, rules, *limits_, coasting, leaving);
        kept_ = decide_for_exact_host(memory_, scene.input());
        if (holds_back) kept_->speed = limits_->least_speed;
        status_ = leaving ? leaving_for_ : kept_->status;
        kept_ticks_ = is_under_way(phase()) || phase() == ACE_PHASE_TURN_IN ? turning_ticks : 0;
        if (is_alone && is_on_course(*kept_, scene.input().ship, *limits_)) {
            kept_.reset();
            kept_ticks_ = on_course_ticks;
            return {};
        }
    }
    return keys_for(*kept_, state.player, coasting, *limits_, rules);
}

void AceLaw::watch_station(const State& state) {
    // A new station can appear on the very tick that drops the old one, and is then much nearer.
    const double range = state.station ? length(to_ace(state.station->position)) : 0;
    if (range < 0.9 * station_range_ - 2 * max_player_speed || !state.station) {
        leaving_for_ = ACE_STATUS_OK;
        ticks_kept_waiting_ = 0;
    } else if (status_ != ACE_STATUS_OK && status_ != ACE_STATUS_PORT_HOSTILE &&
               ++ticks_kept_waiting_ == longest_wait) {
        give_up_station(status_);
    }
    // A station that has just come, gone or moved calls for a fresh decision.
    if (std::abs(range - station_range_) > open_space) kept_ticks_ = 0;
    station_range_ = range;
}

bool AceLaw::is_holding_back(const State& state, const Rules& rules) {
    const bool is_due = !braking_ticks_ || (*braking_ticks_ == 0 && state.counter % ticks_between_plans == 0);
    if (is_due && is_nearing_zone(state.planet)) braking_ticks_ = ticks_to_brake_for_station(state, rules);
    if (!braking_ticks_ || *braking_ticks_ == 0) return false;
    --*braking_ticks_;
    return true;
}

std::vector<std::array<double, 3>> AceLaw::planned_path(const State& state, const Rules& rules) const {
    const Scene scene(state, rules, limits_ ? *limits_ : measure_limits(rules), {}, leaving_for_ != ACE_STATUS_OK);
    std::array<Vec, path_points> points{};
    const std::size_t count = plan_path_for_exact_host(memory_, scene.input(), points.data(), points.size());
    std::vector<std::array<double, 3>> path;
    for (const Vec& point : std::span(points).first(count)) path.push_back({point.x, point.y, point.z});
    return path;
}

}  // namespace dockit
