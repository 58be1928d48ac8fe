/// \file
/// The game, written once over lanes. docs/tick.md says the same in words.
///
/// Include lanes/one.hpp or lanes/simd.hpp first: it names the namespace that the game is compiled into. These files
/// have no include guards, since they are compiled once for each instruction set, and each uses only those above it.
///
/// Lanes take both sides of a condition and `select` the result. `if (any(...))` only saves work that no lane needs.

#include "dockit/step.hpp"

// clang-format off
#include "classic/numbers.hpp"
#include "classic/vectors.hpp"
#include "classic/world.hpp"
#include "classic/transfer.hpp"
#include "classic/motion.hpp"
#include "classic/axes.hpp"
#include "classic/safe_zone.hpp"
#include "classic/pilots.hpp"
#include "classic/docking_computer.hpp"
#include "classic/contact.hpp"
#include "classic/controls.hpp"
#include "classic/jump.hpp"
#include "classic/commands.hpp"
#include "classic/tick.hpp"
// clang-format on
