#include "cockpit/session.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "dockit/tuning.hpp"
#include "text/lost_bit.hpp"

namespace dockit::cockpit {
namespace {

// The work of flying ahead that one update may do, in ticks of one body: about a third of a millisecond.
constexpr int look_ahead_budget = 6'000;
constexpr int bodies_per_ace = 6;  // Its decision costs about as much as moving this many.
constexpr int furthest_look_ahead = default_max_ticks;
// After the player presses a key, looking ahead waits this many ticks, since the next key would waste the work.
constexpr int settling_ticks = 14;
// In one update the ghost may fly this many ticks past what was worked out for it, so that it keeps up at any warp.
constexpr int ghost_catch_up_ticks = 128;
// As `seconds_over`, this skips the closing sequence, for a player who drags the timeline to its end.
constexpr double long_ago = std::numeric_limits<double>::infinity();
constexpr std::size_t most_undos = 32;
constexpr int ticks_between_crawl_tests = 32;  // Each flies over a thousand ticks ahead.
constexpr int slow_speed = 6;

void look_ahead_of(Timeline& timeline, int position, int& budget) {
    const Flight& flight = timeline.furthest().flight;
    const int cost =
        2 + static_cast<int>(flight.state().ships.size()) + (flight.pilot() == Pilot::ace ? bodies_per_ace : 0);
    const int from = timeline.furthest().position;
    timeline.look_ahead(std::min(budget / cost, position + furthest_look_ahead - from));
    budget -= cost * (timeline.furthest().position - from);
}

}  // namespace

Setup built_in_setup(std::string_view name, const Overrides& changes) {
    const std::string id(name);
    return {id, [id](const Overrides& overrides) { return built_in_scenario(id, overrides); }, changes};
}

Setup setup_of(Scenario scenario, std::string id) {
    return {std::move(id),
            [scenario = std::move(scenario)](const Overrides& changes) { return recast(scenario, changes); }};
}

Session::Session(Setup setup)
    : take_{std::move(setup)}, classic_(flown_by(opened(), Pilot::classic)), ace_(flown_by(opened(), Pilot::ace)) {}

void Session::open(Setup setup) { resume({std::move(setup)}); }

void Session::resume(Take take) {
    const bool same_step =
        !setup().series.empty() && setup().series == take.setup.series && timeline().moves_end() == 0;
    if (!same_step) keep_for_undo(std::move(take_));
    undone_.clear();
    show(std::move(take));
    paused_ = timeline().now().position > 0;
}

void Session::retry(std::optional<Pilot> pilot) {
    if (!pilot) pilot = take_.chosen;
    if (!pilot) return resume({setup(), opened()});
    Setup changed = setup();
    changed.changes.pilot = pilot;
    changed.series.clear();
    resume({changed, flown_by(changed.make(changed.changes), *pilot)});
}

bool Session::update(double seconds, Keys held) {
    bool dropped = false;
    if (flight().over()) {
        seconds_over_ += seconds;
    } else if (!paused_) {
        fraction_ += seconds * ticks_per_second * warp_;
        const int ticks = static_cast<int>(std::ceil(fraction_)) - 1;
        dropped = fly(ticks, held);
        fraction_ = flight().over() ? 1 : fraction_ - ticks;
        if (pause_at_ && timeline().now().position > *pause_at_) seek(*pause_at_);
    }
    look_ahead();
    keep_ghost_abreast();
    if (timeline().now().position >= crawl_sought_at_ + ticks_between_crawl_tests) look_for_crawl();
    return dropped;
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
    take_.timeline.seek(position);
    set_paused(true);
    pause_at_.reset();
    warp_ = 1;
    command_ = {};
    tapped_ = {};
    seconds_over_ = flight().over() ? long_ago : 0;
    keep_ghost_abreast();
    look_for_crawl();
}

void Session::play(int from, int until, int warp) {
    seek(from);
    paused_ = false;
    pause_at_ = until;
    set_warp(warp);
}

void Session::foresee_all() {
    for (Timeline* timeline : {&take_.timeline, &classic_, &ace_}) timeline->look_ahead(opened().max_ticks + 1);
    keep_ghost_abreast();
}

Pilot Session::pilot() const {
    if (flight().pilot() == Pilot::ace) return Pilot::ace;
    return flight().state().player.autopilot || timeline().dock_is_pending() ? Pilot::classic : Pilot::manual;
}

bool Session::tuned() const { return !Tuning::between(*opened().game, flight().rules()).empty(); }

void Session::show(Take take) {
    take_ = std::move(take);
    classic_ = Timeline(flown_by(opened(), Pilot::classic));
    ace_ = Timeline(flown_by(opened(), Pilot::ace));
    seek(timeline().now().position);
}

/// When there are too many, one with none of the player's moves goes first, since it is the easiest to make again.
void Session::keep_for_undo(Take take) {
    if (dropped_.size() >= most_undos) {
        dropped_.erase(std::min_element(dropped_.begin(), dropped_.end(), [](const Take& a, const Take& b) {
            return a.timeline.moves_end() == 0 && b.timeline.moves_end() > 0;
        }));
    }
    dropped_.push_back(std::move(take));
    undone_.clear();
}

void Session::swap_take(std::vector<Take>& from, std::vector<Take>& to) {
    if (from.empty()) return;
    to.push_back(std::move(take_));
    show(std::move(from.back()));
    from.pop_back();
}

bool Session::fly(int ticks, Keys held) {
    bool dropped = false;
    for (; ticks > 0 && !flight().over(); --ticks) {
        const Move move = next_move(held);
        if (move.empty()) break;
        if (timeline().has_more()) {
            keep_for_undo(take_);
            dropped = true;
        }
        pause_at_.reset();
        note_choice(move);
        take_.timeline.play(move);
    }
    take_.timeline.seek(timeline().now().position + ticks);
    return dropped;
}

/// Switching the computer on is part of flying by hand, so it does not undo that choice.
void Session::note_choice(const Move& move) {
    if (move.keys.has(Key::dock) || move.handover == Pilot::classic) {
        take_.chosen = opened().pilot == Pilot::manual ? Pilot::manual : Pilot::classic;
    } else if (move.handover) {
        take_.chosen = move.handover;
    } else if (move.keys.has(Key::cancel) || pilot() == Pilot::manual) {
        take_.chosen = Pilot::manual;
    }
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
    const int position = timeline().now().position;
    const int moves_end = timeline().moves_end();
    const Flight& furthest = timeline().furthest().flight;
    const bool piloted =
        furthest.pilot() == Pilot::ace || furthest.state().player.autopilot || timeline().dock_is_pending();
    const bool settled = paused_ || timeline().furthest().position >= moves_end + settling_ticks;
    int budget = look_ahead_budget;
    if (moves_end == 0 || (piloted && settled)) look_ahead_of(take_.timeline, position, budget);
    look_ahead_of(classic_, position, budget);
    look_ahead_of(ace_, position, budget);
}

void Session::keep_ghost_abreast() {
    Timeline& rival = ghost() == Pilot::ace ? ace_ : classic_;
    rival.seek(std::min(timeline().now().position, rival.furthest().position + ghost_catch_up_ticks));
}

void Session::look_for_crawl() {
    const State& state = flight().state();
    crawl_sought_at_ = timeline().now().position;
    crawls_ =
        state.player.autopilot && state.player.speed <= slow_speed && text::crawls_by_lost_bit(state, flight().rules());
}

}  // namespace dockit::cockpit
