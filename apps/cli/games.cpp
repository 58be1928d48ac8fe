#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <type_traits>

#include "dockit/rules.hpp"
#include "subcommands.hpp"
#include "text/table.hpp"
#include "text/tuning.hpp"

namespace dockit::cli {
namespace {

template <class T>
std::string shown(T value) {
    if constexpr (std::is_enum_v<T>) {
        return std::string(name(value));
    } else if constexpr (std::is_same_v<T, bool>) {
        return value ? "yes" : "no";
    } else {
        return std::to_string(value);
    }
}

/// A row for each value that the rule takes, with the games that have it. The default game's value comes first.
template <class T>
void add_rule(Table& table, const std::string& rule, T Rules::*member, const std::string& meaning) {
    std::vector<std::string> seen{shown(default_game().*member)};
    table.push_back({rule, seen.front(), meaning});
    for (const Rules& rules : games()) {
        const std::string value = shown(rules.*member);
        if (std::ranges::find(seen, value) != seen.end()) continue;
        seen.push_back(value);
        std::vector<std::string_view> sharing;
        for (const Rules& other : games()) {
            if (other.*member == rules.*member) sharing.push_back(other.name);
        }
        table.push_back({"", value, fmt::format("  but this in {}", fmt::join(sharing, ", "))});
    }
}

Table rules_table() {
    Table table{{"rule", "value", "meaning"}};
    const auto add = [&](const char* rule, auto member, const char* meaning) {
        add_rule(table, rule, member, meaning);
    };
    add("computer", &Rules::computer, "what the docking computer does");
    add("far_from_station", &Rules::far_from_station, "from here out a pilot heads for the planet");
    add("min_approach", &Rules::min_approach, "the approach cone's cosine, in 36ths");
    add("min_refine_range", &Rules::min_refine_range, "in 512s: from here out, facing is not needed");
    add("turns_away", &Rules::turns_away, "from the station, when too close");
    add("flips_over", &Rules::flips_over, "it pitches hard at a target behind");
    add("direction_shift", &Rules::direction_shift, "10 keeps clear of the lost bit");
    add("tests_station_bearing", &Rules::tests_station_bearing, "docking tests it, not the planet's");
    add("min_bearing", &Rules::min_bearing, "that bearing's z, in 96ths");
    add("autopilot_always_docks", &Rules::autopilot_always_docks, "any contact under autopilot docks");
    add("zone_shape", &Rules::zone_shape, "the safe zone's shape");
    add("zone_reach", &Rules::zone_reach, "a cube's half-width, or a ball's radius");
    add("zone_needs_planet_near", &Rules::zone_needs_planet_near, "its centre within 65,536 on each axis");
    add("tests_altitude_twice", &Rules::tests_altitude_twice, "in every 32 ticks");
    add("input", &Rules::input, "how steering keys combine");
    add("commands", &Rules::commands, "how dock, cancel and jump combine");
    add("roll_step", &Rules::roll_step, "how far a key moves the stick in a tick");
    add("pitch_step", &Rules::pitch_step, "likewise");
    add("roll_damping", &Rules::roll_damping, "how far the stick falls back in a tick");
    add("pitch_damping", &Rules::pitch_damping, "likewise");
    add("lowest_stick", &Rules::lowest_stick, "the stick runs from here to 255");
    add("speed_step", &Rules::speed_step, "how far a key changes the speed");
    add("gentle_roll_leaks", &Rules::gentle_roll_leaks, "into the pitch rate");
    add("jump", &Rules::jump, "the in-system jump");
    add("room_for_ships", &Rules::room_for_ships, "besides the planet and the station");
    add("ship_step", &Rules::ship_step, "how a ship's nose is multiplied by its speed");
    add("station_moves_last", &Rules::station_moves_last, "after the ships");
    return table;
}

}  // namespace

int run_games(Command& command) {
    command.examples({{"dockit games", "Print the rules table"}});
    command.parse();

    Table titles{{"game", "version"}};
    for (const Rules& rules : games()) titles.push_back({std::string(rules.name), std::string(rules.title)});
    fmt::print("{}\n{}\nThe docking computer's constants, which --set changes\n{}", in_columns(titles, "<<"),
               in_columns(rules_table(), "<<<"), text::constants_table(default_game()));
    return exit_ok;
}

}  // namespace dockit::cli
