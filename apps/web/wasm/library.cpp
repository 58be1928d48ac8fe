// The library's lists, and flying with no cockpit.
#include "cockpit/tour.hpp"
#include "dockit/format.hpp"
#include "skin.hpp"
#include "text/tuning.hpp"
#include "text/words.hpp"

namespace dockit::web {
namespace {

val choice(std::string_view name, std::string_view summary) {
    return object({{"name", string(name)}, {"summary", string(summary)}});
}

val scenario_choices() {
    return array(built_ins(), [](const BuiltIn& built_in) { return choice(built_in.name, built_in.summary); });
}

val game_choices() {
    return array(games(), [](const Rules& game) { return choice(game.name, game.title); });
}

val pilot_choices() {
    return array(names<Pilot>, [](std::string_view pilot) {
        return choice(pilot, text::pilot_words(choose<Pilot>(pilot, "pilot")));
    });
}

val tour_stops() {
    return array(cockpit::tour(), [](const cockpit::Stop& stop) {
        return object({{"name", string(stop.name)}, {"title", string(stop.title)}, {"text", string(stop.text)}});
    });
}

val constant_table() {
    return array(constants(), [](const Constant& constant) {
        return object({{"name", string(constant.name)},
                       {"low", val(constant.low)},
                       {"high", val(constant.high)},
                       {"step", val(constant.step)},
                       {"meaning", string(constant.meaning)}});
    });
}

val presets() {
    return array(cures(), [](const Cure& cure) {
        val preset = choice(cure.name, cure.summary);
        preset.set("tuning", to_object(cure.tuning));
        return preset;
    });
}

val own_values(const std::string& game) {
    const Rules* rules = or_error([&] { return &choose_game(game); });
    val values = val::object();
    for (const Constant& constant : constants()) values.set(string(constant.name), rules->*constant.field);
    return values;
}

std::string value_in_words(const std::string& constant, int value) {
    return or_error([&] { return text::in_words(Setting{&choose_constant(constant), value}); });
}

/// As `dockit fly --json` does.
std::string fly_all(const std::string& text) {
    return or_error([&] {
        std::string results;
        for (ScenarioReader reader(Source::from_text(text)); reader.next();) {
            const Scenario scenario = reader.scenario();
            results += to_json(fly(scenario), scenario.name) + '\n';
        }
        return results;
    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(library) {
    emscripten::function("scenarios", &scenario_choices);
    emscripten::function("games", &game_choices);
    emscripten::function("pilots", &pilot_choices);
    emscripten::function("tour", &tour_stops);
    emscripten::function("constants", &constant_table);
    emscripten::function("presets", &presets);
    emscripten::function("ownValues", &own_values);
    emscripten::function("inWords", &value_in_words);
    emscripten::function("fly", &fly_all);
}

}  // namespace dockit::web
