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

double dashboard_height(Rect rest) { return std::clamp(rest.height * 0.25, 84.0, 150.0); }

void lay_out_picture(Layout& layout, Rect rest, const Furniture& furniture) {
    if (furniture.inspector) {
        layout.inspector =
            rest.width >= rest.height ? cut_right(rest, inspector_width) : cut_bottom(rest, inspector_height);
    }
    add_row(layout, centred(cut_bottom(rest, 30), 600, 30),
            {Action::roll_left, Action::roll_right, Action::dive, Action::climb, Action::faster, Action::slower});
    layout.keyboard = false;
    layout.dashboard = cut_bottom(rest, dashboard_height(rest));
    layout.window = rest;
}

void lay_out_desktop(Layout& layout, Rect rest, const Furniture& furniture) {
    Rect top = cut_top(rest, bar);
    add_row(layout, cut_left(top, 460), {Action::front, Action::rear, Action::left, Action::right, Action::outside});
    add_row(layout, cut_right(top, 200), {Action::inspector, Action::help});

    Rect transport = cut_bottom(rest, bar);
    add_row(layout, cut_left(transport, 4 * finger), {Action::retry, Action::step_back, Action::pause, Action::step});
    add_warp(layout, cut_right(transport, 3 * finger));
    layout.timeline = inset(transport, 12, 0);

    Rect keys = centred(cut_bottom(rest, 48), 1040, 48);
    add_row(layout, cut_right(keys, keys.width * 0.42), {Action::dock, Action::ace, Action::cancel, Action::jump});
    cut_right(keys, 14);
    add_row(layout, keys,
            {Action::roll_left, Action::roll_right, Action::dive, Action::climb, Action::faster, Action::slower});

    if (furniture.inspector) layout.inspector = cut_right(rest, inspector_width);
    layout.dashboard = cut_bottom(rest, dashboard_height(rest));
    layout.window = rest;
}

void lay_out_upright_phone(Layout& layout, Rect rest, const Furniture& furniture) {
    add_row(layout, cut_top(rest, finger),
            {Action::front, Action::rear, Action::left, Action::right, Action::outside, Action::inspector});
    if (!furniture.inspector) {
        Rect pad = cut_bottom(rest, 2 * finger + 8);
        const double column = pad.width / 4;
        add_row(layout, cut_left(pad, column), {Action::roll_left});
        add_column(layout, cut_left(pad, column), {Action::dive, Action::climb});
        add_row(layout, cut_left(pad, column), {Action::roll_right});
        add_column(layout, pad, {Action::faster, Action::slower});
        add_row(layout, cut_bottom(rest, finger), {Action::dock, Action::ace, Action::cancel, Action::jump});
    }
    Rect transport = cut_bottom(rest, finger);
    add_row(layout, cut_left(transport, transport.width * 4 / 7),
            {Action::retry, Action::step_back, Action::pause, Action::step});
    add_warp(layout, transport);
    layout.timeline = inset(cut_bottom(rest, bar), 12, 0);

    if (furniture.inspector) {
        layout.inspector = cut_bottom(rest, std::min(inspector_height, rest.height * 0.7));
    } else if (!furniture.outside) {
        layout.dashboard = cut_bottom(rest, dashboard_height(rest));
    }
    layout.window = rest;
}

void lay_out_sideways_phone(Layout& layout, Rect rest, const Furniture& furniture) {
    if (furniture.inspector) {
        layout.inspector = cut_right(rest, inspector_width);
    } else {
        Rect stick = cut_left(rest, 3 * finger);
        add_row(layout, cut_top(stick, finger), {Action::jump});
        add_row(layout, cut_bottom(stick, stick.height / 3), {Action::climb});
        add_row(layout, cut_bottom(stick, stick.height / 2), {Action::roll_left, Action::roll_right});
        add_row(layout, stick, {Action::dive});
        Rect throttle = cut_right(rest, 2.2 * finger);
        add_column(layout, cut_top(throttle, 3 * finger), {Action::dock, Action::ace, Action::cancel});
        add_column(layout, throttle, {Action::faster, Action::slower});
    }
    add_row(layout, cut_top(rest, bar),
            {Action::front, Action::rear, Action::left, Action::right, Action::outside, Action::inspector});
    Rect transport = cut_bottom(rest, bar);
    add_row(layout, cut_left(transport, 3 * bar), {Action::retry, Action::pause, Action::step});
    add_warp(layout, cut_right(transport, 3 * bar));
    layout.timeline = inset(transport, 10, 0);
    if (!furniture.inspector && !furniture.outside) layout.dashboard = cut_bottom(rest, dashboard_height(rest));
    layout.window = rest;
}

/// From outside the scene is what the player came to look at, so the ending keeps to a strip along the top.
void lay_out_ending(Layout& layout, const Furniture& furniture) {
    constexpr double card_width = 470;
    constexpr double card_height = 182;
    constexpr double strip_height = 80;
    Rect area = layout.window;
    area.height += layout.dashboard.height;
    const double height = card_height + (furniture.buttons ? finger : 0);
    if (furniture.outside || area.height < height) {
        layout.ending = cut_top(area, strip_height);
        return;
    }
    layout.ending = centred(inset(layout.window.height >= height ? layout.window : area, 8, 0), card_width, height);
    Rect card = inset(layout.ending, 10, 6);
    if (furniture.buttons) add_row(layout, cut_bottom(card, finger), {Action::retry, Action::rewind, Action::save});
}

void lay_out_window(Layout& layout, const Furniture& furniture) {
    layout.sky = layout.window;
    if (layout.ending.width == layout.window.width) cut_top(layout.sky, layout.ending.height);
    layout.status = inset(cut_top(layout.sky, furniture.ending ? 26 : 46), 12, 3);
    layout.key = inset(layout.sky, 12, 10);
    if (furniture.outside && furniture.buttons) {
        Rect corner = inset(layout.sky, 3, 3);
        corner = cut_right(corner, layout.keyboard ? 132 : 104);
        add_row(layout, cut_bottom(corner, bar), {Action::next_framing});
        cut_right(layout.key, corner.width);
    }
}

}  // namespace

Layout layout_for(double width, double height, const Furniture& furniture) {
    Layout layout;
    const Rect screen{0, 0, width, height};
    layout.keyboard = width >= desktop_width && height >= desktop_height;
    if (!furniture.buttons) {
        lay_out_picture(layout, screen, furniture);
    } else if (layout.keyboard) {
        lay_out_desktop(layout, screen, furniture);
    } else if (height >= desktop_height || height > width) {
        lay_out_upright_phone(layout, screen, furniture);
    } else {
        lay_out_sideways_phone(layout, screen, furniture);
    }

    if (furniture.ending) lay_out_ending(layout, furniture);
    lay_out_window(layout, furniture);
    return layout;
}

}  // namespace dockit::cockpit
