/// \file
/// The rules table: the only place that knows one version from another. A row lists what differs from the disc version.

#include "dockit/rules.hpp"

#include <algorithm>
#include <array>

namespace dockit {
namespace {

constexpr Rules disc = {.name = "disc", .title = "BBC Micro disc"};

/// The two smallest versions have the same tick.
constexpr Rules without_flown_docking(std::string_view name, std::string_view title) {
    return {.name = name,
            .title = title,
            .gentle_roll_leaks = false,
            .computer = Computer::docks_at_once,
            .tests_station_bearing = true,
            .min_bearing = 89,
            .room_for_ships = 0};
}

constexpr std::array table = {
    without_flown_docking("cassette", "BBC Micro cassette"),
    without_flown_docking("electron", "Acorn Electron"),
    disc,
    Rules{.name = "6502sp",
          .title = "6502 Second Processor",
          .min_bearing = 89,
          .room_for_ships = 18,
          .ship_step = ShipStep::fine_logarithms},
    Rules{.name = "master",
          .title = "BBC Master",
          .commands = Commands::dive_hides_dock,
          .min_bearing = 89,
          .ship_step = ShipStep::coarse_logarithms},
    Rules{.name = "c64",
          .title = "Commodore 64",
          .commands = Commands::climb_hides_dock,
          .roll_step = 14,
          .min_bearing = 89,
          .room_for_ships = 8,
          .ship_step = ShipStep::fine_logarithms},
    Rules{.name = "apple",
          .title = "Apple II",
          .input = Input::one_key,
          .roll_step = 20,
          .pitch_step = 20,
          .min_bearing = 89,
          .room_for_ships = 6,
          .ship_step = ShipStep::coarse_logarithms},
    Rules{.name = "nes",
          .title = "NES",
          .input = Input::pad,
          .commands = Commands::icons,
          .roll_step = 14,
          .roll_damping = 16,
          .pitch_damping = 12,
          .lowest_stick = 0,
          .speed_step = 4,
          .jump = Jump::hops,
          .computer = Computer::flies_in_zone,
          .flips_over = true,
          .direction_shift = 10,
          .min_bearing = 89,
          .autopilot_always_docks = true,
          .zone_shape = ZoneShape::rough_balls,
          .zone_reach = 100 * 512,
          .tests_altitude_twice = true,
          .room_for_ships = 6,
          .ship_step = ShipStep::fine_logarithms,
          .station_moves_last = true},
    Rules{.name = "article",
          .title = "As the articles describe it",
          .far_from_station = 49'152 + 1,
          .min_approach = 13,  // 36 · cos 69°
          .min_refine_range = 3,
          .turns_away = true,
          .zone_reach = 49'152 + 1,
          .zone_needs_planet_near = false},
};

}  // namespace

std::span<const Rules> games() { return table; }

const Rules* find_game(std::string_view name) {
    const auto game =
        std::find_if(table.begin(), table.end(), [name](const Rules& row) { return spells(name, row.name); });
    return game == table.end() ? nullptr : &*game;
}

const Rules& default_game() { return *find_game(disc.name); }

}  // namespace dockit
