#include "text/traffic.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "classic/geometry.hpp"
#include "dockit/story.hpp"
#include "text/words.hpp"

namespace dockit::text {

Traffic::Traffic(const State& start) : careers_(start.ships.size()) { measure(start); }

void Traffic::measure(const State& state) {
    const Ship* ship = state.ships.begin();
    for (Career& career : careers_) {
        if (career.fate != Fate::flying || !state.station || ship == state.ships.end()) continue;
        career.last_distance = distance(geometry::real(ship++->position), geometry::real(state.station->position));
        if (!career.first_distance) career.first_distance = career.last_distance;
    }
}

void Traffic::add(const Tick& tick, const State& state) {
    const bool completed = tick.step.outcome == Outcome::flying;
    const ShipReport* report = tick.step.ships.begin();
    for (Career& career : careers_) {
        if (report == tick.step.ships.end()) break;
        if (career.fate != Fate::flying) continue;
        if (report->phase != Phase::manual &&
            std::find(career.phases.begin(), career.phases.end(), report->phase) == career.phases.end()) {
            career.phases.push_back(report->phase);
        }
        if (completed || report->fate == Fate::rammed) {
            career.fate = report->fate;
            career.fate_tick = tick.number;
        }
        ++report;
    }
    if (completed) measure(state);
}

std::string Traffic::lines(const Result& result) const {
    std::string text;
    std::size_t place = 0;
    for (std::size_t i = 0; i < careers_.size(); ++i) {
        const Career& career = careers_[i];
        text += fmt::format("Ship {} {}", i + 1, fate_words(career.fate));
        if (career.fate == Fate::flying) {
            text += fmt::format(", {} from the player", grouped(distance_to(result.last.ships[place])));
        } else {
            text += fmt::format(" on tick {} ({})", grouped(career.fate_tick), game_time(career.fate_tick));
        }
        // The last state comes before the ending tick, so it still holds a ship that was rammed then.
        if (career.fate == Fate::flying || career.fate_tick == result.ticks) ++place;
        text += ".\n";
        if (career.phases.empty()) continue;
        for (std::size_t n = 0; n < career.phases.size(); ++n)
            text += fmt::format("{}{}", n == 0 ? "  It was " : ", then ", FlightPhase(career.phases[n]).description());
        if (career.first_distance && career.last_distance)
            text += fmt::format(": distance {} to {}", grouped(*career.first_distance), grouped(*career.last_distance));
        text += ".\n";
    }
    return text;
}

}  // namespace dockit::text
