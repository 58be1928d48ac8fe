/// \file
/// ace in Elite: the autopilot of ace.h, flying with the six steering keys that a player has.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "dockit/ace.h"
#include "dockit/keys.hpp"
#include "dockit/rules.hpp"
#include "dockit/state.hpp"

namespace dockit {

/// A plain value, made with an empty memory. One pilot flies one flight, under one set of rules.
class AcePilot {
public:
    /// The steering keys to hold on the tick that starts from `state`.
    Keys decide(const State& state, const Rules& rules);

    /// These two are of the latest decision.
    [[nodiscard]] ace_phase phase() const { return memory_.phase; }
    [[nodiscard]] ace_status status() const { return status_; }

    /// The route ahead, from the ship onward, in the player's frame and the game's units. It is worked out on each
    /// call.
    [[nodiscard]] std::vector<std::array<double, 3>> planned_path(const State& state, const Rules& rules) const;

private:
    bool is_holding_back(const State& state, const Rules& rules);

    ace_pilot memory_{};
    ace_status status_ = ACE_STATUS_OK;
    std::optional<ace_limits> limits_;  ///< Measured on the first decision.
    std::optional<int> braking_ticks_;  ///< Left to brake for a nearer station. First chosen on nearing the safe zone.
};

}  // namespace dockit
