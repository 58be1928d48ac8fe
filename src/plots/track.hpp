/// \file
/// A flight's path in the station's frame.
///
/// The station rolls about the slot's axis, so a place is given by how far it is along that axis and how far from it.
/// The frame is that of the flight's last station, also before it appears. A flight that never meets one is measured
/// from the planet's centre, along the line to its start.
#pragma once

#include <optional>
#include <vector>

#include "dockit/flight.hpp"

namespace dockit::plots {

struct Spot {
    double along = 0;  ///< Out through the slot.
    double off = 0;    ///< Never negative.
};

struct Sample {
    int tick = 0;  ///< The one that led here, as the story numbers it, or −1 at the start.
    Spot spot;
    int speed = 0;
    FlightPhase phase;  ///< Of that tick.
};

struct Track {
    /// From the start to the last completed tick. A long flight is thinned, but for its end.
    std::vector<Sample> samples = {};
    Result result = {};
    std::string ending = {};             ///< In a player's words.
    std::optional<int> station_appears;  ///< The tick on which the last station does: −1 if the start has it.
    int stations = 0;                    ///< How many came, one after another.
    Spot planet;                         ///< Its centre.
    /// The path of each of the start's ships, for as long as it flies. The samples have no phase.
    std::vector<std::vector<Sample>> ships;
};

Track track_of(const Scenario& scenario);

}  // namespace dockit::plots
