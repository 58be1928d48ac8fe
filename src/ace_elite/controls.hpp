// The player's controls as ace needs them: what they can do, and which keys come nearest to a command.
#pragma once

#include "dockit/ace.h"
#include "dockit/step.hpp"

namespace dockit {

/// Radians a tick, with ace's signs.
struct TurnRates {
    double roll = 0;
    double pitch = 0;
};

/// Finds the ship's limits, in units and ticks, by holding each key in turn.
ace_limits measure_limits(const Rules& rules);

/// The rates that `keys` would give on the next tick.
TurnRates rates_after(Player player, Keys keys, const Rules& rules);

/// The steering keys, of those that the game can see together, that come nearest to the command.
/// `coasting` is what no key would give.
Keys keys_for(const ace_command& command, const Player& player, TurnRates coasting, const ace_limits& limits,
              const Rules& rules);

}  // namespace dockit
