/// \file
/// Noticing the lost bit: the overflow that bends some of the docking computer's directions, and can make it crawl.
#pragma once

#include <string_view>

#include "dockit/flight.hpp"

namespace dockit::text {

inline constexpr std::string_view lost_bit_words =
    "the lost bit, an overflow in the game's arithmetic, bends the direction that it steers by";

/// Counts how long the lost bit has held a ship back.
class CrawlWatch {
public:
    /// Takes the state that a tick left, and says whether that tick is the one that makes a crawl certain.
    bool add(const State& state, const Rules& rules);
    /// How many ticks ago that crawl began.
    [[nodiscard]] int age() const { return age_; }

private:
    int evidence_ = 0;
    int age_ = 0;
    bool crawling_ = false;
};

/// Whether the ship, left to the docking computer from this state, crawls because of the lost bit.
bool crawls_by_lost_bit(State state, const Rules& rules);

}  // namespace dockit::text
