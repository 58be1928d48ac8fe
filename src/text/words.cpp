#include "text/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "classic/geometry.hpp"
#include "dockit/story.hpp"

namespace dockit {

std::string game_time(int ticks) { return fmt::format("{:.1f} s", ticks / ticks_per_second); }

namespace text {

std::string phase_words(FlightPhase phase) {
    std::string words(phase.name());
    std::replace(words.begin(), words.end(), '_', ' ');
    return words;
}

std::size_t activity_of(const Tick& tick) {
    const bool goes_round =
        tick.phase == Phase::to_docking_point && tick.step.decision && tick.step.decision->blocked.holds;
    return goes_round ? going_round : tick.phase.index();
}

std::string_view activity_words(std::size_t activity) {
    return activity == going_round ? "going round the station" : FlightPhase::from_index(activity).description();
}

std::string_view pilot_words(Pilot pilot) {
    constexpr auto words = std::to_array<std::string_view>({"docking computer", "ace", "by hand"});
    return words.at(static_cast<std::size_t>(pilot));
}

std::string_view outcome_words(Outcome outcome) {
    constexpr auto words =
        std::to_array<std::string_view>({"still flying", "docked", "crashed", "hit the planet", "timed out"});
    return words.at(static_cast<std::size_t>(outcome));
}

std::string_view fate_words(Fate fate) {
    constexpr std::array<std::string_view, names<Fate>.size()> words{"flies on", "docks",
                                                                     "collides with the player and is destroyed",
                                                                     "goes out of range", "is left behind by a jump"};
    return words[static_cast<std::size_t>(fate)];
}

std::string capitals(std::string_view text) {
    std::string upper(text);
    for (char& letter : upper) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    return upper;
}

std::string grouped(double number) {
    const auto rounded = std::llround(number);
    return fmt::format("{}{}", rounded < 0 ? "-" : "", fmt::group_digits(std::abs(rounded)));
}

std::string counted(int count, std::string_view noun) {
    return fmt::format("{} {}{}", grouped(count), noun, count == 1 ? "" : "s");
}

int Alignment::decimals() const { return std::lround(degrees) == std::lround(limit) ? 1 : 0; }

std::array<Alignment, 3> alignments(const DockingTest& test, const Rules& rules) {
    const auto of = [](std::string_view thing, std::string_view ideal, const Check& check, int cosine, double unit) {
        using geometry::acos_degrees;
        return Alignment{thing, ideal, acos_degrees(cosine / unit), acos_degrees(check.limit / unit), check.holds};
    };
    return {of("slot", "facing the ship", test.slot_faced, -test.slot_faced.value.value(), axis_unit),
            of("slot", "level", test.slot_level, test.slot_level.value.magnitude(), axis_unit),
            of(rules.tests_station_bearing ? "station" : "planet", "straight ahead", test.bearing,
               test.bearing.value.value(), short_unit)};
}

std::string in_words(const Alignment& alignment) {
    return fmt::format("the {0} {1:.{4}f}° from {2}; the limit is {3:.{4}f}°", alignment.thing, alignment.degrees,
                       alignment.ideal, alignment.limit, alignment.decimals());
}

double cone_degrees(const Rules& rules) { return geometry::acos_degrees(1.0 * rules.min_approach / dot_unit); }

double distance_to(const Body& body) { return length(geometry::real(body.position)); }

double altitude(const State& state) { return distance_to(state.planet) - planet_radius; }

Whereabouts whereabouts(const State& state) {
    return {state.station.has_value(), state.station ? distance_to(*state.station) : altitude(state)};
}

std::string in_words(const Whereabouts& place) {
    return grouped(place.distance) + (place.by_station ? " from the station" : " above the planet");
}

std::string in_words(const Whereabouts& from, const Whereabouts& to) {
    if (from.by_station != to.by_station) return fmt::format("{} to {}", in_words(from), in_words(to));
    return fmt::format("{} {} to {}", to.by_station ? "distance" : "altitude", grouped(from.distance),
                       grouped(to.distance));
}

}  // namespace text
}  // namespace dockit
