/// \file
/// The instruction sets that blocks are compiled for.
#pragma once

#include <string_view>
#include <vector>

#include "fleet/block.hpp"

namespace dockit {

/// A name, and how to make a block.
using Target = std::pair<std::string_view, Block* (*)(const Rules&, Detail)>;

/// Those that this machine runs, best first.
std::vector<Target> highway_targets();

}  // namespace dockit
