#include "cockpit/session.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace dockit::cockpit {
namespace {

// The work of flying ahead that one update may do, in ticks of one body: about a third of a millisecond.
constexpr int look_ahead_budget = 6'000;
constexpr int bodies_per_ace = 6;  // Its decision costs about as much as moving this many.
constexpr int furthest_look_ahead = default_max_ticks;
// The future is left alone for this many ticks after a move, as the next move would throw it away again.
constexpr int settling_ticks = 14;
// A ghost may outrun its own look-ahead by this much in an update, which keeps it abreast at any warp.
constexpr int ghost_catch_up_ticks = 128;
// A scrub that lands on the end skips the closing sequence.
constexpr double long_ago = std::numeric_limits<double>::infinity();

void look_ahead_of(Timeline& timeline, int position, int& budget) {
    const Flight& flight = timeline.furthest().flight;
    const int cost =
        2 + static_cast<int>(flight.state().ships.size()) + (flight.pilot() == Pilot::ace ? bodies_per_ace : 0);
    const int from = timeline.furthest().position;
    timeline.look_ahead(std::min(budget / cost, position + furthest_look_ahead - from));
    budget -= cost * (timeline.furthest().position - from);
}

}  // namespace

Pilot pilot_flying(const Flight& flight) {
    if (flight.pilot() == Pilot::ace) return Pilot::ace;
    return flight.state().player.autopilot ? Pilot::classic : Pilot::manual;
}

Session::Session(const Scenario& scenario)
    : opened_(scenario),
      timeline_(scenario),
      classic_(flown_by(scenario, Pilot::classic)),
      ace_(flown_by(scenario, Pilot::ace)) {}

void Session::update(double seconds, Keys held) {
    if (flight().over()) {
        seconds_over_ += seconds;
    } else if (!paused_) {
        fraction_ += seconds * ticks_per_second * warp_;
        const int ticks = static_cast<int>(std::ceil(fraction_)) - 1;
        fly(ticks, held);
        fraction_ = flight().over() ? 1 : fraction_ - ticks;
    }
    look_ahead();
    keep_ghost_abreast();
}

void Session::press(Key key) {
    if (flight().over()) return;
    if (key >= Key::dock) {
        command_ = {{key}, {}};
    } else {
        tapped_.set(key);
    }
    paused_ = false;
    // Nobody can steer by hand under warp.
    if (key != Key::dock && key != Key::jump) warp_ = 1;
}

void Session::engage_ace() {
    if (flight().over()) return;
    if (flight().pilot() != Pilot::ace) command_ = {{}, Pilot::ace};
    paused_ = false;
}

void Session::set_paused(bool paused) {
    paused_ = paused;
    fraction_ = 1;
}

void Session::set_warp(int warp) { warp_ = std::clamp(warp, 1, max_warp); }

void Session::seek(int position) {
    timeline_.seek(position);
    set_paused(true);
    command_ = {};
    tapped_ = {};
    seconds_over_ = flight().over() ? long_ago : 0;
    keep_ghost_abreast();
}

void Session::retry() {
    timeline_ = Timeline(opened_);
    seek(0);
    paused_ = false;
    warp_ = 1;
}

void Session::foresee_all() {
    for (Timeline* timeline : {&timeline_, &classic_, &ace_}) timeline->look_ahead(opened_.max_ticks + 1);
    keep_ghost_abreast();
}

void Session::fly(int ticks, Keys held) {
    for (; ticks > 0; --ticks) {
        const Move move = next_move(held);
        if (move.empty()) break;
        timeline_.play(move);
    }
    timeline_.seek(timeline_.now().position + ticks);
}

/// `dock` and `cancel` are the game's own keys, so with another pilot in charge they become handovers.
Move Session::next_move(Keys held) {
    // In most versions a steering key can hide a command, which would then be lost. So a command has a tick to itself.
    Move move = command_.empty() ? Move{std::exchange(tapped_, {}) | held, {}} : std::exchange(command_, {});
    if (move.keys.has(Key::dock) && flight().pilot() != Pilot::classic) {
        move.keys.set(Key::dock, false);
        move.handover = Pilot::classic;
    }
    if (move.keys.has(Key::cancel) && flight().pilot() == Pilot::ace) {
        move.keys.set(Key::cancel, false);
        move.handover = Pilot::manual;
    }
    return move;
}

void Session::look_ahead() {
    const int position = timeline_.now().position;
    const Moment& furthest = timeline_.furthest();
    const bool left_to_a_pilot = pilot_flying(furthest.flight) != Pilot::manual &&
                                 (paused_ || furthest.position >= timeline_.moves_end() + settling_ticks);
    int budget = look_ahead_budget;
    if (timeline_.moves_end() == 0 || left_to_a_pilot) look_ahead_of(timeline_, position, budget);
    look_ahead_of(classic_, position, budget);
    look_ahead_of(ace_, position, budget);
}

void Session::keep_ghost_abreast() {
    Timeline& rival = ghost() == Pilot::ace ? ace_ : classic_;
    rival.seek(std::min(timeline_.now().position, rival.furthest().position + ghost_catch_up_ticks));
}

}  // namespace dockit::cockpit
