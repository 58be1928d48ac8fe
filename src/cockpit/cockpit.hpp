/// \file
/// The cockpit: a flight and the player's input go in, and a draw list comes out.
///
/// A shell forwards its events, calls `update` with the time that has passed, and paints what `draw` returns.
#pragma once

#include <map>
#include <string>

#include "cockpit/display.hpp"

namespace dockit::cockpit {

class Cockpit {
public:
    explicit Cockpit(const Scenario& scenario, const Look& look = {});

    /// Flies another scenario, in the same view.
    void open(const Scenario& scenario);
    /// In pixels. `density` is how many of them make one of the screen's nominal pixels.
    void resize(int width, int height, double density = 1);
    void show(View view, bool inspector);
    void seek(int position);
    /// Shows a line of text for a few seconds.
    void notify(std::string notice);

    /// Says whether the key means anything here. bindings.hpp tells how keys are named.
    bool key(std::string_view name, bool down);
    void gamepad(const Gamepad& gamepad);
    // A mouse or a finger, in pixels. Any number may be down at once.
    void pointer_down(int id, Point at);
    void pointer_move(int id, Point at);
    void pointer_up(int id);
    /// In notches of a wheel. Plus comes closer.
    void scroll(double notches);
    /// Call this when the keyboard goes elsewhere, as the keys' releases will go there too.
    void release_all();

    void update(double seconds);
    /// The list lasts until the next call.
    const DrawList& draw() { return screen_.draw(session_, display_); }
    /// Whether that list differs from the one before it.
    [[nodiscard]] bool changed() const { return screen_.changed(); }

    /// Whether the player has asked to save the flight since the last call. The shell writes Timeline::scenario.
    bool take_save_request();
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Display& display() const { return display_; }

private:
    struct Pointer {
        enum class Role : std::uint8_t { button, scrub, orbit } role;
        Point at;  ///< In the layout's units.
        std::optional<Action> action = {};
    };

    void refresh_controls();
    void perform(Action action);
    void drag_camera(int id, Point to);
    void move_camera(double seconds);

    Session session_;
    Display display_;
    Screen screen_;
    Actions keyboard_, gamepad_;
    std::map<int, Pointer> pointers_;
    double notice_seconds_ = 0;
    bool save_requested_ = false;
};

}  // namespace dockit::cockpit
