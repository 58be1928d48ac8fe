/// \file
/// The game's state: a plain value that can be copied, compared and stored.
///
/// The player sits at the origin and looks along +z, with +x to the right and +y up. Everything else moves.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "dockit/fixed_list.hpp"

namespace dockit {

/// A sign and a magnitude, as the game keeps its numbers. −0 is a value of its own, and it changes flights.
class Signed {
public:
    constexpr Signed() = default;
    /// An ordinary number. Zero gives +0; write `-Signed(0)` for −0.
    constexpr Signed(std::int32_t value) : bits_(value < 0 ? value - 1 : value) {}

    static constexpr Signed from_parts(bool minus, std::int32_t magnitude) {
        return from_bits(minus ? ~magnitude : magnitude);
    }
    static constexpr Signed from_bits(std::int32_t bits) {
        Signed number;
        number.bits_ = bits;
        return number;
    }

    [[nodiscard]] constexpr bool minus() const { return bits_ < 0; }
    [[nodiscard]] constexpr std::int32_t magnitude() const { return minus() ? ~bits_ : bits_; }
    /// The ordinary number, in which both zeros are 0.
    [[nodiscard]] constexpr std::int32_t value() const { return minus() ? bits_ + 1 : bits_; }
    /// The same in floating point, which has a −0 too.
    [[nodiscard]] constexpr double real() const { return (minus() ? -1.0 : 1.0) * magnitude(); }
    /// The magnitude, with all its bits inverted if the sign is minus. So −0 is −1.
    [[nodiscard]] constexpr std::int32_t bits() const { return bits_; }

    constexpr Signed operator-() const { return from_bits(~bits_); }
    constexpr bool operator==(const Signed&) const = default;

private:
    std::int32_t bits_ = 0;
};

struct Vector {
    Signed x, y, z;
    constexpr bool operator==(const Vector&) const = default;
};

/// A vector's ordinary values, for geometry that need not be exact.
constexpr std::array<double, 3> values(const Vector& v) {
    return {1.0 * v.x.value(), 1.0 * v.y.value(), 1.0 * v.z.value()};
}

inline constexpr int axis_unit = 24'576;            ///< The length of a nose, roof or side.
inline constexpr int short_unit = axis_unit / 256;  ///< The length of a short vector: an axis's top bytes.
inline constexpr int dot_unit = 36;                 ///< The dot product of parallel short vectors: 96 · 96 / 256.
inline constexpr int planet_radius = 24'576;
inline constexpr int orbit_radius = 2 * planet_radius;  ///< From the planet's centre to the orbit point.
inline constexpr int station_half_width = 160;   ///< From the station's centre to each square face, the slot's too.
inline constexpr int station_radius = 226;       ///< From its centre to each corner.
inline constexpr int slot_half_length = 30;      ///< Along the station's roof.
inline constexpr int slot_half_width = 10;       ///< Along its side.
inline constexpr int station_contact = 128;      ///< Contact: all three of the station's magnitudes are under this.
inline constexpr int ship_contact = 64;          ///< The same for a ship.
inline constexpr int removal_distance = 57'600;  ///< The station or a ship goes when a magnitude reaches this.
inline constexpr int planet_near_distance = 1 << 16;   ///< The planet is near while its magnitudes are under this.
inline constexpr int ticks_between_tests = 32;         ///< Of the safe zone, and of the altitude.
inline constexpr double radians_per_rate = 1.0 / 256;  ///< The unit of the player's rates of turn.
inline constexpr int max_axis_magnitude = (1 << 15) - 1;
inline constexpr int max_planet_magnitude = (1 << 23) - 1;
inline constexpr int endless_turn = 127;  ///< A turn counter of this magnitude never runs down.
inline constexpr int stick_centre = 128;
inline constexpr int max_player_speed = 40;
inline constexpr int max_ship_speed = 63;
inline constexpr int full_charge = 255;           ///< Of a shield, or of the energy.
inline constexpr int max_ships = 18;              ///< In the roomiest game; see Rules::room_for_ships.
inline constexpr double ticks_per_second = 13.6;  ///< A BBC Micro's average while docking.

struct Body {
    Vector position;
    Vector nose, roof, side;  ///< Its forward, up and right.
    Signed roll, pitch;       ///< Turn counters, −127 to 127: the ticks left to turn by 1/16 radian.
    constexpr bool operator==(const Body&) const = default;
};

/// The slot faces along the nose, and its long side lies along the roof.
struct Station : Body {
    bool hostile = false;
    constexpr bool operator==(const Station&) const = default;
};

struct Ship : Body {
    int speed = 0;         ///< 0 to 63. A ship covers 1.5 units a tick for each unit of speed.
    int acceleration = 0;  ///< −63 to 63, applied once.
    int top_speed = 0;     ///< 0 to 63.
    constexpr bool operator==(const Ship&) const = default;
};

struct Player {
    int speed = 1;             ///< 1 to 40 units a tick.
    int roll = stick_centre;   ///< The stick, from Rules::lowest_stick to 255.
    int pitch = stick_centre;  ///< Likewise.
    bool autopilot = false;    ///< The game's own docking computer is on.
    int fore_shield = full_charge;
    int aft_shield = full_charge;
    int energy = full_charge;  ///< 1 to 255.
    constexpr bool operator==(const Player&) const = default;
};

struct State {
    int counter = 0;  ///< The main loop's counter, 0 to 255. It counts down.
    Player player = {};
    Body planet = {};
    std::optional<Station> station = {};  ///< The safe zone is nothing more than the station's being there.
    FixedList<Ship, max_ships> ships = {};
    constexpr bool operator==(const State&) const = default;
};

}  // namespace dockit
