/// \file
/// Names and numbers as the cockpit writes them.
#pragma once

#include <string>

#include "dockit/flight.hpp"
#include "story/words.hpp"

namespace dockit::cockpit {

using telling::grouped;

/// Such as "run in".
std::string phase_words(FlightPhase phase);

/// Such as "docking computer".
std::string_view pilot_words(Pilot pilot);

/// Such as "hit the planet".
std::string_view outcome_words(Outcome outcome);

std::string capitals(std::string_view text);

}  // namespace dockit::cockpit
