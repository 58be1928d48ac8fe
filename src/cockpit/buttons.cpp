#include "cockpit/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numbers>

#include "cockpit/tour.hpp"
#include "text/words.hpp"

namespace dockit::cockpit {
namespace {

constexpr double gap = 3;

/// It is empty for a button that has an icon.
std::string title_of(const Button& button, const Display& display) {
    if (button.action == Action::next_framing) return "ZOOM: " + text::capitals(name(display.viewpoint.framing));
    if (button.action == Action::next_ship) {
        return display.viewpoint.ship == 0 ? "WATCH: YOU" : fmt::format("WATCH: SHIP {}", display.viewpoint.ship);
    }
    if (button.action == Action::tour_next)
        return !display.stop ? "TOUR" : *display.stop + 1 < tour().size() ? "NEXT" : "DONE";
    if (button.action == Action::more_warp && button.offered) return "WARP";
    if (button.action == Action::retry && !button.offered) return {};
    return std::string(button_title(button.action));
}

/// The keys that the last tick saw, from the game's computer, from ace or from a recording.
Keys pilots_keys(const Session& session) {
    const std::optional<Tick>& tick = session.timeline().last_tick();
    return tick && !session.flight().over() ? tick->keys | tick->step.faked : Keys{};
}

bool is_chosen(Action action, const Session& session, const Display& display) {
    const Pilot pilot = session.pilot();
    switch (action) {
        case Action::dock:
            return pilot == Pilot::classic;
        case Action::ace:
            return pilot == Pilot::ace;
        case Action::cancel:
            return pilot == Pilot::manual;
        case Action::pause:
            return session.paused();
        case Action::inspector:
            return display.viewpoint.inspector;
        default:
            return view_of(action) == display.viewpoint.view;
    }
}

void draw_icon(DrawList& list, Action action, Point at, Colour colour, bool paused) {
    const auto arrow = [&](double from, double to) {
        list.fill({at + Point(from, -6), at + Point(to, 0), at + Point(from, 6)}, colour);
    };
    const auto post = [&](double x, double width) { list.fill({at.x + x, at.y - 6, width, 12}, colour); };
    if (action == Action::step) {
        arrow(-6, 3);
        post(4, 2);
    } else if (action == Action::step_back) {
        arrow(6, -3);
        post(-6, 2);
    } else if (action == Action::retry) {
        list.polyline(canvas::arc(at, 6, -0.5 * std::numbers::pi, 1.15 * std::numbers::pi), {colour, 1.6});
        list.fill({at + Point(1, -10), at + Point(-4, -6), at + Point(1, -2)}, colour);
    } else if (paused) {
        arrow(-4, 7);
    } else {
        post(-5, 3.5);
        post(1.5, 3.5);
    }
}

/// The key's name goes before the title if both fit on one line of a low button, and otherwise over it.
void draw_title(DrawList& list, Rect box, std::string_view title, std::string_view key, Colour ink, Colour key_ink) {
    const double room = box.width - 6;
    const double size = size_to_fit(title, title == "+" || title == "−" ? 16 : small_text, room);
    const double one_line = canvas::text_width(key, size) + 7 + canvas::text_width(title, size);
    const bool tall = box.height >= 38;
    if (key.empty()) {
        label(list, box.centre(), title, size, ink, Align::centre);
    } else if (tall || one_line > room) {
        bold_label(list, box.centre() - Point(0, tall ? 8 : 6), key, size_to_fit(key, tall ? 14 : small_text, room),
                   key_ink);
        label(list, box.centre() + Point(0, tall ? 10 : 7), title, size, ink, Align::centre);
    } else {
        label(list, box.centre() - Point(one_line / 2, 0), key, size, key_ink);
        label(list, box.centre() + Point(one_line / 2, 0), title, size, ink, Align::right);
    }
}

std::string keys_of(Action action) {
    constexpr auto arrows = std::to_array<std::string_view>({"", "", "  ←", "  →", "  ↓", "  ↑"});  // By Key.
    const auto index = static_cast<std::size_t>(action);
    return text::capitals(key_cap(action)).append(index < arrows.size() ? arrows[index] : "");
}

void draw_button(DrawList& list, const Button& button, const Session& session, const Display& display) {
    const Rect box = inset(button.box, gap, gap);
    const std::optional<Key> key = game_key(button.action);
    const bool by_player = display.down.has(button.action);
    const bool lit = by_player || (key && !button.offered && pilots_keys(session).has(*key));
    const bool chosen = button.offered || is_chosen(button.action, session, display);
    const Colour ink = lit ? colours.background : chosen ? colours.ink : colours.muted;

    list.fill(box, by_player ? colours.ink : lit ? colours.orange : chosen ? colours.faint : panel_colour);
    list.outline(box, chosen ? Pen{colours.ink, 1} : rule_pen);
    const std::string title = title_of(button, display);
    if (title.empty()) {
        draw_icon(list, button.action, box.centre(), ink, session.paused());
    } else {
        const bool names_key = display.names_keys() && title != "+" && title != "−";
        draw_title(list, box, title, names_key ? keys_of(button.action) : "", ink, lit ? ink : colours.yellow);
    }
}

}  // namespace

void draw_buttons(DrawList& list, const Layout& layout, const Session& session, const Display& display) {
    for (const Button& button : layout.buttons) draw_button(list, button, session, display);
    if (layout.warp.width == 0) return;
    label(list, layout.warp.centre(), fmt::format("{}×", session.warp()), body_text,
          session.warp() > 1 ? colours.yellow : colours.ink, Align::centre);
}

}  // namespace dockit::cockpit
