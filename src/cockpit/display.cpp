#include "cockpit/display.hpp"

#include <algorithm>
#include <cstring>

#include "cockpit/buttons.hpp"
#include "cockpit/dashboard.hpp"
#include "cockpit/ending.hpp"
#include "cockpit/help.hpp"
#include "cockpit/inspector.hpp"
#include "cockpit/outside_view.hpp"
#include "cockpit/status.hpp"
#include "cockpit/timeline_bar.hpp"
#include "cockpit/window_view.hpp"

namespace dockit::cockpit {
namespace {

// Parts grow on a screen that is larger than this.
constexpr double roomy_width = 1280;
constexpr double roomy_height = 800;
// They shrink to make a screen at least this large, whichever way round it is.
constexpr double least_short_side = 320;
constexpr double least_long_side = 480;
constexpr double least_long_side_with_inspector = 740;

void magnify(const DrawList& from, double factor, DrawList& to) {
    std::vector<Point> points;
    for (const canvas::Shape& shape : from.shapes().subspan(1)) {
        points.clear();
        for (const Point point : from.points(shape)) points.push_back(point * factor);
        if (shape.kind == canvas::Shape::Kind::stroke) {
            to.polyline(points, {shape.colour, shape.width * factor});
        } else if (shape.kind == canvas::Shape::Kind::fill) {
            to.fill(points, shape.colour);
        } else if (points.empty()) {
            to.unclip();
        } else {
            to.clip({points[0].x, points[0].y, points[2].x - points[0].x, points[2].y - points[0].y});
        }
    }
}

void draw_window(DrawList& list, const Session& session, const Display& display, const Scene& scene,
                 const Layout& layout) {
    if (display.look.view == View::outside) {
        list.clip(layout.sky);
        draw_outside_view(list, layout, session, scene, display.camera);
        list.clip(layout.window);
    } else {
        list.clip(layout.window);
        if (!sequence_fills_window(session)) draw_window_view(list, layout.window, scene, display.look.view);
        draw_ending_sequence(list, layout.window, session);
    }
    draw_status(list, layout, session, display);
    list.unclip();
}

}  // namespace

double Display::magnification() const {
    const double width = look.width / density;
    const double height = look.height / density;
    const double long_side = look.inspector && !interactive ? least_long_side_with_inspector : least_long_side;
    const double growth = std::max(1.0, std::min(width / roomy_width, height / roomy_height));
    return density *
           std::min({growth, std::min(width, height) / least_short_side, std::max(width, height) / long_side});
}

Layout Display::layout(const Session& session) const {
    return layout_for(look.width / magnification(), look.height / magnification(),
                      {.buttons = interactive,
                       .inspector = look.inspector,
                       .outside = look.view == View::outside,
                       .ending = ending_is_told(session)});
}

Display display_for_picture(const Session& session, const Look& look) {
    Display display{.look = look, .interactive = false};
    display.camera.frame(look.framing);
    display.camera.settle(session.timeline().scene(session.fraction()), session.timeline().crumbs());
    return display;
}

const DrawList& Screen::draw(const Session& session, const Display& display) {
    const Layout layout = display.layout(session);
    const Scene scene = session.timeline().scene(session.fraction());
    frame_.reset(display.look.width, display.look.height, colours.background);

    draw_window(frame_, session, display, scene, layout);
    if (layout.dashboard.width > 0) draw_dashboard(frame_, layout.dashboard, scene, session.flight().state().player);
    if (layout.inspector.width > 0) draw_inspector(frame_, layout.inspector, session.timeline());
    if (layout.timeline.width > 0) draw_timeline_bar(frame_, layout.timeline, session.timeline());
    if (layout.ending.width > 0) draw_ending(frame_, layout.ending, session);
    draw_buttons(frame_, layout, session, display);
    if (display.help) {
        const Rect window = layout.window;
        draw_help(frame_, {window.x, window.y, window.width, window.height + layout.dashboard.height});
    }

    std::swap(shown_, shown_before_);
    shown_.reset(display.look.width, display.look.height, colours.background);
    magnify(frame_, display.magnification(), shown_);
    return shown_;
}

bool Screen::changed() const {
    // Bytes are compared because a lifted pen is a NaN, which equals nothing.
    const auto same = [](auto a, auto b) {
        return a.size() == b.size() && std::memcmp(a.data(), b.data(), a.size_bytes()) == 0;
    };
    return !same(shown_.shapes(), shown_before_.shapes()) || !same(shown_.points(), shown_before_.points());
}

}  // namespace dockit::cockpit
