/// \file
/// Taking a caller's structs. Only what the library's types cannot hold is refused here; the rest is the validator's.

#include <fmt/format.h>

#include <cmath>

#include "c/values.hpp"
#include "classic/fields.hpp"
#include "dockit/format.hpp"

namespace dockit::c {
namespace {

[[noreturn, gnu::cold, gnu::noinline]] void refuse(const Path& path, std::string_view cause, double value) {
    throw InputError({.field = path.text()}, fmt::format("{} {}", value, cause));
}

Signed number(dockit_number value, const Path& path) {
    constexpr double largest = 1 << 30;  // Past every field's range, and safe to convert.
    const double size = std::abs(value);
    if (size > largest) refuse(path, "is out of range", value);
    if (std::isnan(size) || static_cast<std::int32_t>(size) != size) refuse(path, "is not a whole number", value);
    return Signed::from_parts(std::signbit(value), static_cast<std::int32_t>(size));
}

bool flag(std::int32_t value, const Path& path) {
    if (value != 0 && value != 1) refuse(path, "is not a flag: it must be 0 or 1", value);
    return value == 1;
}

Vector vector(const dockit_vector& v, const Path& path) {
    return {number(v.x, Path(path, 0)), number(v.y, Path(path, 1)), number(v.z, Path(path, 2))};
}

[[gnu::flatten]] Body body(const dockit_body& b, const Path& path) {
    return {vector(b.position, Path(path, "position")), vector(b.nose, Path(path, "nose")),
            vector(b.roof, Path(path, "roof")),         vector(b.side, Path(path, "side")),
            number(b.roll, Path(path, "roll")),         number(b.pitch, Path(path, "pitch"))};
}

Player player(const dockit_player& p, const Path& path) {
    return {p.speed,       p.roll,       p.pitch, flag(p.autopilot, Path(path, "autopilot")),
            p.fore_shield, p.aft_shield, p.energy};
}

}  // namespace

State checked_state(const dockit_state& from, const Rules& rules) {
    const Path root;
    State state = {from.counter, player(from.player, Path(root, "player")), body(from.planet, Path(root, "planet"))};
    if (flag(from.has_station, Path(root, "has_station")))
        state.station = Station{body(from.station, Path(root, "station")), flag(from.hostile, Path(root, "hostile"))};

    if (from.ship_count < 0 || from.ship_count > max_ships)
        refuse(Path(root, "ship_count"), "is out of range: it must be from 0 to DOCKIT_MAX_SHIPS", from.ship_count);
    const Path ships(root, "ships");
    for (const dockit_ship& ship : std::span(from.ships, from.ship_count)) {
        const Body hull = body(ship.body, Path(ships, state.ships.size()));
        state.ships.push_back({hull, ship.speed, ship.acceleration, ship.top_speed});
    }
    validate(state, rules);
    return state;
}

Body checked_planet(const dockit_body& planet, const Rules& rules) {
    const Path root;
    const State state = {.planet = body(planet, Path(root, "planet"))};
    validate(state, rules);
    return state.planet;
}

Surroundings checked_surroundings(const dockit_surroundings& from) {
    const Path root;
    const auto rounded = [&](const dockit_vector& v, std::string_view field) {
        return vector({std::round(v.x), std::round(v.y), std::round(v.z)}, Path(root, field));
    };
    Surroundings around = {.has_station = flag(from.has_station, Path(root, "has_station")),
                           .planet_position = rounded(from.planet_position, "planet_position"),
                           .speed = from.speed,
                           .hostile = flag(from.hostile, Path(root, "hostile")),
                           .autopilot = flag(from.autopilot, Path(root, "autopilot"))};
    if (around.has_station) {
        around.station_position = rounded(from.station_position, "station_position");
        around.station_nose = rounded(from.station_nose, "station_nose");
        around.station_roof = rounded(from.station_roof, "station_roof");
    }
    return around;
}

Keys checked_keys(std::int32_t bits) {
    const Keys keys = Keys::from_bits(bits);
    const Path root;
    if (keys.bits() != bits) refuse(Path(root, "keys"), "is not a sum of DOCKIT_KEY_ bits", bits);
    return keys;
}

}  // namespace dockit::c
