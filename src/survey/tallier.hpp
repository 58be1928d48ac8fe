/// \file
/// Adding many flights to a Tally.
#pragma once

#include <cstdint>
#include <vector>

#include "dockit/survey.hpp"

namespace dockit {

/// Gives what Tally::add would. Searching Tally::docking_ticks for each flight is slow, so it counts in an array first.
class Tallier {
public:
    void add(std::uint64_t flight, const Result& result);
    [[nodiscard]] Tally total() const;

private:
    Tally tally_;
    std::vector<std::uint64_t> docked_in_;  ///< By ticks, for all but the longest flights.
};

}  // namespace dockit
