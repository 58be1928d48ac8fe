/// \file
/// The fields of a state, listed once for reading, writing, validating and comparing.
#pragma once

#include <string>
#include <tuple>

#include "dockit/state.hpp"

namespace dockit {

/// The range of a number, or of each component of a vector.
struct Bounds {
    int low = 0;
    int high = 0;
};

constexpr Bounds either_sign(int magnitude) { return {-magnitude, magnitude}; }

template <class Owner, class Member>
struct Field {
    std::string_view name;
    Member Owner::*member;
    Bounds bounds;
};

template <class Owner, class Member>
constexpr Field<Owner, Member> field(std::string_view name, Member Owner::*member, Bounds bounds = {}) {
    return {name, member, bounds};
}

constexpr auto body_fields(int max_coordinate) {
    return std::tuple(field("position", &Body::position, either_sign(max_coordinate)),
                      field("nose", &Body::nose, either_sign(max_axis_magnitude)),
                      field("roof", &Body::roof, either_sign(max_axis_magnitude)),
                      field("side", &Body::side, either_sign(max_axis_magnitude)),
                      field("roll", &Body::roll, either_sign(endless_turn)),
                      field("pitch", &Body::pitch, either_sign(endless_turn)));
}

inline constexpr int max_byte = 255;

template <class T>
inline constexpr std::tuple<> fields{};

template <>
inline constexpr auto fields<Body> = body_fields(max_planet_magnitude);

template <>
inline constexpr auto fields<Station> = std::tuple_cat(body_fields(removal_distance - 1),
                                                       std::tuple(field("hostile", &Station::hostile)));

template <>
inline constexpr auto fields<Ship> =
    std::tuple_cat(body_fields(removal_distance - 1),
                   std::tuple(field("speed", &Ship::speed, {0, max_ship_speed}),
                              field("acceleration", &Ship::acceleration, either_sign(max_ship_speed)),
                              field("top_speed", &Ship::top_speed, {0, max_ship_speed})));

template <>
inline constexpr auto fields<Player> = std::tuple(field("speed", &Player::speed, {1, max_player_speed}),
                                                  field("roll", &Player::roll, {0, max_byte}),
                                                  field("pitch", &Player::pitch, {0, max_byte}),
                                                  field("autopilot", &Player::autopilot),
                                                  field("fore_shield", &Player::fore_shield, {0, full_charge}),
                                                  field("aft_shield", &Player::aft_shield, {0, full_charge}),
                                                  field("energy", &Player::energy, {1, full_charge}));

template <>
inline constexpr auto fields<State> = std::tuple(field("counter", &State::counter, {0, max_byte}),
                                                 field("player", &State::player), field("planet", &State::planet),
                                                 field("station", &State::station), field("ships", &State::ships));

using Ships = decltype(State::ships);

template <class T>
concept HasFields = std::tuple_size_v<decltype(fields<T>)>
!= 0;

template <HasFields T, class Visit>
void each_field(Visit visit) {
    std::apply([&](const auto&... field) { (visit(field), ...); }, fields<T>);
}

template <HasFields T>
inline constexpr auto field_names = std::apply([](const auto&... field) { return std::array{field.name...}; },
                                               fields<T>);

inline std::array<Signed, 3> components(const Vector& v) { return {v.x, v.y, v.z}; }

/// The way to a field, such as ships[2].speed. It is a chain on the stack, and costs nothing until it is spelled.
class Path {
public:
    Path() = default;
    Path(const Path& parent, std::string_view name) : parent_(&parent), name_(name) {}
    Path(const Path& parent, std::size_t index) : parent_(&parent), index_(index) {}

    [[nodiscard]] std::string text() const {
        if (parent_ == nullptr) return {};
        const std::string above = parent_->text();
        if (name_.empty()) return above + "[" + std::to_string(index_) + "]";
        return above + (above.empty() ? "" : ".") + std::string(name_);
    }

private:
    const Path* parent_ = nullptr;
    std::string_view name_;
    std::size_t index_ = 0;
};

}  // namespace dockit
