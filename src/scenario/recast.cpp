/// \file
/// Giving a scenario that has its start to another game or pilot.

#include <map>

#include "dockit/choice.hpp"
#include "scenario/starts.hpp"

namespace dockit {
namespace {

bool holds_at_first(const KeyPress& press, Key key) {
    return press.key == key && !press.when_in_zone && press.from == 0 && press.to > 0;
}

/// Whether it is how a scenario switches the docking computer on: C at once, or on reaching the safe zone.
bool engages(const KeyPress& press) { return holds_at_first(press, Key::dock) || docks_in_zone(press); }

bool computer_flies(const Scenario& scenario) {
    return scenario.pilot == Pilot::classic &&
           (scenario.start.player.autopilot || std::any_of(scenario.keys.begin(), scenario.keys.end(), engages));
}

/// Takes out the presses that ace made, so that it flies those ticks again.
void forget_aces_presses(Scenario& scenario) {
    std::map<int, Pilot> pilot_from = {{0, scenario.pilot}};
    for (const Handover& handover : scenario.handovers) pilot_from[handover.tick] = handover.pilot;
    std::erase_if(scenario.keys, [&](const KeyPress& press) {
        const bool was_recorded = !press.when_in_zone && press.from >= 0 && press.from < scenario.recorded_ticks;
        return was_recorded && std::prev(pilot_from.upper_bound(press.from))->second == Pilot::ace;
    });
    scenario.recorded_ticks = 0;
}

}  // namespace

Scenario flown_by(Scenario scenario, Pilot pilot) {
    scenario.pilot = pilot;
    scenario.keys.clear();
    scenario.handovers.clear();
    scenario.recorded_ticks = 0;
    engage(scenario);
    aim_if_coasting(scenario);
    return scenario;
}

Scenario recast(Scenario scenario, const Overrides& overrides) {
    const bool by_computer = computer_flies(scenario);
    const Rules* const own_game = scenario.game;
    const Rules own_rules = scenario.rules();
    const Pilot own_pilot = scenario.pilot;
    overrides.apply(scenario);
    const bool new_pilot = scenario.pilot != own_pilot;

    if (scenario.recorded_ticks > 0) {
        if (overrides.pilot == Pilot::ace || (new_pilot && scenario.pilot == Pilot::classic)) {
            const Pilot pilot = scenario.pilot;
            return flown_by(std::move(scenario), pilot);
        }
        if (scenario.rules() != own_rules) forget_aces_presses(scenario);
    }
    // Keys that begin by cancelling the computer were pressed from this very start, so it must stay as it is.
    const bool takes_over_by_key = scenario.pilot != Pilot::classic &&
                                   std::any_of(scenario.keys.begin(), scenario.keys.end(), [](const KeyPress& press) {
                                       return holds_at_first(press, Key::cancel);
                                   });
    if ((new_pilot && !takes_over_by_key) || (by_computer && scenario.game != own_game)) {
        if (by_computer || scenario.pilot == Pilot::classic) std::erase_if(scenario.keys, engages);
        engage(scenario);
        aim_if_coasting(scenario);
    }
    return scenario;
}

}  // namespace dockit
