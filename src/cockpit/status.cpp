#include "cockpit/status.hpp"

#include <fmt/core.h>

#include "cockpit/ending.hpp"
#include "cockpit/words.hpp"
#include "dockit/story.hpp"

namespace dockit::cockpit {
namespace {

constexpr double line_height = 19;
constexpr int hint_ticks = 160;  // A hint for the newcomer shows for about twelve seconds.

FlightPhase phase_now(const Session& session) {
    const std::optional<Tick>& tick = session.timeline().last_tick();
    return tick ? tick->phase : FlightPhase{};
}

std::string_view hint(const Session& session, const Display& display, bool keyboard) {
    const Flight& flight = session.flight();
    const bool by_hand = pilot_flying(flight) == Pilot::manual;
    if (!display.interactive || flight.over()) return {};
    if (session.paused()) {
        return keyboard ? "Paused.  K goes on, B and N step, P takes over from here"
                        : "Paused.  BY HAND takes over from here";
    }
    if (display.look.view == View::outside) {
        if (flight.result().ticks >= hint_ticks) return {};
        return keyboard ? "Drag to orbit, scroll to zoom" : "Drag to orbit, pinch to zoom";
    }
    if (by_hand && flight.state().station) {
        return keyboard ? "The S is lit: press C for the docking computer" : "The S is lit: tap COMPUTER to dock";
    }
    if (by_hand) return "Fly toward the planet until the S lights";
    if (flight.result().ticks >= hint_ticks) return {};
    return keyboard ? "P takes over,  + speeds up time,  5 looks from outside,  I shows why"
                    : "BY HAND takes over,  + speeds up time";
}

std::string heading(const Session& session, View view, double width) {
    const Scenario& scenario = session.opened();
    std::string text = fmt::format("{} VIEW · {}", capitals(name(view)), scenario.game->name);
    if (!scenario.name.empty()) text += " · " + scenario.name;
    return drawing::shortened(text, small_text, width);
}

/// Such as "docking computer: heading for the docking point".
std::string activity(const Session& session) {
    const Pilot pilot = pilot_flying(session.flight());
    const FlightPhase phase = phase_now(session);
    if (pilot == Pilot::manual || phase == Phase::manual) return std::string(pilot_words(pilot));
    const ace_status status = pilot == Pilot::ace ? session.flight().ace().status() : ACE_STATUS_OK;
    return fmt::format("{}: {}", pilot_words(pilot),
                       status == ACE_STATUS_OK ? phase.description() : ace_status_description(status));
}

}  // namespace

std::string summary(const Session& session) {
    const Flight& flight = session.flight();
    if (flight.over()) return fmt::format("{}: {}", outcome_words(flight.result().outcome), ending_reason(session));
    return fmt::format("{}, {} the safe zone{}", pilot_words(pilot_flying(flight)),
                       flight.state().station ? "in" : "outside",
                       session.paused() ? fmt::format(", paused at tick {}", flight.result().ticks) : "");
}

void draw_status(DrawList& list, const Layout& layout, const Session& session, const Display& display) {
    Rect area = inset(layout.window, 12, 6);
    if (session.flight().over()) {
        if (layout.ending.y == layout.window.y) cut_top(area, layout.ending.height);
    } else {
        const Rect line = cut_top(area, line_height + 2);
        list.disc(left_middle(line) + Point(4, 0), 4, colours.of(phase_now(session)));
        label(list, left_middle(line) + Point(15, 0), drawing::shortened(activity(session), body_text, line.width - 15),
              body_text, colours.ink);
    }
    const Rect line = cut_top(area, line_height);
    label(list, left_middle(line), heading(session, display.look.view, line.width - 140), small_text, dim_colour);
    const int ticks = session.flight().result().ticks;
    label(list, right_middle(line), fmt::format("{} · tick {}", game_time(ticks), grouped(ticks)), small_text,
          colours.muted, Align::right);

    const std::optional<Tick>& tick = session.timeline().last_tick();
    if (tick && tick->step.contact && !session.flight().over()) {
        list.outline(layout.window, {colours.red, 8});
        label(list, cut_top(area, 2 * line_height).centre(), "SCRAPING THE STATION", 16, colours.red, Align::centre);
    }
    const bool has_notice = !display.notice.empty();
    const std::string_view words = has_notice ? display.notice : hint(session, display, layout.keyboard);
    const Rect place = display.look.view == View::outside ? cut_top(area, 30) : cut_bottom(area, 30);
    label(list, place.centre(), drawing::shortened(words, body_text, place.width), body_text,
          has_notice ? colours.green : colours.yellow, Align::centre);
}

}  // namespace dockit::cockpit
