/// \file
/// Flights from the memory of the real game, as an emulator saves it. docs/real-game.md is the manual.
#pragma once

#include <string>
#include <vector>

#include "dockit/scenario.hpp"
#include "dockit/source.hpp"

namespace dockit {

/// Takes raw dumps of memory from address 0, each saved at the game's main loop, one tick after another.
class DumpImporter {
public:
    /// With a null `game`, the first dump must fit just one version.
    explicit DumpImporter(const Rules* game = nullptr) : game_(game) {}

    /// Throws InputError, naming the source, if it is not a dump of this game in flight, or not of the next tick.
    void add(std::unique_ptr<Source> dump);

    /// A scenario file for one dump, and a trace for several.
    [[nodiscard]] std::string text() const;
    /// Sentences that say what was left out, and what could not be explained.
    [[nodiscard]] std::vector<std::string> notes() const;

private:
    const Rules* game_;
    Scenario scenario_;
    State last_;
    std::string lines_;
    int dumps_ = 0;
    int most_ships_ = 0;
    bool had_sun_ = false;
    std::vector<std::string> unexplained_;  ///< The dumps that no keys lead to.
};

}  // namespace dockit
