#include <fmt/format.h>

#include <utility>

#include "format/read.hpp"
#include "format/record_reader.hpp"

namespace dockit {
namespace format {
namespace {

template <class... Names>
constexpr std::array<std::string_view, sizeof...(Names)> known(Names... names) {
    return {names...};
}

/// Tested before anything else, since a later version may have fields that this one does not know.
void check_version(const Value& version) {
    if (version.given() && version.whole() != format_version) {
        version.fail(fmt::format("this dockit reads version {}, not {}", format_version, version.whole()));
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

Place place_from(const Value& value) {
    const auto [distance, off_axis, around, slot_roll, altitude, heading, speed] =
        value.fields(known("distance", "off_axis", "around", "slot_roll", "altitude", "heading", "speed"));
    const auto number = [](const Value& field) { return field.given() ? std::optional(field.number()) : std::nullopt; };
    const auto single = [](const Value& field) {
        return field.given() ? std::optional(Range{field.number(), field.number()}) : std::nullopt;
    };
    const Choice choice = {.distance = single(distance),
                           .off_axis = single(off_axis),
                           .speed = single(speed),
                           .around = number(around),
                           .slot_roll = number(slot_roll),
                           .altitude = number(altitude),
                           .heading = heading.is(Kind::string)
                                          ? heading.blaming([text = heading.string()] { return choose_heading(text); })
                                          : number(heading)};
    return value.blaming([&] { return choice.place(); });
}

void set_start(Scenario& scenario, const Value& start, const Value& place) {
    if (start.given() && place.given()) place.fail("give `start` or `place`, but not both");
    if (start.given()) {
        scenario.start = start_state(start, *scenario.game);
    } else if (place.given()) {
        place.blaming([&, where = place_from(place)] { start_at(scenario, where); });
    } else {
        start.fail("a scenario needs a `start`, which is a state, or a `place`");
    }
}

Scenario full_scenario(const Value& record, const Overrides& overrides) {
    // A recording's `expect` is ignored.
    const auto [version, name, game, max_ticks, pilot, npc_docking, cone, start, place, keys, handovers, expect] =
        record.fields(known("format_version", "name", "game", "max_ticks", "pilot", "npc_docking", "approach_cone",
                            "start", "place", "keys", "handovers", "expect"));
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
    overrides.apply(scenario);
    set_start(scenario, start, place);
    return scenario;
}

Scenario bare_state(const Value& record, const Overrides& overrides) {
    Scenario scenario;
    overrides.apply(scenario);
    scenario.start = start_state(record, *scenario.game);
    return scenario;
}

}  // namespace

Scenario scenario_from(const Value& record, const Overrides& overrides) {
    check_version(record["format_version"]);
    const bool is_state = record["player"].given() && record["planet"].given();
    Scenario scenario = is_state ? bare_state(record, overrides) : full_scenario(record, overrides);
    record.blaming([&] { validate(scenario); });
    return scenario;
}

std::optional<TraceLine> as_trace_line(const Value& record) {
    if (!record["tick"].given() || record["start"].given() || record["place"].given()) return std::nullopt;
    const auto [tick, phase, keys, state, traffic] = record.fields(known("tick", "phase", "keys", "state", "traffic"));
    return TraceLine{tick, phase, keys, state, traffic};
}

}  // namespace format

struct ScenarioReader::Parts {
    Choice choice;  ///< If there are no records.
    std::optional<format::RecordReader> records;
    format::Record current, ahead;
    bool started = false;
};

Scenario read_scenario(std::string_view text, const Overrides& overrides, std::string file) {
    return ScenarioReader(Source::from_text(text, std::move(file))).only(overrides);
}

ScenarioReader::ScenarioReader(Choice choice) : parts_(std::make_unique<Parts>()) {
    parts_->choice = std::move(choice);
}
ScenarioReader::ScenarioReader(std::unique_ptr<Source> source, const Choice& choice)
    : parts_(std::make_unique<Parts>()) {
    choice.refuse_other_starts();
    parts_->records.emplace(std::move(source));
}
ScenarioReader::ScenarioReader(ScenarioReader&&) noexcept = default;
ScenarioReader& ScenarioReader::operator=(ScenarioReader&&) noexcept = default;
ScenarioReader::~ScenarioReader() = default;

bool ScenarioReader::next() {
    const bool is_first = !std::exchange(parts_->started, true);
    if (!parts_->records) return is_first;
    while (parts_->records->read(parts_->ahead)) {
        const format::Value record(parts_->ahead);
        if (!format::as_trace_line(record)) {
            std::swap(parts_->current, parts_->ahead);
            return true;
        }
        if (is_first) record.fail("this is a tick of a trace, but no scenario comes before it");
    }
    if (is_first) parts_->records->fail("there is no scenario here");
    return false;
}

Scenario ScenarioReader::only(const Overrides& overrides) {
    next();
    Scenario first = scenario(overrides);
    if (next()) format::Value(parts_->current).fail("a second scenario, where only one can be used");
    return first;
}

Scenario ScenarioReader::scenario(const Overrides& overrides) const {
    return parts_->records ? format::scenario_from(format::Value(parts_->current), overrides)
                           : parts_->choice.scenario(overrides);
}

}  // namespace dockit
