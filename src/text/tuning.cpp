#include "text/tuning.hpp"

#include <fmt/format.h>

#include "classic/geometry.hpp"
#include "text/table.hpp"
#include "text/words.hpp"

namespace dockit::text {

std::string in_words(Setting setting) {
    const auto [constant, value] = setting;
    const auto is = [field = constant->field](int Rules::*other) { return field == other; };
    const auto degrees = [](double angle) { return fmt::format("{:.1f}°", angle); };

    if (constant->is_switch()) return value == 0 ? "off" : "on";
    if (is(&Rules::docking_point)) return grouped(value * short_unit) + " units";
    if (is(&Rules::min_refine_range)) return grouped(value * 512) + " units";
    if (is(&Rules::full_roll_stick)) return fmt::format("{} from the centre", stick_centre - value);
    // These two are sines, and the other angles are cosines.
    if (is(&Rules::sights)) return degrees(90 - geometry::acos_degrees(1.0 * value / short_unit));
    if (is(&Rules::dead_zone)) return degrees(90 - geometry::acos_degrees(1.0 * value / dot_unit));
    if (constant->unit == "36ths")
        return value > dot_unit ? "never" : degrees(geometry::acos_degrees(1.0 * value / dot_unit));
    return value == 1 ? "1 unit a tick" : fmt::format("{} {}", value, constant->unit);
}

std::string listed(const Tuning& tuning, std::string_view between, std::string_view before) {
    std::string list;
    for (const auto [constant, value] : tuning)
        list += fmt::format("{}{}{}={}", list.empty() ? "" : between, before, constant->name, value);
    return list;
}

std::string constants_table(const Rules& game) {
    Table table{{"constant", std::string(game.name), "range", "unit", "routine", "meaning"}};
    for (const Constant& c : constants()) {
        table.push_back({std::string(c.name), std::to_string(game.*c.field),
                         fmt::format("{}..{}{}", c.low, c.high, c.step == 2 ? ", even" : ""), std::string(c.unit),
                         std::string(c.ours() ? "(ours)" : c.routine), std::string(c.meaning)});
    }
    return in_columns(table, "<><<<<");
}

std::string pokes_text(const Rules& game, const Tuning& tuning) {
    const std::vector<Poke> bytes = pokes(game, tuning);
    if (bytes.empty()) return "No bytes need to change.\n";
    std::string text = fmt::format("Poke {} (hexadecimal) into the flight program, after each launch\n",
                                   counted(static_cast<int>(bytes.size()), "byte"));
    for (const auto [address, byte] : bytes) text += fmt::format("  {:04X} {:02X}\n", address, byte);
    if (tuning.get("brake_from") || tuning.get("well_behind"))
        text += "brake_from and well_behind also steer the game's fighting ships.\n";
    return text;
}

}  // namespace dockit::text
