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

    void add(const Tick& tick);
    /// A line for each ship, numbered from 1 in the start's order.
    [[nodiscard]] std::string lines(const Result& result) const;

private:
    struct Career {
        std::vector<Phase> phases;  ///< In the order that each first came.
        Fate fate = Fate::flying;
        int fate_tick = 0;
    };

    std::vector<Career> careers_;
};

}  // namespace dockit::text
