/// \file
/// Everything that a frame shows besides the flight, and the drawing of a whole frame.
#pragma once

#include <string>

#include "cockpit/layout.hpp"
#include "cockpit/look.hpp"
#include "cockpit/orbit_camera.hpp"
#include "cockpit/session.hpp"

namespace dockit::cockpit {

struct Display {
    Look look;           ///< Its framing is the camera's first.
    double density = 1;  ///< Pixels in the unit that sizes are given in, as on a sharp screen.
    bool interactive = true;
    bool help = false;
    OrbitCamera camera = {};
    Actions down = {};
    std::string notice = {};
    int ticks_before = 0;  ///< Flown before the session began. The clock counts them too.

    /// Pixels in a unit of the layout. A large screen is filled with larger parts, and a tiny one with smaller.
    [[nodiscard]] double magnification() const;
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
    DrawList frame_;  ///< In the layout's units.
    DrawList shown_, shown_before_;
};

}  // namespace dockit::cockpit
