#include <cmath>

#include "classic/fields.hpp"
#include "format/read.hpp"
#include "scenario/starts.hpp"

namespace dockit::format {
namespace {

using geometry::real;
using geometry::Vec;

class Overlay {
public:
    Changes changes;

    template <HasFields T>
    void put(const Value& value, T& object, Bounds /*unused*/, const Path& path) {
        const auto values = value.fields(field_names<T>);
        std::size_t next = 0;
        each_field<T>([&](const auto& field) {
            const Value& given = values[next++];
            if (given.given() || given.is(Kind::null))
                put_given(given, object.*field.member, field.bounds, Path(path, field.name));
        });
        if constexpr (std::is_base_of_v<Body, T>) complete_axes(value, object);
    }

private:
    template <class T>
    void put_given(const Value& value, T& target, Bounds bounds, const Path& path) {
        if (value.given()) put(value, target, bounds, path);
    }

    void put_given(const Value& value, std::optional<Station>& station, Bounds bounds, const Path& path) {
        if (!value.given()) return station.reset();
        if (station) return put(value, *station, bounds, path);
        put_new(value, station.emplace(station_at({}, {0, 0, -1}, {1, 0, 0})), path);
    }

    /// For a body that the game's state lacks. There is nothing to compare it with, or to take its missing fields from.
    template <class T>
    void put_new(const Value& value, T& body, const Path& path) {
        for (const std::string_view needed : {"position", "nose", "roof"}) {
            if (!value[needed].given()) value[needed].fail("this field is needed where a body first appears");
        }
        Overlay().put(value, body, {}, path);
    }

    void put(const Value& value, Ships& ships, Bounds bounds, const Path& path) {
        if (value.size() > max_ships) value.fail("no game has room for so many ships");
        const bool are_the_same = value.size() == ships.size();
        if (!are_the_same) ships.clear();
        std::size_t next = 0;
        value.each_item([&](const Value& item) {
            const Path ship(path, next);
            if (!are_the_same) ships.push_back({body_at({}, {0, 0, 1}, {0, 1, 0}), 0, 0, max_ship_speed});
            are_the_same ? put(item, ships[next], bounds, ship) : put_new(item, ships[next], ship);
            ++next;
        });
    }

    static double within(double number, Bounds bounds) { return std::clamp<double>(number, bounds.low, bounds.high); }

    void put(const Value& value, int& number, Bounds bounds, const Path& path) {
        changes.emplace_back(path.text(), std::abs(value.number() - number));
        number = static_cast<int>(std::lround(within(value.number(), bounds)));
    }

    void put(const Value& value, Signed& number, Bounds bounds, const Path& path) {
        int whole = number.value();
        put(value, whole, bounds, path);
        if (whole != number.value()) number = whole;
    }

    void put(const Value& value, bool& flag, Bounds /*unused*/, const Path& path) {
        const bool given = value.is(Kind::number) ? value.number() != 0 : value.boolean();
        changes.emplace_back(path.text(), given == flag ? 0 : 1);
        flag = given;
    }

    static Vec vector_from(const Value& value) {
        if (value.is(Kind::object)) return {value["x"].number(), value["y"].number(), value["z"].number()};
        if (value.size() != 3) value.fail("expected 3 numbers, [x, y, z]");
        std::array<double, 3> parts{};
        std::size_t next = 0;
        value.each_item([&](const Value& item) { parts[next++] = item.number(); });
        return {parts[0], parts[1], parts[2]};
    }

    void put(const Value& value, Vector& vector, Bounds bounds, const Path& path) {
        Vec given = vector_from(value);
        const bool is_axis_of_length_one = bounds.high == max_axis_magnitude && length(given) < 2;
        if (is_axis_of_length_one) given = axis_unit * given;
        changes.emplace_back(path.text(), distance(given, real(vector)));
        vector = geometry::rounded({within(given.x, bounds), within(given.y, bounds), within(given.z, bounds)});
    }

    /// Axes that are left out are made square to those that are given.
    static void complete_axes(const Value& value, Body& body) {
        if (!value["nose"].given() || value["side"].given()) return;
        const Vec nose = unit(real(body.nose));
        const Vec side = unit(cross(real(body.roof), nose));
        if (!value["roof"].given()) body.roof = geometry::rounded(axis_unit * cross(nose, side));
        body.side = geometry::rounded(axis_unit * (dot(side, real(body.side)) < 0 ? -side : side));
    }
};

}  // namespace

Changes overlay(const Value& value, State& state) {
    Overlay overlay;
    overlay.put(value, state, {}, {});
    if (state.station && !value["planet"].given()) {
        const Vec planet = real(state.station->position) + orbit_radius * unit(real(state.station->nose));
        state.planet.position = geometry::rounded(planet);
    }
    return std::move(overlay.changes);
}

State rough_start(const Value& value) {
    if (!value["station"].given() && !(value["planet"].given() && value["planet"]["position"].given()))
        value.fail("a start needs a station, or the planet's position");
    State state = {.player = {.autopilot = true}, .planet = arrival_planet({})};
    overlay(value, state);
    return state;
}

}  // namespace dockit::format
