/// \file
/// A flight against the clock: pause, warp, the player's keys, and the two autopilots flying the same start.
#pragma once

#include "cockpit/timeline.hpp"

namespace dockit::cockpit {

/// Who has the controls. Pilot::classic with the game's computer switched off is Pilot::manual.
Pilot pilot_flying(const Flight& flight);

class Session {
public:
    static constexpr int max_warp = 256;

    explicit Session(const Scenario& scenario);

    /// Lets `seconds` of real time pass with `held` down, and flies a little more of each future.
    void update(double seconds, Keys held = {});
    /// A key went down. It counts on the next tick even if it is up again by then, and ends a pause.
    void press(Key key);
    void engage_ace();

    void set_paused(bool paused);
    void set_warp(int warp);
    /// Goes to a position on the timeline, and pauses there.
    void seek(int position);
    /// Starts again from the scenario as it was opened.
    void retry();
    /// Flies every future to its end now, for a picture that cannot wait for them.
    void foresee_all();

    [[nodiscard]] const Scenario& opened() const { return opened_; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const Flight& flight() const { return timeline_.now().flight; }
    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] int warp() const { return warp_; }
    /// How far the picture is from Timeline::before to Timeline::now, from 0 to 1.
    [[nodiscard]] double fraction() const { return fraction_; }
    /// Real time since the flight ended.
    [[nodiscard]] double seconds_over() const { return seconds_over_; }

    /// The same start flown by Pilot::classic or Pilot::ace.
    [[nodiscard]] const Timeline& rival(Pilot pilot) const { return pilot == Pilot::ace ? ace_ : classic_; }
    /// The rival that is shown as a ghost: the classic computer while ace flies, and otherwise ace.
    [[nodiscard]] Pilot ghost() const { return flight().pilot() == Pilot::ace ? Pilot::classic : Pilot::ace; }

private:
    void fly(int ticks, Keys held);
    Move next_move(Keys held);
    void look_ahead();
    void keep_ghost_abreast();

    Scenario opened_;
    Timeline timeline_, classic_, ace_;
    Move command_;  ///< The latest one, until the next tick.
    Keys tapped_;   ///< Steering keys that have gone down since the last tick.
    bool paused_ = false;
    int warp_ = 1;
    double fraction_ = 1;
    double seconds_over_ = 0;
};

}  // namespace dockit::cockpit
