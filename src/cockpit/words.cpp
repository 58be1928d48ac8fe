#include "cockpit/words.hpp"

#include <algorithm>
#include <cctype>

namespace dockit::cockpit {

std::string phase_words(FlightPhase phase) {
    std::string words(phase.name());
    std::replace(words.begin(), words.end(), '_', ' ');
    return words;
}

std::string_view pilot_words(Pilot pilot) {
    constexpr auto words = std::to_array<std::string_view>({"docking computer", "ace", "by hand"});
    return words.at(static_cast<std::size_t>(pilot));
}

std::string_view outcome_words(Outcome outcome) {
    constexpr auto words =
        std::to_array<std::string_view>({"still flying", "docked", "crashed", "hit the planet", "out of time"});
    return words.at(static_cast<std::size_t>(outcome));
}

std::string capitals(std::string_view text) {
    std::string upper(text);
    for (char& letter : upper) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    return upper;
}

}  // namespace dockit::cockpit
