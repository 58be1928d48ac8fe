/// \file
/// What a state may hold.

#include <cmath>

#include "classic/fields.hpp"
#include "classic/geometry.hpp"
#include "classic/refusal.hpp"

namespace dockit {
namespace {

constexpr double shortest_axis = 0.75 * axis_unit;
constexpr double longest_axis = 1.25 * axis_unit;
constexpr double max_skew_degrees = 20;
constexpr double max_skew_sine = 0.3420201433256687;  // The C interface validates on every tick, so no angle is taken.

template <HasFields T>
void check(const T& object, Bounds /*unused*/, const Path& path);

[[gnu::cold, gnu::noinline]] void refuse_number(int number, Bounds bounds, const Path& path) {
    require_within(path.text(), number, bounds.low, bounds.high);
}

void check(int number, Bounds bounds, const Path& path) {
    if (number < bounds.low || number > bounds.high) refuse_number(number, bounds, path);
}

void check(bool /*flag*/, Bounds /*unused*/, const Path& /*unused*/) {}

void check(Signed number, Bounds bounds, const Path& path) { check(number.value(), bounds, path); }

void check(const Vector& vector, Bounds bounds, const Path& path) {
    check(vector.x, bounds, Path(path, 0));
    check(vector.y, bounds, Path(path, 1));
    check(vector.z, bounds, Path(path, 2));
}

void check(const std::optional<Station>& station, Bounds bounds, const Path& path) {
    if (station) check(*station, bounds, path);
}

void check(const Ships& ships, Bounds bounds, const Path& path) {
    for (std::size_t i = 0; i < ships.size(); ++i) check(ships[i], bounds, Path(path, i));
}

template <HasFields T>
[[gnu::flatten]] void check(const T& object, Bounds /*unused*/, const Path& path) {
    each_field<T>([&](const auto& field) { check(object.*field.member, field.bounds, Path(path, field.name)); });
}

void check_axes(const Body& body, const Path& path) {
    constexpr std::array<std::string_view, 3> axis_names{"nose", "roof", "side"};
    const std::array axes{geometry::real(body.nose), geometry::real(body.roof), geometry::real(body.side)};
    for (std::size_t i = 0; i < axes.size(); ++i) {
        const double size = length(axes[i]);
        if (size < shortest_axis || size > longest_axis) {
            refuse(Path(path, axis_names[i]).text(), "this axis is ", std::lround(size), " long; it must be about ",
                   axis_unit, ", from ", shortest_axis, " to ", longest_axis);
        }
        for (std::size_t j = 0; j < i; ++j) {
            if (std::abs(dot(axes[i], axes[j])) > max_skew_sine * size * length(axes[j])) {
                const double degrees = geometry::degrees_between(axes[i], axes[j]);
                refuse(Path(path, axis_names[i]).text(), "this axis is ", std::lround(degrees), "° from the ",
                       axis_names[j], "; they must be within ", max_skew_degrees, "° of square");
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

}  // namespace

void validate(const State& state, const Rules& rules) {
    const Path path;
    const Path player(path, "player");
    check(state.player.roll, {rules.lowest_stick, max_byte}, Path(player, "roll"));
    check(state.player.pitch, {rules.lowest_stick, max_byte}, Path(player, "pitch"));
    check(state, {}, path);

    const Path ships(path, "ships");
    if (state.ships.size() > static_cast<std::size_t>(rules.room_for_ships)) {
        refuse(ships.text(), "there are ", state.ships.size(), " ships, and ", rules.name, " has room for ",
               rules.room_for_ships);
    }
    if (!may_follow_held_jump(state)) check_axes(state.planet, Path(path, "planet"));
    if (state.station) check_axes(*state.station, Path(path, "station"));
    for (std::size_t i = 0; i < state.ships.size(); ++i) check_axes(state.ships[i], Path(ships, i));
}

}  // namespace dockit
