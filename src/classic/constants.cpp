/// \file
/// The table of the docking computer's constants, their bytes in the disc version, and the best tunings that we know.

#include "classic/refusal.hpp"
#include "dockit/tuning.hpp"

namespace dockit {
namespace {

// clang-format off
constexpr auto all_constants = std::to_array<Constant>({
    {"min_approach", &Rules::min_approach, 0, 36, 1, "36ths",
     "The approach cone, as the cosine of its angle", "DOCKIT", {{0x2378}}},
    {"min_facing", &Rules::min_facing, 1, 36, 1, "36ths",
     "The ship counts as pointing at the station from this cosine up", "DOCKIT", {{0x237F}, 1, 128}},
    {"min_refine_range", &Rules::min_refine_range, 0, 255, 1, "512 units",
     "From this distance out, the player need not be pointing at the station", "DOCKIT", {{0x2385}}},
    {"sights", &Rules::sights, 1, 48, 1, "96ths",
     "The station counts as centred when it is less than this off the nose", "PH3", {{0x23CC, 0x23DB}, 2}},
    {"min_level", &Rules::min_level, 1, 36, 1, "36ths",
     "The slot counts as level from this cosine up", "PH32", {{0x23F3}, 2}},
    {"dead_zone", &Rules::dead_zone, 1, 12, 1, "36ths",
     "Steering ignores a smaller error; other ships also turn for this many ticks", "DOCKIT", {{0x2347}, 2}},
    {"well_ahead", &Rules::well_ahead, 0, 36, 1, "36ths",
     "Speed up when the target is this far ahead", "DOCKIT", {{0x234E}}},
    {"well_behind", &Rules::well_behind, 1, 36, 1, "36ths",
     "There is no dead zone when the target is this far behind", "TA151", {{0x2328}, 1, 128}},
    {"brake_from", &Rules::brake_from, 0, 37, 1, "36ths",
     "If not speeding up, brake when the target is this far ahead or behind", "TA9", {{0x2315}}},
    {"speed_cap", &Rules::speed_cap, 1, 40, 1, "units a tick",
     "The player's top speed, to which the faster key then adds a step", "DOKEY", {{0x44DE, 0x44E2}}},
    {"full_roll_stick", &Rules::full_roll_stick, 1, 127, 1, "stick position",
     "The roll while running in: 128 is none, and lower is faster", "DOKEY", {{0x4503}}},
    {"docking_point", &Rules::docking_point, 2, 64, 2, "96 units",
     "How far in front of the station's centre the docking point is", "DCS1"},
    {"crawl_speed", &Rules::crawl_speed, 1, 20, 1, "units a tick",
     "The speed while lining up, or waiting for the slot", "PH22"},
    {"direction_shift", &Rules::direction_shift, 9, 10, 1, "bits",
     "Bits dropped before a vector is normalised: 10 is free of the lost bit", "TAS2"},
    {"avoid_station", &Rules::avoid_station, 0, 1, 1, "off or on",
     "Go round the station when it is in the way (dockit's own rule: no release has it)", ""},
});
// clang-format on

}  // namespace

std::span<const Constant> constants() { return all_constants; }

std::span<const std::string_view> constant_names() {
    static const auto list = names_of(all_constants);
    return list;
}

std::optional<std::vector<Poke>> pokes_for(Setting setting) {
    const auto [constant, value] = setting;
    std::vector<Poke> bytes;
    if (value == default_game().*constant->field) return bytes;

    if (constant->field == &Rules::docking_point) {
        // The program has no number for this, only repeated sums. These two fit in the room that those take.
        if (value == 12) bytes.push_back({0x239E, 0x73});
        if (value == 12 || value == 24) bytes.insert(bytes.end(), {{0x23A0, 0x88}, {0x23A1, 0xD0}, {0x23A2, 0xFA}});
    }
    const auto& [addresses, times, plus] = constant->disc;
    for (const std::uint16_t address : addresses) {
        if (address != 0) bytes.push_back({address, static_cast<std::uint8_t>(times * value + plus)});
    }
    return bytes.empty() ? std::nullopt : std::optional(bytes);
}

std::vector<Poke> pokes(const Rules& game, const Tuning& tuning) {
    if (game != default_game()) refuse("", "pokes are known only for ", default_game().name, ", not for ", game.name);
    std::vector<Poke> all;
    for (const Setting setting : tuning) {
        const auto some = pokes_for(setting);
        if (!some) {
            const bool is_point = setting.constant->field == &Rules::docking_point;
            refuse("", setting.constant->name, "=", setting.value, " has no pokes, since it takes new code",
                   is_point ? "; only 12 and 24 fit in the program's own space" : "");
        }
        all.insert(all.end(), some->begin(), some->end());
    }
    std::sort(all.begin(), all.end(), [](Poke a, Poke b) { return a.address < b.address; });
    return all;
}

std::span<const Cure> cures() {
    static const std::vector<Cure> list = {
        {"three_bytes", "Three bytes: move the docking point out", {{"docking_point", 24}}},
        {"one_constant", "The best single constant", {{"docking_point", 22}}},
        {"four_constants",
         "The best four constants",
         {{"min_facing", 17}, {"speed_cap", 39}, {"docking_point", 20}, {"direction_shift", 10}}},
        {"all_pokes",
         "The best that pokes alone can do",
         {{"min_approach", 34},
          {"min_facing", 8},
          {"sights", 7},
          {"dead_zone", 9},
          {"well_ahead", 11},
          {"well_behind", 2},
          {"brake_from", 33},
          {"speed_cap", 40},
          {"docking_point", 24}}},
        {"all_constants",
         "The best of all the constants",
         {{"min_facing", 1},
          {"sights", 12},
          {"min_level", 34},
          {"dead_zone", 5},
          {"well_ahead", 12},
          {"well_behind", 20},
          {"brake_from", 21},
          {"speed_cap", 40},
          {"full_roll_stick", 62},
          {"docking_point", 26},
          {"crawl_speed", 4},
          {"direction_shift", 10}}},
        {"go_round",
         "All the constants, and a rule to go round the station",
         {{"min_approach", 34},
          {"min_facing", 19},
          {"sights", 3},
          {"well_ahead", 15},
          {"brake_from", 4},
          {"speed_cap", 40},
          {"full_roll_stick", 65},
          {"docking_point", 10},
          {"crawl_speed", 2},
          {"direction_shift", 10},
          {"avoid_station", 1}}},
    };
    return list;
}

}  // namespace dockit
