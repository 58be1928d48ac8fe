/// \file
/// New tunings for the search to try, made from the best that it has.
#pragma once

#include <random>

#include "dockit/workshop.hpp"

namespace dockit {

class Breeder {
public:
    explicit Breeder(const Search& search);

    /// Whether the search may change anything at all.
    [[nodiscard]] bool has_choices() const { return most_changes_ > 0; }
    [[nodiscard]] std::size_t most_changes() const { return most_changes_; }

    /// A mix of two parents, or one with a constant or two changed. It holds only the search's own changes. The
    /// parents are in order, and the first are chosen most often.
    Tuning child_of(std::span<const Tuning> parents);

private:
    /// A constant that the search may change, and the values that it may take.
    struct Gene {
        int Rules::*field;
        std::vector<int> values;
    };

    void mutate(Rules& rules);
    /// From 0 to `count` − 1. The standard library's distributions differ between platforms.
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(random_() % count); }

    const Rules& game_;
    std::vector<Gene> genes_;
    std::size_t most_changes_;
    std::mt19937_64 random_;
};

}  // namespace dockit
