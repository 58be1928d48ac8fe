/// \file
/// Numbers and places, as a story gives them.
#pragma once

#include <string>

#include "dockit/step.hpp"

namespace dockit::telling {

/// Rounded, with commas between the thousands.
std::string grouped(double number);

/// Such as "1 tick" or "1,200 ticks".
std::string counted(int count, std::string_view noun);

/// The angle whose cosine is `cosine`, in degrees.
double degrees_for(double cosine);

/// How far the approach cone reaches from the slot's axis.
double cone_degrees(const Rules& rules);

/// Whether the ship hit something. Running out of ticks is not a crash.
constexpr bool is_crash(Outcome outcome) { return outcome == Outcome::crashed || outcome == Outcome::hit_planet; }

double distance_to(const Body& body);
double altitude(const State& state);

/// Where the player is: so far from the station or, if there is none, so high over the planet.
struct Whereabouts {
    bool by_station = false;
    double distance = 0;
};

Whereabouts whereabouts(const State& state);
std::string in_words(const Whereabouts& place);
std::string in_words(const Whereabouts& from, const Whereabouts& to);

}  // namespace dockit::telling
