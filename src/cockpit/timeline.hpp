/// \file
/// A flight that can be wound to any tick, and flown differently from there. A position is a number of ticks flown.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "cockpit/style.hpp"

namespace dockit::cockpit {

/// One point of a trail: where a tick ended, and what the pilot was doing.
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
    static constexpr int ticks_per_ship_crumb = 8;

    explicit Timeline(Scenario scenario);

    /// Goes to `position`, or as near as the flight allows.
    void seek(int position);
    /// Flies the next tick with the player's move, in place of all that the timeline held from here on. A `dock`
    /// that is pending stays, unless the move gives the ship to ace or to the player.
    void play(Move move);
    /// Flies up to `ticks` more of the future, so that it can be shown and reached at once.
    void look_ahead(int ticks);

    [[nodiscard]] const Moment& start() const { return checkpoints_.front(); }
    [[nodiscard]] const Moment& now() const { return now_; }
    [[nodiscard]] const Moment& before() const { return before_; }  ///< One tick ago, or now at the start.
    [[nodiscard]] const std::optional<Tick>& last_tick() const { return last_tick_; }  ///< The one between those two.
    [[nodiscard]] const Moment& furthest() const { return furthest_; }
    /// The scene `fraction` of the way through that tick.
    [[nodiscard]] Scene scene(double fraction) const;
    /// Crumb i was dropped by tick i · ticks_per_crumb. They reach to the furthest moment.
    [[nodiscard]] std::span<const Crumb> crumbs() const { return crumbs_; }
    /// Likewise for another ship, by ticks_per_ship_crumb, until it leaves or for default_max_ticks.
    [[nodiscard]] std::span<const Crumb> ship_crumbs(int number) const { return ship_crumbs_.at(number - 1); }
    /// Whether the scenario is yet to press `dock` on reaching the safe zone, for a computer that cannot fly there.
    [[nodiscard]] bool dock_is_pending() const;
    /// Whether a move now would drop some of the flight that has been seen, or some keys.
    [[nodiscard]] bool has_more() const;
    /// The position after the player's last move, or 0 if there has been none.
    [[nodiscard]] int moves_end() const { return static_cast<int>(keys_.size()); }
    /// The scenario that replays this flight. It holds the player's moves, and ace's presses too, so that it
    /// replays exactly even if ace changes.
    [[nodiscard]] Scenario scenario() const;

private:
    Tick advance(Moment& moment);
    void drop_crumbs(FlightPhase phase);
    void forget_future(bool keeps_dock);
    [[nodiscard]] bool was_in_zone() const { return first_in_zone_.value_or(now_.position) < now_.position; }
    [[nodiscard]] bool is_to_come(const KeyPress& press) const;
    [[nodiscard]] bool script_goes_on(bool keeps_dock) const;

    Scenario script_;
    std::vector<Keys> keys_;  ///< The player's, by tick.
    std::map<int, Pilot> handovers_;
    Moment now_, before_, furthest_;
    std::optional<Tick> last_tick_;
    std::vector<Moment> checkpoints_;
    std::vector<Crumb> crumbs_;
    std::array<std::vector<Crumb>, max_ships> ship_crumbs_;
    int seen_ = 0;                      ///< The furthest position that has been `now`.
    std::optional<int> first_in_zone_;  ///< The first tick that began with a station, of those up to the furthest.
};

}  // namespace dockit::cockpit
