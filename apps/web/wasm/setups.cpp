#include "setups.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "dockit/format.hpp"
#include "dockit/memory_dump.hpp"
#include "text/words.hpp"

namespace dockit::web {
namespace {

constexpr const char* link_label = "the link";

/// No built-in scenario's name has a colon, and the number tells two files of one name apart.
std::string new_id(std::string_view label) {
    static int count = 0;
    return fmt::format("{}:{}", ++count, label);
}

std::unique_ptr<Source> source_of(std::string_view bytes, const std::string& name) {
    return Source::unpacked(Source::from_text(bytes, name));
}

Setup scenario_setup(std::string bytes, const std::string& name) {
    const auto make = [shared = std::make_shared<std::string>(std::move(bytes)), name](const Overrides& changes) {
        const Scenario scenario = ScenarioReader(source_of(*shared, name)).only(changes);
        const bool is_off = changes.pilot == Pilot::classic && pilot_of(scenario) != Pilot::classic;
        return is_off ? flown_by(scenario, Pilot::classic) : scenario;
    };
    return {new_id(name), make, {}};
}

/// A memory dump has runs of zero bytes, and text in any encoding never has four in a row.
bool is_dump(std::string_view bytes) try {
    return source_of(bytes, {})->read().find(std::string(4, '\0')) != std::string_view::npos;
} catch (const InputError&) {
    return false;  // The scenario reader says what is wrong with it.
}

DumpImporter imported(std::string_view bytes, const std::string& name, const Rules& game) {
    const auto as = [&](const Rules* version) {
        DumpImporter dump(version);
        dump.add(source_of(bytes, name));
        return dump;
    };
    try {
        return as(nullptr);
    } catch (const InputError&) {
        return as(&game);
    }
}

Setup with_settings_of(const Scenario& like, Setup setup) {
    setup.changes = changes_for(setup, like.game, pilot_of(like), tuning_of(like));
    return setup;
}

}  // namespace

std::string origin_label(const Setup& setup) {
    const std::size_t colon = setup.id.find(':');
    return colon == std::string::npos ? "" : setup.id.substr(colon + 1);
}

OpenedFile file_setup(std::string bytes, const std::string& name, const Rules& game) {
    if (!is_dump(bytes)) return {scenario_setup(std::move(bytes), name), {}};
    const DumpImporter dump = imported(bytes, name, game);
    const Setup setup = scenario_setup(dump.text(), name);
    return {setup, fmt::format("Read as a memory dump of the game {}. {}", setup.make({}).game->name,
                               fmt::join(dump.notes(), " "))};
}

Setup link_setup(std::string bytes) {
    Setup link = scenario_setup(std::move(bytes), link_label);
    const Scenario scenario = link.make({});
    try {
        Setup built_in = with_settings_of(scenario, cockpit::built_in_setup(scenario.name, {}));
        if (built_in.make(built_in.changes) == scenario) return built_in;
    } catch (const std::invalid_argument&) {
        // No built-in scenario has that name and suits that game.
    }
    return link;
}

Setup map_setup(const Choice& start, const Scenario& like) {
    const auto make = [start](const Overrides& changes) {
        Scenario scenario = start.scenario(changes);
        const Origin origin = origin_of(scenario.start);
        scenario.name = fmt::format("{:.0f}° off the axis, {} away", origin.angle, text::grouped(origin.distance));
        return scenario;
    };
    return with_settings_of(like, {new_id("the map"), make, {}});
}

Overrides changes_for(const Setup& setup, const Rules* game, std::optional<Pilot> pilot,
                      const std::optional<Tuning>& tuning) {
    const Scenario own = setup.make({});
    Overrides changes = setup.changes;
    if (game != nullptr) changes.game = game == own.game ? nullptr : game;
    if (pilot) changes.pilot = pilot == pilot_of(own) ? std::nullopt : pilot;
    if (tuning) {
        const Rules& flown = changes.game != nullptr ? *changes.game : *own.game;
        changes.tuning = Tuning::between(tuning_of(own).applied_to(flown), tuning->applied_to(flown));
    }
    return changes;
}

Overrides changes_to_keep(const cockpit::Session& session) {
    if (origin_label(session.setup()) != link_label) return session.setup().changes;
    const Scenario& linked = session.opened();
    const std::string_view own = find_built_in(linked.name) != nullptr ? linked.name : built_ins().front().name;
    return with_settings_of(linked, cockpit::built_in_setup(own)).changes;
}

Pilot pilot_of(const Scenario& scenario) {
    const auto docks = [](const KeyPress& press) { return press.key == Key::dock; };
    const bool ever_on =
        scenario.start.player.autopilot || std::any_of(scenario.keys.begin(), scenario.keys.end(), docks);
    return scenario.pilot == Pilot::classic && !ever_on ? Pilot::manual : scenario.pilot;
}

Tuning tuning_of(const Scenario& scenario) { return Tuning::between(*scenario.game, scenario.rules()); }

}  // namespace dockit::web
