/// \file
/// Where each version of the game keeps its state.
#pragma once

#include <string_view>

#include "dockit/input.hpp"

namespace dockit::format {

struct Snapshot {
    State state;
    int ships = 0;  ///< They are counted, but are not in the state.
    bool has_sun = false;
};

/// Throws InputError unless `memory`, from address 0, is that of this game flying near a planet.
Snapshot read_memory(std::string_view memory, const Rules& game);

}  // namespace dockit::format
