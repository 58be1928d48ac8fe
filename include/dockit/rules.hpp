/// \file
/// What differs between the versions of Elite. Each version is one row of Rules; the defaults are the disc version's.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "dockit/names.hpp"

namespace dockit {

enum class Input : std::uint8_t {
    keyboard,  ///< Every steering key that is held counts.
    one_key,   ///< Only one key exists on a tick.
    pad,       ///< The throttle takes the pad over, a held stick is not damped, and rates are linear in the stick.
};
template <>
inline constexpr auto names<Input> = std::to_array<std::string_view>({"keyboard", "one_key", "pad"});

enum class Commands : std::uint8_t {
    first_held,        ///< The first of cancel, climb, jump, dive and dock hides the rest.
    dive_hides_dock,   ///< All count, but dock not while the player dives.
    climb_hides_dock,  ///< All count, but dock not while the player climbs and the computer does not.
    icons,             ///< The docking icon toggles the autopilot, and hides the jump icon.
};
template <>
inline constexpr auto names<Commands> = std::to_array<std::string_view>({"first_held", "dive_hides_dock",
                                                                         "climb_hides_dock", "icons"});

/// What the docking computer is.
enum class Computer : std::uint8_t {
    flies_anywhere,  ///< Outside the safe zone it heads for the planet.
    flies_in_zone,   ///< Outside the safe zone it switches off.
    docks_at_once,   ///< There is no flown approach: inside the safe zone, the key simply docks.
};
template <>
inline constexpr auto names<Computer> = std::to_array<std::string_view>({"flies_anywhere", "flies_in_zone",
                                                                         "docks_at_once"});

enum class ZoneShape : std::uint8_t {
    cube,         ///< About the orbit point.
    rough_balls,  ///< About either of two orbit points, a quarter of an orbit apart.
};
template <>
inline constexpr auto names<ZoneShape> = std::to_array<std::string_view>({"cube", "rough_balls"});

enum class Jump : std::uint8_t {
    leap,  ///< One leap, only in empty space.
    hops,  ///< Up to four hops, even in the safe zone. Under autopilot it docks.
};
template <>
inline constexpr auto names<Jump> = std::to_array<std::string_view>({"leap", "hops"});

/// How a ship's nose is multiplied by its speed.
enum class ShipStep : std::uint8_t { exact, fine_logarithms, coarse_logarithms };
template <>
inline constexpr auto names<ShipStep> = std::to_array<std::string_view>({"exact", "fine_logarithms",
                                                                         "coarse_logarithms"});

/// When a ship that has lined up may dock. In the original this hangs on a byte that the drawing code leaves behind.
enum class NpcDocking : std::uint8_t {
    at_slot,       ///< Within 256 of the station's centre on each axis.
    when_aligned,  ///< At any distance.
    never,
};
template <>
inline constexpr auto names<NpcDocking> = std::to_array<std::string_view>({"at_slot", "when_aligned", "never"});

struct Rules {
    std::string_view name = {};   ///< As files and the command spell it.
    std::string_view title = {};  ///< The machine and release.

    // Controls
    Input input = Input::keyboard;
    Commands commands = Commands::first_held;
    int roll_step = 7;  ///< How far a key moves the stick on a tick. On a pad, the autopilot's extra movement.
    int pitch_step = 14;
    int roll_damping = 2;  ///< How far the stick falls back on a tick.
    int pitch_damping = 1;
    int lowest_stick = 1;
    int speed_step = 1;
    bool gentle_roll_leaks = true;  ///< Into the pitch rate. A hard roll always does.
    Jump jump = Jump::leap;

    // The docking computer
    Computer computer = Computer::flies_anywhere;
    int far_from_station = 65'536;  ///< From this far on any axis, a pilot heads for the planet.
    int min_approach = 35;          ///< The approach cone, as its cosine in 36ths.
    int min_refine_range = 157;     ///< In 512s. From here out, a player in the cone need not be facing the station.
    bool turns_away = false;        ///< A pilot in the cone but not on final turns from the station, not to it.
    bool flips_over = false;        ///< It pitches hard at a target behind, and brakes by chance.

    // The docking computer's other constants. tuning.hpp gives each one's range, unit and meaning.
    int direction_shift = 9;
    int min_facing = 34;
    int sights = 6;
    int min_level = 33;
    int dead_zone = 3;
    int well_ahead = 29;
    int well_behind = 24;
    int brake_from = 18;
    int speed_cap = 22;
    int full_roll_stick = 64;
    int docking_point = 8;
    int crawl_speed = 1;
    int avoid_station = 0;  ///< 1 turns on dockit's own rule, which no release has.

    // The docking test
    bool tests_station_bearing = false;  ///< The station must be ahead. Otherwise the planet's bearing is tested.
    int min_bearing = 86;                ///< That bearing's z, in 96ths.
    bool autopilot_always_docks = false;

    // The safe zone and the planet
    ZoneShape zone_shape = ZoneShape::cube;
    int zone_reach = 49'408;             ///< The cube's half-width, or a ball's radius, in units.
    bool zone_needs_planet_near = true;  ///< The planet's centre must be under 65,536 away on each axis.
    bool tests_altitude_twice = false;   ///< In every 32 ticks, not once.

    // Traffic
    int room_for_ships = 10;
    ShipStep ship_step = ShipStep::exact;
    bool station_moves_last = false;  ///< After the ships, not before.
    NpcDocking npc_docking = NpcDocking::at_slot;

    bool operator==(const Rules&) const = default;
};

/// The eight 6502 versions, then `article`: the system as Mark Moxon's articles describe it.
std::span<const Rules> games();

/// The game with this name, in any letter case, or null.
const Rules* find_game(std::string_view name);

/// The BBC Micro disc version.
const Rules& default_game();

}  // namespace dockit
