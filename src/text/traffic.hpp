/// \file
/// What each of the other ships does.
#pragma once

#include <string>
#include <vector>

#include "dockit/flight.hpp"

namespace dockit::text {

class Traffic {
public:
    explicit Traffic(const State& start);

    /// Takes a tick, and the state that it left.
    void add(const Tick& tick, const State& state);
    /// Two lines for each ship, numbered from 1 in the start's order.
    [[nodiscard]] std::string lines(const Result& result) const;

private:
    struct Career {
        std::vector<Phase> phases;  ///< In the order that each first came.
        Fate fate = Fate::flying;
        int fate_tick = 0;
        std::optional<double> first_distance, last_distance;  ///< From the station, while there is one.
    };

    void measure(const State& state);

    std::vector<Career> careers_;
};

}  // namespace dockit::text
