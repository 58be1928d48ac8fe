#include "cockpit/cockpit.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "cockpit/timeline_bar.hpp"

namespace dockit::cockpit {
namespace {

constexpr int skip_ticks = static_cast<int>(5 * ticks_per_second);
constexpr double longest_frame_seconds = 0.25;  // After a longer stall the flight goes on from where it was.
constexpr double notice_lifetime_seconds = 5;
constexpr double orbit_radians_per_second = 1.6;
constexpr double orbit_radians_per_pixel = 0.007;
constexpr double zoom_per_second = 6;
constexpr double zoom_per_notch = 1.25;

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

bool steers(std::optional<Action> action) { return action && *action < Action::dock; }

double gap_between(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

}  // namespace

Cockpit::Cockpit(const Scenario& scenario, const Look& look)
    : session_(scenario), display_(display_for_picture(session_, look)) {
    display_.interactive = true;
}

void Cockpit::open(const Scenario& scenario) {
    session_ = Session(scenario);
    display_.camera.settle(session_.timeline().scene(1), {});
}

void Cockpit::resize(int width, int height, double density) {
    display_.look.width = std::max(width, 1);
    display_.look.height = std::max(height, 1);
    display_.density = density;
}

void Cockpit::show(View view, bool inspector) {
    display_.look.view = view;
    display_.look.inspector = inspector;
}

void Cockpit::seek(int position) { session_.seek(position); }

void Cockpit::notify(std::string notice) {
    display_.notice = std::move(notice);
    notice_seconds_ = notice_lifetime_seconds;
}

bool Cockpit::key(std::string_view name, bool down) {
    const std::optional<Action> action = action_of_key(name);
    if (!action) return false;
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
    } else if (layout.window.contains(place) && display_.look.view == View::outside) {
        pointers_[id] = {Pointer::Role::orbit, place};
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
    pointers_.erase(id);
    refresh_controls();
}

void Cockpit::scroll(double notches) {
    if (display_.look.view == View::outside) display_.camera.zoom(std::pow(zoom_per_notch, notches));
}

void Cockpit::release_all() {
    keyboard_ = {};
    pointers_.clear();
    refresh_controls();
}

void Cockpit::update(double seconds) {
    seconds = std::clamp(seconds, 0.0, longest_frame_seconds);
    if (!display_.help) session_.update(seconds, display_.down.keys());
    move_camera(seconds);
    notice_seconds_ -= seconds;
    if (notice_seconds_ <= 0) display_.notice.clear();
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
    if (action <= Action::ace) display_.help = false;
    if (const auto key = game_key(action)) return session_.press(*key);
    if (const auto view = view_of(action)) return show(*view, display_.look.inspector);
    const int position = session_.timeline().now().position;
    switch (action) {
        case Action::ace:
            return session_.engage_ace();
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
            return session_.retry();
        case Action::next_view:
            return show(next(display_.look.view), display_.look.inspector);
        case Action::inspector:
            return show(display_.look.view, !display_.look.inspector);
        case Action::next_framing:
            if (display_.look.view == View::outside) display_.camera.frame(next(display_.camera.framing()));
            return show(View::outside, display_.look.inspector);
        case Action::help:
            display_.help = !display_.help;
            return;
        case Action::save:
            save_requested_ = true;
            return;
        default:  // The camera's keys act for as long as they are down.
            return;
    }
}

/// One pointer orbits, and two pinch.
void Cockpit::drag_camera(int id, Point to) {
    const Point from = pointers_.at(id).at;
    for (const auto& [other_id, other] : pointers_) {
        if (other_id == id || other.role != Pointer::Role::orbit) continue;
        display_.camera.zoom(std::max(1.0, gap_between(to, other.at)) / std::max(1.0, gap_between(from, other.at)));
        return;
    }
    display_.camera.orbit((from.x - to.x) * orbit_radians_per_pixel, (to.y - from.y) * orbit_radians_per_pixel);
}

void Cockpit::move_camera(double seconds) {
    const auto lean = [&](Action minus, Action plus) {
        return seconds * (static_cast<int>(display_.down.has(plus)) - static_cast<int>(display_.down.has(minus)));
    };
    OrbitCamera& camera = display_.camera;
    if (display_.look.view == View::outside) {
        camera.orbit(lean(Action::orbit_left, Action::orbit_right) * orbit_radians_per_second,
                     lean(Action::orbit_down, Action::orbit_up) * orbit_radians_per_second);
        camera.zoom(std::pow(zoom_per_second, lean(Action::zoom_out, Action::zoom_in)));
    }
    // Under warp it glides faster, or the ship would leave the picture.
    camera.follow(session_.timeline().scene(session_.fraction()), session_.timeline().crumbs(),
                  seconds * std::sqrt(session_.paused() ? 1 : session_.warp()));
}

}  // namespace dockit::cockpit
