/// \file
/// Where each part of the cockpit goes, on a desktop or on a phone held either way.
#pragma once

#include <string>
#include <vector>

#include "cockpit/bindings.hpp"
#include "cockpit/style.hpp"

namespace dockit::cockpit {

/// A sentence or two for the player, with buttons for what it suggests.
struct Note {
    std::string text = {};
    std::vector<Action> offers = {};  ///< A narrow screen shows only the first two.
    Colour colour = colours.yellow;
};

/// Which of the screen's optional parts are showing.
struct Furniture {
    bool buttons = true;  ///< Without them, there are only the instruments and the lights of the steering keys.
    bool inspector = false;
    bool outside = false;
    bool ending = false;
    bool help = false;   ///< It covers everything else.
    bool ships = false;  ///< There are other ships to pick.
    bool tour_button = false;
    Note advice = {};
    Note guide = {};  ///< The tour's words.
};

struct Button {
    Action action;
    Rect box;
    bool offered = false;  ///< It is on a note, where it needs a word and not a symbol.
};

struct NoteBox {
    Rect box, text;
    double size = body_text;
};

/// A part that is not there has no width.
struct Layout {
    Rect window, dashboard, inspector, timeline, warp, ending, help;
    Rect status;  ///< Lines of text across the top of the window.
    Rect sky;     ///< The rest of the window, which is all that the outside view draws in.
    Rect clear;   ///< The part of the sky that the advice leaves clear.
    Rect key;     ///< The part of that along whose foot the outside view's legend and scale go.
    NoteBox advice, guide;
    std::vector<Button> buttons;
};

Layout layout_for(double width, double height, const Furniture& furniture);

}  // namespace dockit::cockpit
