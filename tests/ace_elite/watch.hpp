// Flies ace in Elite and keeps what the tests ask about.
#pragma once

#include <algorithm>
#include <cmath>
#include <set>
#include <sstream>
#include <string>

#include "dockit/flight.hpp"

namespace dockit {

inline double distance_to(const Body& body) {
    const auto [x, y, z] = values(body.position);
    return std::hypot(x, y, z);
}

inline Scenario ace_at(const Place& place, const Rules& game = default_game()) {
    Scenario scenario = {.game = &game, .max_ticks = 8'000, .pilot = Pilot::ace};
    start_at(scenario, place);
    return scenario;
}

inline std::string describe(const Place& place) {
    std::ostringstream text;
    text << "distance " << place.distance << ", off axis " << place.off_axis << ", around " << place.around
         << ", slot roll " << place.slot_roll << ", heading " << place.heading << ", speed " << place.speed;
    return text.str();
}

struct Watched {
    Result result;
    std::set<ace_status> statuses;
    ace_status last_status = ACE_STATUS_OK;
    int phase_changes = 0;
    int stations_dropped = 0;
    int ships_rammed = 0;
    double furthest_station = 0;

    [[nodiscard]] int ticks_in(ace_phase phase) const { return result.phase_ticks[FlightPhase(phase).index()]; }
};

inline Watched watch(const Scenario& scenario) {
    Flight flight(scenario);
    Watched watched;
    FlightPhase phase;
    while (!flight.over()) {
        const Tick tick = flight.advance();
        watched.phase_changes += tick.number > 0 && tick.phase != phase;
        phase = tick.phase;
        watched.last_status = flight.ace().status();
        watched.statuses.insert(watched.last_status);
        watched.stations_dropped += tick.step.station_dropped;
        for (const ShipReport& ship : tick.step.ships) watched.ships_rammed += ship.fate == Fate::rammed;
        if (const auto& station = flight.state().station) {
            watched.furthest_station = std::max(watched.furthest_station, distance_to(*station));
        }
    }
    watched.result = flight.result();
    return watched;
}

}  // namespace dockit
