// The library's names, and flying with no cockpit.
#include "dockit/format.hpp"
#include "skin.hpp"

namespace dockit::web {
namespace {

void add_choice(val& choices, std::string_view name, std::string_view summary) {
    val choice = val::object();
    choice.set("name", std::string(name));
    choice.set("summary", std::string(summary));
    choices.call<void>("push", choice);
}

val scenario_choices() {
    val choices = val::array();
    for (const BuiltIn& built_in : built_ins()) add_choice(choices, built_in.name, built_in.summary);
    return choices;
}

val game_choices() {
    val choices = val::array();
    for (const Rules& game : games()) add_choice(choices, game.name, game.title);
    return choices;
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
    emscripten::function("fly", &fly_all);
}

}  // namespace dockit::web
