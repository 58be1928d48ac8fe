/// \file
/// What a scenario may hold.

#include "classic/fields.hpp"
#include "classic/refusal.hpp"
#include "scenario/starts.hpp"

namespace dockit {
namespace {

void check_size(std::string_view field, std::size_t size, std::size_t most, std::string_view things) {
    if (size > most) refuse(field, "it has ", size, " ", things, ", which is past the limit of ", most);
}

void check_tick(int tick, const Path& path) {
    if (tick < 0) refuse(path.text(), tick, " is out of range: ticks count from 0");
}

void check_script(const Scenario& scenario) {
    const Path root;
    const Path keys(root, "keys");
    check_size("keys", scenario.keys.size(), max_script_entries, "entries");
    for (std::size_t i = 0; i < scenario.keys.size(); ++i) {
        const KeyPress& press = scenario.keys[i];
        const Path entry(keys, i);
        check_tick(press.from, Path(entry, "from"));
        if (press.to < press.from)
            refuse(Path(entry, "to").text(), press.to, " comes before `from`, which is ", press.from);
    }
    check_tick(scenario.recorded_ticks, Path(root, "recorded_ticks"));
    const Path handovers(root, "handovers");
    check_size("handovers", scenario.handovers.size(), max_script_entries, "entries");
    for (std::size_t i = 0; i < scenario.handovers.size(); ++i) {
        check_tick(scenario.handovers[i].tick, Path(Path(handovers, i), "tick"));
    }
}

}  // namespace

void validate_limits(int max_ticks, const std::optional<double>& approach_cone, const Tuning& tuning) {
    require_within("max_ticks", max_ticks, 0, max_ticks_limit);
    if (approach_cone) require_within("approach_cone", *approach_cone, 0, 180, " degrees");
    if (approach_cone && tuning.get("min_approach"))
        refuse("approach_cone", "this and min_approach both set the cone; give only one");
}

void validate(const Scenario& scenario) {
    check_size("name", scenario.name.size(), max_name_bytes, "bytes");
    validate_limits(scenario.max_ticks, scenario.approach_cone, scenario.tuning);
    check_script(scenario);
    try {
        validate(scenario.start, *scenario.game);
    } catch (const InputError& error) {
        refuse("start." + error.where().field, error.cause());
    }
}

}  // namespace dockit
