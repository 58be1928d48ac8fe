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

/// ace's law, given Elite's world and turned into keys, with no check on where they lead. AcePilot adds that check.
class AceLaw {
public:
    Keys decide(const State& state, const Rules& rules);
    /// Flies off until the game drops this station, and then finds a new one. Until then the status is `reason`.
    void give_up_station(ace_status reason) {
        leaving_for_ = reason;
        kept_ticks_ = 0;
    }

    [[nodiscard]] ace_phase phase() const { return memory_.phase; }
    [[nodiscard]] ace_status status() const { return status_; }
    [[nodiscard]] std::vector<std::array<double, 3>> planned_path(const State& state, const Rules& rules) const;

private:
    void watch_station(const State& state);
    bool is_holding_back(const State& state, const Rules& rules);

    ace_pilot memory_{};
    ace_status status_ = ACE_STATUS_OK;
    ace_status leaving_for_ = ACE_STATUS_OK;
    std::optional<ace_limits> limits_;  ///< Measured on the first decision.
    std::optional<int> braking_ticks_;  ///< Left to brake for a nearer station. First chosen on nearing the safe zone.
    double station_range_ = 0;
    int ticks_kept_waiting_ = 0;
    std::optional<ace_command> kept_;  ///< The latest command, or none while the ship is on course and needs no keys.
    int kept_ticks_ = 0;               ///< For which that stands.
};

/// A plain value, made with an empty memory. One pilot flies one flight, under one set of rules.
///
/// Near the station, the planet or a ship, it first flies the law ahead on a copy of the game. If that would end badly,
/// it looks for keys to hold for a while that end better.
class AcePilot {
public:
    /// The steering keys to hold on the tick that starts from `state`.
    Keys decide(const State& state, const Rules& rules);

    /// These two are of the latest decision.
    [[nodiscard]] ace_phase phase() const { return phase_; }
    [[nodiscard]] ace_status status() const { return law_.status(); }

    /// The route ahead, from the ship onward, in the player's frame and the game's units. It is worked out on each
    /// call.
    [[nodiscard]] std::vector<std::array<double, 3>> planned_path(const State& state, const Rules& rules) const {
        return law_.planned_path(state, rules);
    }

private:
    void plan(const State& state, const Rules& rules);

    AceLaw law_;
    ace_phase phase_ = ACE_PHASE_IDLE;
    Keys held_;  ///< In place of the law's keys, for `held_ticks_`.
    int held_ticks_ = 0;
    ace_phase held_phase_ = ACE_PHASE_IDLE;  ///< To show meanwhile, or idle to show the law's.
    int trusted_ticks_ = 0;                  ///< Until it must look ahead again.
    std::optional<Player> expected_;         ///< The stick and the speed that its keys should have left.
};

}  // namespace dockit
