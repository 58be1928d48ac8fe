#include "cockpit/layout.hpp"

#include <algorithm>
#include <initializer_list>

namespace dockit::cockpit {
namespace {

constexpr double desktop_width = 760;
constexpr double desktop_height = 480;
constexpr double finger = 44;  // The least that a finger can be sure to hit.
constexpr double bar = 36;
constexpr double inspector_width = 372;
constexpr double inspector_height = 356;
constexpr double narrow_width = 520;
constexpr double least_height_with_dashboard = 420;  // On an upright phone.

void add_row(Layout& layout, Rect row, std::initializer_list<Action> actions) {
    const double width = row.width / static_cast<double>(actions.size());
    for (const Action action : actions) layout.buttons.push_back({action, cut_left(row, width)});
}

void add_column(Layout& layout, Rect column, std::initializer_list<Action> actions) {
    const double height = column.height / static_cast<double>(actions.size());
    for (const Action action : actions) layout.buttons.push_back({action, cut_top(column, height)});
}

void add_warp(Layout& layout, Rect row) {
    const double width = row.width / 3;
    add_row(layout, cut_left(row, width), {Action::less_warp});
    add_row(layout, cut_right(row, width), {Action::more_warp});
    layout.warp = row;
}

Rect centred(Rect area, double width, double height) {
    return inset(area, std::max(0.0, area.width - width) / 2, std::max(0.0, area.height - height) / 2);
}

void add_steering(Layout& layout, Rect row) {
    add_row(layout, row,
            {Action::roll_left, Action::roll_right, Action::dive, Action::climb, Action::faster, Action::slower});
}

void add_phone_views(Layout& layout, Rect row) {
    add_row(
        layout, row,
        {Action::front, Action::rear, Action::left, Action::right, Action::outside, Action::inspector, Action::help});
}

void add_short_transport(Layout& layout, Rect row) {
    add_row(layout, cut_left(row, 3 * bar), {Action::retry, Action::pause, Action::step});
    add_warp(layout, cut_right(row, 3 * bar));
    layout.timeline = inset(row, 10, 0);
}

/// Takes the note's room off one side of `area`.
NoteBox add_note(Layout& layout, Rect& area, const Note& note, Rect (*cut)(Rect&, double)) {
    if (note.text.empty()) return {};
    const bool narrow = area.width < narrow_width;
    const std::size_t offers = std::min<std::size_t>(note.offers.size(), narrow ? 2 : 3);
    const double offer_width = narrow ? 60 : 84;
    const double offers_width = static_cast<double>(offers) * offer_width;
    const double size = narrow ? 12 : body_text;
    const double height = paragraph_height(note.text, size, area.width - offers_width - 20) + 10;
    const Rect box = cut(area, std::min(area.height, std::max(offers > 0 ? finger : 0, height)));
    Rect text = box;
    Rect row = centred(cut_right(text, offers_width), offers_width, finger);
    for (std::size_t i = 0; i < offers; ++i)
        layout.buttons.push_back({note.offers[i], cut_left(row, offer_width), true});
    return {box, inset(text, 10, 4), size};
}

double dashboard_height(Rect rest) { return std::clamp(rest.height * 0.25, 84.0, 150.0); }

void lay_out_picture(Layout& layout, Rect rest, const Furniture& furniture) {
    if (furniture.inspector) {
        layout.inspector =
            rest.width >= rest.height ? cut_right(rest, inspector_width) : cut_bottom(rest, inspector_height);
    }
    add_steering(layout, centred(cut_bottom(rest, 30), 600, 30));
    layout.dashboard = cut_bottom(rest, dashboard_height(rest));
    layout.window = rest;
}

void lay_out_desktop(Layout& layout, Rect rest, const Furniture& furniture) {
    Rect top = cut_top(rest, bar);
    add_row(layout, cut_left(top, 460), {Action::front, Action::rear, Action::left, Action::right, Action::outside});
    add_row(layout, cut_right(top, 190), {Action::inspector, Action::help});
    if (furniture.tour_button) add_row(layout, cut_right(top, 110), {Action::tour_next});

    Rect transport = cut_bottom(rest, bar);
    add_row(layout, cut_left(transport, 4 * finger), {Action::retry, Action::step_back, Action::pause, Action::step});
    add_warp(layout, cut_right(transport, 3 * finger));
    layout.timeline = inset(transport, 12, 0);

    Rect keys = centred(cut_bottom(rest, 48), 1040, 48);
    add_row(layout, cut_right(keys, keys.width * 0.42), {Action::dock, Action::ace, Action::cancel, Action::jump});
    cut_right(keys, 14);
    add_steering(layout, keys);

    if (furniture.inspector) layout.inspector = cut_right(rest, inspector_width);
    layout.dashboard = cut_bottom(rest, dashboard_height(rest));
    layout.window = rest;
}

/// The inspector takes half of a phone, so the controls shrink to three rows and the dashboard goes.
void lay_out_phone_with_inspector(Layout& layout, Rect rest, bool upright) {
    if (!upright) layout.inspector = cut_right(rest, std::min(inspector_width, rest.width * 0.47));
    add_row(
        layout, cut_top(rest, bar),
        {Action::next_view, Action::dock, Action::ace, Action::cancel, Action::jump, Action::inspector, Action::help});
    add_steering(layout, cut_bottom(rest, finger));
    add_short_transport(layout, cut_bottom(rest, bar));
    if (upright) layout.inspector = cut_bottom(rest, std::min(inspector_height, rest.height * 0.48));
    layout.window = rest;
}

void lay_out_upright_phone(Layout& layout, Rect rest, bool dashboard) {
    const bool tall = rest.height >= 600;
    add_phone_views(layout, cut_top(rest, tall ? finger : bar));
    if (tall) {
        Rect pad = cut_bottom(rest, 2 * finger + 8);
        const double column = pad.width / 4;
        add_row(layout, cut_left(pad, column), {Action::roll_left});
        add_column(layout, cut_left(pad, column), {Action::dive, Action::climb});
        add_row(layout, cut_left(pad, column), {Action::roll_right});
        add_column(layout, pad, {Action::faster, Action::slower});
    } else {
        add_steering(layout, cut_bottom(rest, finger));
    }
    add_row(layout, cut_bottom(rest, tall ? finger : bar), {Action::dock, Action::ace, Action::cancel, Action::jump});
    add_short_transport(layout, cut_bottom(rest, tall ? finger : bar));
    if (dashboard) layout.dashboard = cut_bottom(rest, dashboard_height(rest));
    layout.window = rest;
}

void lay_out_sideways_phone(Layout& layout, Rect rest, bool dashboard) {
    Rect stick = cut_left(rest, std::min(3 * finger, rest.width * 0.22));
    add_row(layout, cut_top(stick, finger), {Action::jump});
    add_row(layout, cut_bottom(stick, stick.height / 3), {Action::climb});
    add_row(layout, cut_bottom(stick, stick.height / 2), {Action::roll_left, Action::roll_right});
    add_row(layout, stick, {Action::dive});
    Rect throttle = cut_right(rest, 2 * finger);
    add_column(layout, cut_top(throttle, throttle.height / 2), {Action::dock, Action::ace, Action::cancel});
    add_column(layout, throttle, {Action::faster, Action::slower});
    add_phone_views(layout, cut_top(rest, bar));
    add_short_transport(layout, cut_bottom(rest, bar));
    if (dashboard) layout.dashboard = cut_bottom(rest, dashboard_height(rest));
    layout.window = rest;
}

/// The ending is a card in the middle of the window, with the advice under it. From outside the scene is what the
/// player came to look at, so there, as in a small window, it is a strip along the top.
void lay_out_window(Layout& layout, const Furniture& furniture) {
    constexpr double card_width = 600;
    constexpr double card_height = 182;
    constexpr double roomy = card_height + 120;
    layout.sky = layout.window;
    const bool card = furniture.ending && !furniture.outside && layout.window.height >= roomy;
    if (furniture.ending && !card) layout.ending = cut_top(layout.sky, layout.window.height >= roomy ? 84 : 72);
    const bool status = !furniture.ending || layout.window.height >= roomy;
    if (status) layout.status = inset(cut_top(layout.sky, furniture.ending ? 26 : 46), 12, 3);

    Rect room = centred(layout.sky, card ? card_width : 860, card ? roomy - 26 : layout.sky.height);
    if (card) layout.ending = cut_top(room, card_height);
    // The advice keeps clear of the sights, and from outside it keeps clear of the legend.
    const bool on_top = furniture.ending || furniture.outside;
    layout.advice = add_note(layout, room, furniture.advice, on_top ? cut_top : cut_bottom);
    layout.clear = {layout.sky.x, room.y, layout.sky.width, room.height};

    layout.key = inset(layout.clear, 12, 10);
    if (!furniture.buttons || layout.clear.height < bar + 6) return;
    Rect corner = inset(layout.clear, 3, 3);
    corner = cut_right(corner, layout.window.width < narrow_width ? 100 : 132);
    if (furniture.outside) {
        add_row(layout, cut_bottom(corner, bar), {Action::next_framing});
        cut_right(layout.key, corner.width);
    }
    if (furniture.ships && (furniture.outside || furniture.inspector) && corner.height >= bar) {
        add_row(layout, cut_top(corner, bar), {Action::next_ship});
    }
}

}  // namespace

Layout layout_for(double width, double height, const Furniture& furniture) {
    Layout layout;
    Rect screen{0, 0, width, height};
    if (furniture.help) {
        Rect row = centred(cut_bottom(screen, finger + 8), 320, finger);
        for (const Action action : {Action::tour_next, Action::close}) {
            layout.buttons.push_back({action, cut_left(row, std::min(width, 320.0) / 2), true});
        }
        layout.help = screen;
        return layout;
    }

    layout.guide = add_note(layout, screen, furniture.guide, cut_bottom);
    const bool upright = height >= desktop_height || height > width || width < narrow_width;
    const bool dashboard =
        !furniture.outside && !furniture.ending && !(upright && height < least_height_with_dashboard);
    if (!furniture.buttons) {
        lay_out_picture(layout, screen, furniture);
    } else if (width >= desktop_width && height >= desktop_height) {
        lay_out_desktop(layout, screen, furniture);
    } else if (furniture.inspector) {
        lay_out_phone_with_inspector(layout, screen, height > width || width < 560);
    } else {
        (upright ? lay_out_upright_phone : lay_out_sideways_phone)(layout, screen, dashboard);
    }
    lay_out_window(layout, furniture);
    return layout;
}

}  // namespace dockit::cockpit
