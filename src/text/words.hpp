/// \file
/// The words for pilots, phases, outcomes, numbers and places, wherever they are shown.
#pragma once

#include <string>

#include "dockit/flight.hpp"

namespace dockit::text {

inline constexpr std::string_view planet_wrap_words =
    "the planet's position wrapped round, since the game cannot count past 8,388,607";

/// Such as "run in".
std::string phase_words(FlightPhase phase);

/// What a pilot is doing is a phase, by its FlightPhase::index, or else this: avoid_station's way round the station,
/// which the game counts as Phase::to_docking_point.
inline constexpr std::size_t going_round = FlightPhase::count;
std::size_t activity_of(const Tick& tick);
/// Such as "heading for the planet".
std::string_view activity_words(std::size_t activity);

/// Such as "docking computer".
std::string_view pilot_words(Pilot pilot);

/// Such as "hit the planet".
std::string_view outcome_words(Outcome outcome);

/// What became of another ship, such as "docks".
std::string_view fate_words(Fate fate);

std::string capitals(std::string_view text);

/// Rounded, with commas between the thousands.
std::string grouped(double number);

/// Such as "1 tick" or "1,200 ticks".
std::string counted(int count, std::string_view noun);

/// One condition of the docking test: something must be within `limit` degrees of `ideal`.
struct Alignment {
    std::string_view thing;  ///< Such as "slot".
    std::string_view ideal;  ///< Such as "level".
    double degrees = 0;
    double limit = 0;
    bool holds = false;

    /// How many decimals it takes to tell the angle from the limit.
    [[nodiscard]] int decimals() const;
};

/// In this order: the slot faces the ship, the slot is level, and the bearing.
std::array<Alignment, 3> alignments(const DockingTest& test, const Rules& rules);

/// Such as "the slot 41° from level; the limit is 34°".
std::string in_words(const Alignment& alignment);

/// How far the approach cone reaches from the slot's axis.
double cone_degrees(const Rules& rules);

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

}  // namespace dockit::text
