/// \file
/// Where each part of the cockpit goes, on a desktop or on a phone held either way.
#pragma once

#include <vector>

#include "cockpit/bindings.hpp"
#include "cockpit/style.hpp"

namespace dockit::cockpit {

/// The parts that come and go.
struct Furniture {
    bool buttons = true;  ///< Without them, there are only the instruments and the lights of the steering keys.
    bool inspector = false;
    bool outside = false;
    bool ending = false;
};

struct Button {
    Action action;
    Rect box;
};

/// A part that is not there has no width.
struct Layout {
    Rect window, dashboard, inspector, timeline, warp, ending;
    Rect status;  ///< Lines of text across the top of the window.
    Rect sky;     ///< The rest of the window, which is all that the outside view draws in.
    Rect key;     ///< The part of the sky along whose foot the outside view's legend and scale go.
    std::vector<Button> buttons;
    bool keyboard = true;  ///< The buttons name their keys.
};

Layout layout_for(double width, double height, const Furniture& furniture);

}  // namespace dockit::cockpit
