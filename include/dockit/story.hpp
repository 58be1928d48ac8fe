/// \file
/// A flight in a player's words, from what its ticks reported.
#pragma once

#include <string>

#include "dockit/flight.hpp"

namespace dockit {

/// Flies the scenario and tells its story in about twenty lines, each ending in a newline. It is safe in a terminal.
/// `policy` names a program whose keys the scenario holds, such as a trained pilot, in place of "the player".
std::string story(const Scenario& scenario, std::string_view policy = {});

/// Why a flight that is over ended as it did, in one line with no capital or full stop, such as "hit the slot at speed
/// 9, with the slot 41° from level; the limit is 34°". `last` is the last tick that `advance` returned.
std::string ending(const Flight& flight, const Tick& last);

/// A number of ticks as game time, such as "93.6 s".
std::string game_time(int ticks);

}  // namespace dockit
