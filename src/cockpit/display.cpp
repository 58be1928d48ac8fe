#include "cockpit/display.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "cockpit/coach.hpp"
#include "cockpit/ending.hpp"
#include "cockpit/parts.hpp"
#include "cockpit/status.hpp"
#include "cockpit/tour.hpp"

namespace dockit::cockpit {
namespace {

// Parts grow on a screen that is larger than this.
constexpr double roomy_width = 1280;
constexpr double roomy_height = 800;
// They shrink to make a screen at least this large, whichever way round it is.
constexpr double least_short_side = 320;
constexpr double least_long_side = 480;
constexpr double least_long_side_with_inspector = 740;

void draw_note(DrawList& list, const NoteBox& place, const Note& note) {
    if (place.box.width == 0) return;
    list.fill(place.box, panel_colour.faded(0.88));
    paragraph(list, place.text, note.text, place.size, note.colour);
}

void draw_flight(DrawList& list, const Layout& layout, const Session& session, const Display& display) {
    const Scene scene = session.scene();
    const Viewpoint& viewpoint = display.viewpoint;
    if (viewpoint.view == View::outside) {
        list.clip(layout.sky);
        draw_outside_view(list, layout, session, display);
        list.clip(layout.window);
    } else {
        list.clip(layout.window);
        if (!sequence_fills_window(session)) draw_window_view(list, layout.window, scene, viewpoint.view);
        draw_ending_sequence(list, layout.window, session);
    }
    draw_status(list, layout, session, display);
    list.unclip();

    if (layout.dashboard.width > 0) draw_dashboard(list, layout.dashboard, scene, session.flight().state().player);
    if (layout.inspector.width > 0)
        draw_inspector(list, layout.inspector, panel_of(session.timeline(), viewpoint.ship));
    if (layout.timeline.width > 0) draw_timeline_bar(list, layout.timeline, session.timeline());
    if (layout.ending.width > 0) draw_ending(list, layout.ending, session);
}

Note guide_to(std::size_t stop) {
    return {fmt::format("{} of {}. {}. {}", stop + 1, tour().size(), tour()[stop].title, tour()[stop].text),
            {Action::tour_back, Action::tour_next, Action::close},
            colours.ink};
}

}  // namespace

double Display::magnification() const {
    const double across = width / density;
    const double down = height / density;
    const double long_side = viewpoint.inspector && !interactive ? least_long_side_with_inspector : least_long_side;
    const double growth = std::max(1.0, std::min(across / roomy_width, down / roomy_height));
    return density * std::min({growth, std::min(across, down) / least_short_side, std::max(across, down) / long_side});
}

Furniture Display::furniture(const Session& session) const {
    Furniture furniture{.buttons = interactive,
                        .inspector = viewpoint.inspector,
                        .outside = viewpoint.view == View::outside,
                        .ending = ending_is_told(session),
                        .help = help,
                        .ships = session.timeline().now().ship_count() > 0,
                        .tour_button = !stop && !shell.shows_tour,
                        .advice = notice};
    const bool coached = interactive && (!stop || session.chose_to_fly());
    if (notice.text.empty() && coached) furniture.advice = advice(session, first_flight);
    if (stop) std::erase(furniture.advice.offers, Action::tour_next);
    if (stop && !shell.shows_tour) furniture.guide = guide_to(*stop);
    return furniture;
}

Layout Display::layout(const Session& session) const {
    return layout_for(width / magnification(), height / magnification(), furniture(session));
}

Display display_for_picture(const Session& session, const Look& look) {
    Display display{.width = look.width,
                    .height = look.height,
                    .viewpoint = {look.view, look.inspector, look.framing},
                    .interactive = false};
    display.camera.settle(session, display.viewpoint);
    return display;
}

const DrawList& Screen::draw(const Session& session, const Display& display) {
    const Layout layout = display.layout(session);
    std::swap(frame_, frame_before_);
    frame_.reset(display.width, display.height, colours.background);
    if (display.help) {
        draw_help(frame_, layout.help, display.names_keys());
    } else {
        const Furniture furniture = display.furniture(session);
        draw_flight(frame_, layout, session, display);
        draw_note(frame_, layout.advice, furniture.advice);
        draw_note(frame_, layout.guide, furniture.guide);
    }
    draw_buttons(frame_, layout, session, display);
    frame_.magnify(display.magnification());
    return frame_;
}

bool Screen::changed() const {
    // Bytes are compared because a lifted pen is a NaN, which equals nothing.
    const auto same = [](auto a, auto b) {
        return a.size() == b.size() && std::memcmp(a.data(), b.data(), a.size_bytes()) == 0;
    };
    return !same(frame_.shapes(), frame_before_.shapes()) || !same(frame_.points(), frame_before_.points());
}

}  // namespace dockit::cockpit
