/// \file
/// The cockpit: a flight and the player's input go in, and a draw list comes out.
///
/// A shell forwards its events, calls `update` with the time that has passed, and paints what `draw` returns.
#pragma once

#include <map>
#include <string>

#include "cockpit/display.hpp"

namespace dockit::cockpit {

/// A flight as the player left it: their keys, the moment and the view.
struct Bookmark {
    Session::Take take;
    Viewpoint viewpoint;
};

class Cockpit {
public:
    explicit Cockpit(Setup setup, const Look& look = {});
    explicit Cockpit(const Scenario& scenario, const Look& look = {}) : Cockpit(setup_of(scenario), look) {}

    // These fly another flight, in the same view, and leave the tour. If Setup::make throws, nothing changes.
    void open(Setup setup);
    void open(const Scenario& scenario) { open(setup_of(scenario)); }
    /// The same source, with these changes in place of the last.
    void change(const Overrides& changes, std::string series = {}) {
        open({session_.setup().id, session_.setup().make, changes, std::move(series)});
    }
    /// This one brings its own view.
    void resume(Bookmark bookmark);
    /// As in Session.
    void undo();
    void redo();
    /// Opens a stop of the tour, and plays it. Past the last stop the tour ends, and its flight stays.
    void tour_to(std::size_t stop);
    /// Goes back to the flight from before the tour. Says whether the player was on it.
    bool leave_tour();
    /// The flight on screen, or during the tour the one from before it.
    [[nodiscard]] Bookmark bookmark() const;

    /// In pixels. `density` is how many of them make one of the screen's nominal pixels.
    void resize(int width, int height, double density = 1);
    void set_shell(Shell shell) { display_.shell = shell; }
    /// What is out of range becomes the nearest that is not.
    void show(const Viewpoint& viewpoint);
    void seek(int position) { session_.seek(position); }
    /// Shows a sentence for a few seconds, in place of the coach's advice.
    void notify(std::string text, std::vector<Action> offers = {});

    /// Says whether the key means anything here: "escape" does only if there is something to close. action_of_key
    /// tells how keys and their positions are named.
    bool key(std::string_view name, std::string_view position, bool down);
    bool key(std::string_view name, bool down) { return key(name, {}, down); }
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
    [[nodiscard]] const Viewpoint& viewpoint() const { return display_.viewpoint; }
    /// The sentence that is on the screen for the player, if any.
    [[nodiscard]] std::string advice() const { return display_.furniture(session_).advice.text; }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Display& display() const { return display_; }

private:
    struct Pointer {
        enum class Role : std::uint8_t { button, scrub, orbit } role;
        Point at;  ///< In the layout's units.
        std::optional<Action> action = {};
        Point first_at = {};
    };

    void refresh_controls();
    void perform(Action action);
    void fly_by(Action action);
    void look_by(Action action);
    void watch(int ship);
    void retry(std::optional<Pilot> pilot);
    bool close();
    void flight_changed();
    void turn_camera(double right, double up, double zoom);
    void drag_camera(int id, Point to);
    void move_camera(double seconds);

    Session session_;
    Display display_;
    Screen screen_;
    std::optional<Bookmark> before_tour_;
    Actions keyboard_, gamepad_;
    std::map<int, Pointer> pointers_;
    double notice_seconds_ = 0;
    bool has_run_ = false;
    bool save_requested_ = false;
};

}  // namespace dockit::cockpit
