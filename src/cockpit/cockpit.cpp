#include "cockpit/cockpit.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "cockpit/coach.hpp"
#include "cockpit/ending.hpp"
#include "cockpit/parts.hpp"
#include "cockpit/tour.hpp"

namespace dockit::cockpit {
namespace {

constexpr int skip_ticks = static_cast<int>(5 * ticks_per_second);
constexpr double longest_frame_seconds = 0.25;  // After a longer stall the flight goes on from where it was.
constexpr double notice_lifetime_seconds = 7;
constexpr double orbit_radians_per_second = 1.6;
constexpr double orbit_radians_per_pixel = 0.007;
constexpr double zoom_per_second = 6;
constexpr double zoom_per_notch = 1.25;
constexpr double tap_pixels = 6;  // A pointer that moves further is dragging.

template <class E>
E next(E value) {
    return static_cast<E>((static_cast<std::size_t>(value) + 1) % names<E>.size());
}

/// The last button is on top.
std::optional<Action> button_at(const Layout& layout, Point at) {
    const auto hit = std::find_if(layout.buttons.rbegin(), layout.buttons.rend(),
                                  [&](const Button& button) { return button.box.contains(at); });
    return hit == layout.buttons.rend() ? std::nullopt : std::optional(hit->action);
}

/// The keys that go on counting while they are down. The jump does, for as long as the game would obey it.
Keys still_held(Keys held, const Session& session) {
    held.set(Key::dock, false);
    held.set(Key::cancel, false);
    if (held.has(Key::jump) && !refusal(session, Key::jump).empty()) held.set(Key::jump, false);
    return held;
}

bool steers(std::optional<Action> action) { return action && *action < Action::dock; }

}  // namespace

Cockpit::Cockpit(Setup setup, const Look& look)
    : session_(std::move(setup)), display_(display_for_picture(session_, look)) {
    display_.interactive = true;
}

void Cockpit::open(Setup setup) {
    session_.open(std::move(setup));
    flight_changed();
}

void Cockpit::resume(Bookmark bookmark) {
    session_.resume(std::move(bookmark.take));
    display_.viewpoint = bookmark.viewpoint;
    flight_changed();
}

void Cockpit::undo() {
    if (!session_.can_undo()) return notify("There is no earlier flight to bring back.");
    session_.undo();
    if (display_.stop && before_tour_ && session_.setup().series != tour_series) {
        display_.viewpoint = before_tour_->viewpoint;
    }
    flight_changed();
}

void Cockpit::redo() {
    if (!session_.can_redo()) return notify("There is nothing to redo.");
    session_.redo();
    flight_changed();
}

void Cockpit::tour_to(std::size_t stop) {
    if (stop >= tour().size()) return display_.stop.reset();
    if (!display_.stop) before_tour_ = bookmark();
    const Stop& at = tour()[stop];
    session_.open(at.setup());
    session_.play(at.from, at.until, at.warp);
    display_.viewpoint = at.viewpoint;
    flight_changed();
    display_.stop = stop;
}

bool Cockpit::leave_tour() {
    if (!display_.stop) return false;
    resume(bookmark());
    return true;
}

Bookmark Cockpit::bookmark() const {
    return display_.stop && before_tour_ ? *before_tour_ : Bookmark{session_.take(), viewpoint()};
}

void Cockpit::resize(int width, int height, double density) {
    display_.width = std::max(width, 1);
    display_.height = std::max(height, 1);
    display_.density = density;
}

void Cockpit::show(const Viewpoint& viewpoint) { display_.viewpoint = within_reach(viewpoint, session_); }

void Cockpit::notify(std::string text, std::vector<Action> offers) {
    display_.notice = {std::move(text), std::move(offers), colours.sky};
    notice_seconds_ = notice_lifetime_seconds;
}

bool Cockpit::key(std::string_view name, std::string_view position, bool down) {
    const std::optional<Action> action = action_of_key(name, position);
    if (!action) return false;
    if (action == Action::close) return down && close();
    display_.shell.touch = false;
    if (down && keyboard_.has(*action) && repeats(*action)) perform(*action);
    keyboard_.set(*action, down);
    refresh_controls();
    return true;
}

void Cockpit::gamepad(const Gamepad& gamepad) {
    gamepad_ = actions_of(gamepad);
    refresh_controls();
}

void Cockpit::pointer_down(int id, Point at) {
    const Point place = at * (1 / display_.magnification());
    const Layout layout = display_.layout(session_);
    if (const auto action = button_at(layout, place)) {
        pointers_[id] = {Pointer::Role::button, place, action};
        refresh_controls();
    } else if (display_.help) {
        display_.help = false;
    } else if (layout.timeline.contains(place)) {
        pointers_[id] = {Pointer::Role::scrub, place};
        pointer_move(id, at);
    } else if (layout.window.contains(place) && viewpoint().view == View::outside) {
        pointers_[id] = {Pointer::Role::orbit, place, {}, place};
    }
}

void Cockpit::pointer_move(int id, Point at) {
    const auto found = pointers_.find(id);
    if (found == pointers_.end()) return;
    Pointer& pointer = found->second;
    const Point place = at * (1 / display_.magnification());
    const Layout layout = display_.layout(session_);
    if (pointer.role == Pointer::Role::scrub) seek(position_at(place.x, layout.timeline, session_.timeline()));
    if (pointer.role == Pointer::Role::orbit) drag_camera(id, place);
    // A thumb may slide from one steering button to the next.
    if (steers(pointer.action) && steers(button_at(layout, place))) {
        pointer.action = button_at(layout, place);
        refresh_controls();
    }
    pointer.at = place;
}

void Cockpit::pointer_up(int id) {
    const auto lifted = pointers_.extract(id);
    if (lifted && lifted.mapped().role == Pointer::Role::orbit) {
        const auto& [role, at, action, first_at] = lifted.mapped();
        const std::optional<int> ship = ship_at(at, display_.layout(session_), session_, display_);
        if (ship && distance(at, first_at) < tap_pixels) watch(*ship);
    }
    refresh_controls();
}

void Cockpit::scroll(double notches) { turn_camera(0, 0, std::pow(zoom_per_notch, notches)); }

void Cockpit::release_all() {
    keyboard_ = {};
    pointers_.clear();
    refresh_controls();
}

void Cockpit::update(double seconds) {
    has_run_ = true;
    seconds = std::clamp(seconds, 0.0, longest_frame_seconds);
    if (!display_.help && session_.update(seconds, still_held(display_.down.keys(), session_))) {
        notify("You took over here, so the rest of the flight was dropped.", {Action::undo});
    }
    move_camera(seconds);
    notice_seconds_ -= seconds;
    if (notice_seconds_ <= 0) display_.notice = {};
}

bool Cockpit::take_save_request() { return std::exchange(save_requested_, false); }

/// Gathers what is down on every device, and performs whatever was not down before.
void Cockpit::refresh_controls() {
    Actions down = keyboard_;
    down.add(gamepad_);
    for (const auto& [id, pointer] : pointers_) {
        if (pointer.action) down.set(*pointer.action);
    }
    const Actions before = std::exchange(display_.down, down);
    for (std::size_t i = 0; i < action_count; ++i) {
        const auto action = static_cast<Action>(i);
        if (down.has(action) && !before.has(action)) perform(action);
    }
}

void Cockpit::perform(Action action) {
    if (action == Action::close) return static_cast<void>(close());
    display_.help = action == Action::help && !display_.help;
    if (action <= Action::ace) return fly_by(action);
    const int position = session_.timeline().now().position;
    switch (action) {
        case Action::pause:
            return session_.set_paused(!session_.paused());
        case Action::step_back:
            return seek(position - 1);
        case Action::step:
            return seek(position + 1);
        case Action::rewind:
            return seek(position - skip_ticks);
        case Action::skip:
            return seek(position + skip_ticks);
        case Action::to_start:
            return seek(0);
        case Action::to_end:
            return seek(session_.timeline().furthest().position);
        case Action::less_warp:
            return session_.set_warp(session_.warp() / 2);
        case Action::more_warp:
            return session_.set_warp(session_.warp() * 2);
        case Action::retry:
            return retry({});
        case Action::undo:
            return undo();
        case Action::redo:
            return redo();
        case Action::tour_next:
            return tour_to(display_.stop ? *display_.stop + 1 : 0);
        case Action::tour_back:
            if (display_.stop) tour_to(std::max<std::size_t>(*display_.stop, 1) - 1);
            return;
        case Action::save:
            save_requested_ = true;
            return;
        default:
            return look_by(action);
    }
}

/// One of the game's keys, or ace's. Once the flight has ended, a pilot's key starts again with that pilot.
void Cockpit::fly_by(Action action) {
    if (ending_is_told(session_)) {
        if (action == Action::dock) retry(Pilot::classic);
        if (action == Action::cancel) retry(Pilot::manual);
        if (action == Action::ace) retry(Pilot::ace);
    } else if (const std::optional<Key> key = game_key(action); !key) {
        session_.engage_ace();
    } else if (const std::string_view why = refusal(session_, *key); !why.empty()) {
        notify(std::string(why));
    } else {
        session_.press(*key);
    }
}

/// The camera's other keys act for as long as they are down.
void Cockpit::look_by(Action action) {
    Viewpoint& now = display_.viewpoint;
    now.view = view_of(action).value_or(action == Action::next_view ? next(now.view) : now.view);
    if (action == Action::inspector) now.inspector = !now.inspector;
    if (action == Action::next_ship) watch((now.ship + 1) % (session_.timeline().now().ship_count() + 1));
    if (action == Action::next_framing) {
        if (std::exchange(now.view, View::outside) == View::outside) now.framing = next(now.framing);
        now.magnification = 1;
    }
}

void Cockpit::watch(int ship) {
    display_.viewpoint.ship = ship;
    if (ship > 0) display_.viewpoint.inspector = true;
}

/// On the tour it plays the stop again, unless the player has chosen another pilot.
void Cockpit::retry(std::optional<Pilot> pilot) {
    const Pilot before = session_.opened().pilot;
    session_.retry(pilot);
    display_.first_flight = false;
    display_.notice = {};
    if (session_.opened().pilot != before) display_.stop.reset();
    if (!display_.stop) return;
    const Stop& stop = tour()[*display_.stop];
    session_.play(stop.from, stop.until, stop.warp);
}

/// Closes the help, or else a notice, or else the tour. Says whether there was one.
bool Cockpit::close() {
    return std::exchange(display_.help, false) || !std::exchange(display_.notice, {}).text.empty() || leave_tour();
}

void Cockpit::flight_changed() {
    // A link is opened before any time has passed, so its flight is the first that the player sees.
    if (has_run_) display_.first_flight = false;
    display_.help = false;
    display_.notice = {};
    display_.stop.reset();
    show(viewpoint());
    display_.camera.settle(session_, viewpoint());
}

/// `right` and `up` are in radians, and a `zoom` above 1 comes closer.
void Cockpit::turn_camera(double right, double up, double zoom) {
    Viewpoint turned = viewpoint();
    if (turned.view != View::outside) return;
    turned.bearing -= right;
    turned.elevation += up;
    turned.magnification *= zoom;
    show(turned);
}

/// One pointer orbits, and two pinch.
void Cockpit::drag_camera(int id, Point to) {
    const Point from = pointers_.at(id).at;
    for (const auto& [other_id, other] : pointers_) {
        if (other_id == id || other.role != Pointer::Role::orbit) continue;
        return turn_camera(0, 0, std::max(1.0, distance(to, other.at)) / std::max(1.0, distance(from, other.at)));
    }
    turn_camera((from.x - to.x) * orbit_radians_per_pixel, (to.y - from.y) * orbit_radians_per_pixel, 1);
}

void Cockpit::move_camera(double seconds) {
    const auto lean = [&](Action minus, Action plus) {
        return seconds * (static_cast<int>(display_.down.has(plus)) - static_cast<int>(display_.down.has(minus)));
    };
    turn_camera(lean(Action::orbit_left, Action::orbit_right) * orbit_radians_per_second,
                lean(Action::orbit_down, Action::orbit_up) * orbit_radians_per_second,
                std::pow(zoom_per_second, lean(Action::zoom_out, Action::zoom_in)));
    // Under warp it glides faster, or the ship would leave the picture.
    display_.camera.follow(session_, viewpoint(), seconds * std::sqrt(session_.paused() ? 1 : session_.warp()));
}

}  // namespace dockit::cockpit
