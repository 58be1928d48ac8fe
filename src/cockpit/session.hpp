/// \file
/// A flight against the clock: pause, warp, the player's keys, undo, and the rivals. Those are the two autopilots,
/// each flying the same start for comparison.
#pragma once

#include <functional>
#include <string>

#include "cockpit/timeline.hpp"
#include "dockit/choice.hpp"

namespace dockit::cockpit {

/// What was opened, and what the user has changed since.
struct Setup {
    std::string id;  ///< A built-in scenario's name, or whatever a shell knows another source by.
    std::function<Scenario(const Overrides&)> make;
    Overrides changes = {};
    /// Flights opened one after another with the same series, such as the tour's, are undone as one step, unless the
    /// player pressed a flying key in them.
    std::string series = {};
};

Setup built_in_setup(std::string_view name, const Overrides& changes = {});
Setup setup_of(Scenario scenario, std::string id = {});

class Session {
public:
    static constexpr int max_warp = 256;

    /// One attempt at a flight.
    struct Take {
        Setup setup;
        Scenario opened = setup.make(setup.changes);
        Timeline timeline{opened};
        std::optional<Pilot> chosen = {};  ///< By a key, since it was opened.
    };

    explicit Session(Setup setup);
    explicit Session(const Scenario& scenario) : Session(setup_of(scenario)) {}

    /// Flies another. If Setup::make throws, nothing changes.
    void open(Setup setup);
    /// Goes on with a take from where it stands, paused unless that is its start.
    void resume(Take take);
    /// Starts again, with `pilot` or else with the pilot that the player last chose.
    void retry(std::optional<Pilot> pilot = {});
    /// Brings back, paused, the flight that was last dropped: by `open`, by `retry`, or by a move in its past.
    void undo() { swap_take(dropped_, undone_); }
    void redo() { swap_take(undone_, dropped_); }

    /// Lets `seconds` of real time pass with `held` down, and works out a little more of each flight ahead. Says
    /// whether a move dropped the rest of the flight.
    bool update(double seconds, Keys held = {});
    /// A key went down. It counts on the next tick even if it is up again by then, and ends a pause.
    void press(Key key);
    void engage_ace();

    void set_paused(bool paused);
    void set_warp(int warp);
    /// Goes to a position on the timeline, and pauses there.
    void seek(int position);
    /// Plays from one position, and pauses at another unless the player has stepped in.
    void play(int from, int until, int warp);
    /// Works out this flight and both rivals' to their ends now, for a picture that cannot wait for them.
    void foresee_all();

    [[nodiscard]] const Take& take() const { return take_; }
    [[nodiscard]] const Setup& setup() const { return take_.setup; }
    [[nodiscard]] const Scenario& opened() const { return take_.opened; }
    [[nodiscard]] const Timeline& timeline() const { return take_.timeline; }
    [[nodiscard]] const Flight& flight() const { return timeline().now().flight; }
    /// Who has the controls. Pilot::classic is Pilot::manual while its computer is off and no `dock` is pending.
    [[nodiscard]] Pilot pilot() const;
    /// Whether the player asked to fly by hand, as opposed to being left with the controls.
    [[nodiscard]] bool chose_to_fly() const { return take_.chosen.value_or(flight().pilot()) == Pilot::manual; }
    /// Whether any of the docking computer's constants is not the game's own.
    [[nodiscard]] bool tuned() const;
    /// Whether the lost bit is making the docking computer crawl.
    [[nodiscard]] bool crawls() const { return crawls_ && flight().state().player.autopilot; }
    [[nodiscard]] bool can_undo() const { return !dropped_.empty(); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] int warp() const { return warp_; }
    /// How far the picture is from Timeline::before to Timeline::now, from 0 to 1.
    [[nodiscard]] double fraction() const { return fraction_; }
    [[nodiscard]] Scene scene() const { return timeline().scene(fraction_); }
    /// Real time since the flight ended.
    [[nodiscard]] double seconds_over() const { return seconds_over_; }

    /// The same start flown by Pilot::classic or Pilot::ace.
    [[nodiscard]] const Timeline& rival(Pilot pilot) const { return pilot == Pilot::ace ? ace_ : classic_; }
    /// The rival that is shown as a ghost: the classic computer while ace flies, and otherwise ace.
    [[nodiscard]] Pilot ghost() const { return flight().pilot() == Pilot::ace ? Pilot::classic : Pilot::ace; }

private:
    void show(Take take);
    void keep_for_undo(Take take);
    void swap_take(std::vector<Take>& from, std::vector<Take>& to);
    bool fly(int ticks, Keys held);
    Move next_move(Keys held);
    void note_choice(const Move& move);
    void look_ahead();
    void keep_ghost_abreast();
    void look_for_crawl();

    Take take_;
    std::vector<Take> dropped_, undone_;
    Timeline classic_, ace_;
    Move command_;  ///< The latest one, until the next tick.
    Keys tapped_;   ///< Steering keys that have gone down since the last tick.
    bool paused_ = false;
    std::optional<int> pause_at_;
    int warp_ = 1;
    double fraction_ = 1;
    double seconds_over_ = 0;
    bool crawls_ = false;
    int crawl_sought_at_ = 0;
};

}  // namespace dockit::cockpit
