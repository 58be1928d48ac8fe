#include <fmt/format.h>

#include <cmath>

#include "dockit/format.hpp"
#include "flight/geometry.hpp"
#include "format/fields.hpp"

namespace dockit {
namespace format {
namespace {

constexpr double shortest_axis = 0.75 * axis_unit;
constexpr double longest_axis = 1.25 * axis_unit;
constexpr double max_skew_degrees = 20;
constexpr double max_skew_sine = 0.3420201433256687;  // The C interface validates on every tick, so no angle is taken.

[[noreturn]] void refuse(const Path& path, const std::string& cause) {
    throw InputError({.field = path.text()}, cause);
}

template <HasFields T>
void check(const T& object, Bounds /*unused*/, const Path& path);

[[noreturn]] void refuse_range(int number, Bounds bounds, const Path& path) {
    refuse(path, fmt::format("{} is out of range: it must be from {} to {}", number, bounds.low, bounds.high));
}

void check(int number, Bounds bounds, const Path& path) {
    if (number < bounds.low || number > bounds.high) refuse_range(number, bounds, path);
}

void check(bool /*flag*/, Bounds /*unused*/, const Path& /*unused*/) {}

void check(Signed number, Bounds bounds, const Path& path) { check(number.value(), bounds, path); }

void check(const Vector& vector, Bounds bounds, const Path& path) {
    const auto numbers = components(vector);
    for (std::size_t i = 0; i < numbers.size(); ++i) check(numbers[i], bounds, Path(path, i));
}

void check(const std::optional<Station>& station, Bounds bounds, const Path& path) {
    if (station) check(*station, bounds, path);
}

void check(const Ships& ships, Bounds bounds, const Path& path) {
    for (std::size_t i = 0; i < ships.size(); ++i) check(ships[i], bounds, Path(path, i));
}

template <HasFields T>
void check(const T& object, Bounds /*unused*/, const Path& path) {
    each_field<T>([&](const auto& field) { check(object.*field.member, field.bounds, Path(path, field.name)); });
}

void check_axes(const Body& body, const Path& path) {
    constexpr std::array<std::string_view, 3> axis_names{"nose", "roof", "side"};
    const std::array axes{geometry::real(body.nose), geometry::real(body.roof), geometry::real(body.side)};
    for (std::size_t i = 0; i < axes.size(); ++i) {
        const double size = length(axes[i]);
        if (size < shortest_axis || size > longest_axis) {
            refuse(Path(path, axis_names[i]),
                   fmt::format("this axis is {:.0f} long; it must be about {}, from {} to {}", size, axis_unit,
                               shortest_axis, longest_axis));
        }
        for (std::size_t j = 0; j < i; ++j) {
            if (std::abs(dot(axes[i], axes[j])) > max_skew_sine * size * length(axes[j])) {
                const double degrees = geometry::degrees_between(axes[i], axes[j]);
                refuse(Path(path, axis_names[i]),
                       fmt::format("this axis is {:.0f}° from the {}; they must be within {}° of square", degrees,
                                   axis_names[j], max_skew_degrees));
            }
        }
    }
}

/// A jump resets the counter, so while the key is held the planet's axes are never re-squared, and after some 600 ticks
/// they can be anything. By then the planet is behind the ship, or further off than any arrival leaves it.
bool may_follow_held_jump(const State& state) {
    constexpr int beyond_any_arrival = 8 * 65'536;
    const auto [x, y, z] = state.planet.position;
    const bool just_jumped_past = state.counter == 0 && z.minus();
    const bool far_off = std::max({x.magnitude(), y.magnitude(), z.magnitude()}) >= beyond_any_arrival;
    return !state.station && state.ships.empty() && (just_jumped_past || far_off);
}

void check_state(const State& state, const Rules& rules, const Path& path) {
    const Path player(path, "player");
    check(state.player.roll, {rules.lowest_stick, max_byte}, Path(player, "roll"));
    check(state.player.pitch, {rules.lowest_stick, max_byte}, Path(player, "pitch"));
    check(state, {}, path);

    const Path ships(path, "ships");
    if (state.ships.size() > static_cast<std::size_t>(rules.room_for_ships)) {
        refuse(ships, fmt::format("there are {} ships, and {} has room for {}", state.ships.size(), rules.name,
                                  rules.room_for_ships));
    }
    if (!may_follow_held_jump(state)) check_axes(state.planet, Path(path, "planet"));
    if (state.station) check_axes(*state.station, Path(path, "station"));
    for (std::size_t i = 0; i < state.ships.size(); ++i) check_axes(state.ships[i], Path(ships, i));
}

void check_size(std::size_t size, std::size_t most, std::string_view things, const Path& path) {
    if (size > most) refuse(path, fmt::format("it has {} {}, which is past the limit of {}", size, things, most));
}

void check_tick(int tick, const Path& path) {
    if (tick < 0) refuse(path, fmt::format("{} is out of range: ticks count from 0", tick));
}

void check_script(const Scenario& scenario, const Path& path) {
    const Path keys(path, "keys");
    check_size(scenario.keys.size(), max_script_entries, "entries", keys);
    for (std::size_t i = 0; i < scenario.keys.size(); ++i) {
        const KeyPress& press = scenario.keys[i];
        const Path entry(keys, i);
        check_tick(press.from, Path(entry, "from"));
        if (press.to < press.from) {
            refuse(Path(entry, "to"), fmt::format("{} comes before `from`, which is {}", press.to, press.from));
        }
    }
    const Path handovers(path, "handovers");
    check_size(scenario.handovers.size(), max_script_entries, "entries", handovers);
    for (std::size_t i = 0; i < scenario.handovers.size(); ++i) {
        check_tick(scenario.handovers[i].tick, Path(Path(handovers, i), "tick"));
    }
}

}  // namespace
}  // namespace format

void validate(const State& state, const Rules& rules) { format::check_state(state, rules, {}); }

void validate(const Scenario& scenario) {
    using format::Path;
    const Path root;
    format::check_size(scenario.name.size(), max_name_bytes, "bytes", Path(root, "name"));
    format::check(scenario.max_ticks, {0, max_ticks_limit}, Path(root, "max_ticks"));
    if (const double cone = scenario.approach_cone.value_or(0); !(cone >= 0 && cone <= 180)) {
        format::refuse(Path(root, "approach_cone"),
                       fmt::format("{} is out of range: it must be from 0 to 180 degrees", cone));
    }
    format::check_script(scenario, root);
    format::check_state(scenario.start, *scenario.game, Path(root, "start"));
}

}  // namespace dockit
