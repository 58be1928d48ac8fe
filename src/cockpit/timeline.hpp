/// \file
/// A flight that can be wound to any tick, and flown differently from there.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "cockpit/style.hpp"

namespace dockit::cockpit {

/// Where one tick ended, and what the pilot was doing.
struct Crumb {
    float x, y, z;  ///< A long flight has millions of crumbs.
    std::uint8_t phase_index;

    [[nodiscard]] Vec position() const { return {x, y, z}; }
    [[nodiscard]] FlightPhase phase() const { return FlightPhase::from_index(phase_index); }
};

/// What the player does on one tick.
struct Move {
    Keys keys;
    std::optional<Pilot> handover;

    [[nodiscard]] bool empty() const { return keys.empty() && !handover; }
};

class Timeline {
public:
    static constexpr int ticks_per_crumb = 2;

    explicit Timeline(Scenario scenario);

    /// Goes to `position`, or as near as the flight allows.
    void seek(int position);
    /// Flies the next tick with the player's move, in place of all that the timeline held from here on.
    void play(const Move& move);
    /// Flies up to `ticks` more of the future, so that it can be shown and reached at once.
    void look_ahead(int ticks);

    [[nodiscard]] const Moment& now() const { return now_; }
    [[nodiscard]] const Moment& before() const { return before_; }  ///< One tick ago, or now at the start.
    [[nodiscard]] const std::optional<Tick>& last_tick() const { return last_tick_; }  ///< The one between those two.
    [[nodiscard]] const Moment& furthest() const { return furthest_; }
    /// The scene `fraction` of the way through that tick.
    [[nodiscard]] Scene scene(double fraction) const;
    /// Crumb i was dropped by tick i · ticks_per_crumb. They reach to the furthest moment.
    [[nodiscard]] std::span<const Crumb> crumbs() const { return crumbs_; }
    /// The position after the player's last move, or 0 if there has been none.
    [[nodiscard]] int moves_end() const { return static_cast<int>(keys_.size()); }
    /// The scenario that replays this flight, the player's moves included.
    [[nodiscard]] Scenario scenario() const;

private:
    void rewind_to_start();
    Tick advance(Moment& moment);
    void run(Moment& moment, int position);
    void forget_future();

    Scenario script_;
    std::vector<Keys> keys_;  ///< The player's, by tick.
    std::map<int, Pilot> handovers_;
    Moment now_, before_, furthest_;
    std::optional<Tick> last_tick_;
    std::vector<Moment> checkpoints_;
    std::vector<Crumb> crumbs_;
    std::optional<int> first_in_zone_;  ///< The first tick that began with a station, of those up to the furthest.
};

}  // namespace dockit::cockpit
