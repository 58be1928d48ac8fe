/// \file
/// Everything that a frame shows besides the flight, and the drawing of a whole frame.
#pragma once

#include <string>

#include "cockpit/layout.hpp"
#include "cockpit/look.hpp"
#include "cockpit/orbit_camera.hpp"
#include "cockpit/session.hpp"

namespace dockit::cockpit {

/// What the cockpit needs to know of the program that shows it.
struct Shell {
    bool touch = false;       ///< There is no keyboard, as far as is known.
    bool shows_tour = false;  ///< It shows the tour's words and buttons itself.
};

struct Display {
    int width = 0;  ///< In pixels.
    int height = 0;
    double density = 1;  ///< Pixels in the unit that sizes are given in, as on a sharp screen.
    Viewpoint viewpoint = {};
    bool interactive = true;
    Shell shell = {};
    bool help = false;
    bool first_flight = true;
    std::optional<std::size_t> stop = {};  ///< Of the tour, while the player is on it.
    OrbitCamera camera = {};
    Actions down = {};
    Note notice = {};      ///< It takes the place of the coach's advice for a while.
    int ticks_before = 0;  ///< Flown before the session began. The clock counts them too.

    [[nodiscard]] bool names_keys() const { return interactive && !shell.touch; }
    /// Pixels in a unit of the layout. A large screen is filled with larger parts, and a tiny one with smaller.
    [[nodiscard]] double magnification() const;
    [[nodiscard]] Furniture furniture(const Session& session) const;
    [[nodiscard]] Layout layout(const Session& session) const;
};

/// A display with no buttons, whose camera is already in place.
Display display_for_picture(const Session& session, const Look& look);

/// Draws frames, reusing its memory.
class Screen {
public:
    /// The list lasts until the next call.
    const DrawList& draw(const Session& session, const Display& display);
    /// Whether that list differs from the one before it. If not, there is no need to paint it.
    [[nodiscard]] bool changed() const;

private:
    DrawList frame_, frame_before_;
};

}  // namespace dockit::cockpit
