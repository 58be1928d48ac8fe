// Flies a built-in scenario with each pilot, then surveys a thousand approaches.

#include <dockit/survey.hpp>
#include <iostream>

int main() {
    for (const dockit::Pilot pilot : {dockit::Pilot::classic, dockit::Pilot::ace}) {
        const dockit::Scenario scenario = *dockit::built_in("behind", dockit::find_game("disc"), pilot);
        const dockit::Result result = dockit::fly(scenario);
        std::cout << name(pilot) << ": " << name(result.outcome) << " after " << result.ticks << " ticks\n";
    }

    const dockit::Tally tally = dockit::survey({.population = dockit::Population::near, .seed = 1}, {.count = 1000});
    const auto docked = tally.count(dockit::Outcome::docked);
    std::cout << "the classic computer docked " << docked << " of " << tally.flights << " approaches\n";
    return docked > 0 ? 0 : 1;
}
