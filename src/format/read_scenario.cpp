#include <fmt/format.h>

#include "format/read.hpp"
#include "scenario/starts.hpp"

namespace dockit::format {
namespace {

/// Tested before anything else, since a later version may have fields that this one does not know.
void check_version(const Value& version) {
    if (version.given() && (version.whole() < 1 || version.whole() > format_version)) {
        version.fail(fmt::format("this dockit reads versions 1 to {}, not {}", format_version, version.whole()));
    }
}

KeyPress key_press(const Value& value) {
    const auto [key, from, to, when] = value.fields(known("key", "from", "to", "when"));
    KeyPress press{.key = key.choice<Key>("key")};
    if (when.given()) {
        if (from.given() || to.given()) when.fail("give `when`, or `from` and `to`, but not both");
        when.blaming([text = when.string()] { return choose(text, known("in_zone"), "moment"); });
        press.when_in_zone = true;
    } else {
        press.from = from.whole();
        press.to = to.whole();
    }
    return press;
}

Handover handover(const Value& value) {
    const auto [tick, pilot] = value.fields(known("tick", "pilot"));
    return {tick.whole(), pilot.choice<Pilot>("pilot")};
}

Tuning tuning_from(const Value& value) {
    std::vector<Value> values(constants().size());
    value.match(constant_names(), values);
    Tuning tuning;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Constant& constant = constants()[i];
        const Value& field = values[i];
        if (!field.given()) continue;
        const double number =
            constant.is_switch() && field.is(Kind::boolean) ? double(field.boolean()) : field.number();
        field.blaming([&] { tuning.set(constant.name, number); });
    }
    return tuning;
}

Place place_from(const Value& value) {
    const auto [distance, off_axis, around, slot_roll, altitude, heading, speed, planet_nose] = value.fields(
        known("distance", "off_axis", "around", "slot_roll", "altitude", "heading", "speed", "planet_nose"));
    const auto number = [](const Value& field) { return field.given() ? std::optional(field.number()) : std::nullopt; };
    const auto single = [](const Value& field) {
        return field.given() ? std::optional(Range{field.number(), field.number()}) : std::nullopt;
    };
    const auto angle = [&](const Value& field) {
        return field.is(Kind::string) ? field.blaming([text = field.string()] { return choose_heading(text); })
                                      : number(field);
    };
    const Choice choice = {.distance = single(distance),
                           .off_axis = single(off_axis),
                           .speed = single(speed),
                           .around = number(around),
                           .slot_roll = number(slot_roll),
                           .altitude = number(altitude),
                           .heading = angle(heading),
                           .planet_nose = angle(planet_nose)};
    return value.blaming([&] { return choice.place(); });
}

/// With a place, the scenario is made under `overrides`. With a state, it is as the record gives it.
Scenario full_scenario(const Value& record, const Overrides& overrides) {
    // A recording's `expect` is ignored.
    const auto [version, name, game, max_ticks, pilot, npc_docking, cone, start, place, keys, handovers, recorded_ticks,
                tuning, expect] =
        record.fields(known("format_version", "name", "game", "max_ticks", "pilot", "npc_docking", "approach_cone",
                            "start", "place", "keys", "handovers", "recorded_ticks", "tuning", "expect"));
    Scenario scenario;
    if (name.given()) scenario.name = name.string();
    if (game.given()) scenario.game = game.blaming([text = game.string()] { return &choose_game(text); });
    if (max_ticks.given()) scenario.max_ticks = max_ticks.whole();
    if (pilot.given()) scenario.pilot = pilot.choice<Pilot>("pilot");
    if (npc_docking.given()) scenario.npc_docking = npc_docking.choice<NpcDocking>("rule");
    if (cone.given()) scenario.approach_cone = cone.number();
    if (keys.given()) keys.each_item([&](const Value& item) { scenario.keys.push_back(key_press(item)); });
    if (handovers.given()) {
        handovers.each_item([&](const Value& item) { scenario.handovers.push_back(handover(item)); });
    }
    if (tuning.given()) scenario.tuning = tuning_from(tuning);
    if (recorded_ticks.given()) scenario.recorded_ticks = recorded_ticks.whole();

    if (start.given() && place.given()) place.fail("give `start` or `place`, but not both");
    if (start.given()) {
        scenario.start = unchecked_state(start);
    } else if (place.given()) {
        overrides.apply(scenario);
        place.blaming([&, where = place_from(place)] { start_at(scenario, where); });
    } else {
        start.fail("a scenario needs a `start`, which is a state, or a `place`");
    }
    return scenario;
}

}  // namespace

bool is_bare_state(const Value& record) { return record["player"].given() && record["planet"].given(); }

Scenario unchecked_scenario(const Value& record, const Overrides& overrides) {
    check_version(record["format_version"]);
    return is_bare_state(record) ? Scenario{.start = unchecked_state(record)} : full_scenario(record, overrides);
}

Scenario checked(Scenario scenario, const Value& record) {
    if (is_bare_state(record)) record.blaming([&] { validate(scenario.start, *scenario.game); });
    record.blaming([&] { validate(scenario); });
    scenario.start = as_read_by(scenario.start, *scenario.game);
    return scenario;
}

}  // namespace dockit::format
