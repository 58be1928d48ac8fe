#include "cockpit/status.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cockpit/ending.hpp"
#include "dockit/story.hpp"
#include "text/words.hpp"

namespace dockit::cockpit {
namespace {

constexpr double line_height = 19;
constexpr double banner_height = 24;
constexpr double final_approach = 1'500;  // Units from the station.
constexpr int hint_ticks = 160;           // A hint for the newcomer shows for about twelve seconds.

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
                        : "Paused.  BY HAND takes over here";
    }
    if (display.look.view == View::outside) {
        if (flight.result().ticks >= hint_ticks) return {};
        return keyboard ? "Drag to orbit, scroll to zoom" : "Drag to orbit, pinch to zoom";
    }
    if (by_hand && flight.state().station && text::distance_to(*flight.state().station) < final_approach) {
        return "Keep the slot level, and in the sights";
    }
    if (by_hand && flight.state().station) {
        return keyboard ? "The S is lit: press C for the docking computer" : "The S is lit: tap COMPUTER to dock";
    }
    if (by_hand) return "Fly toward the planet until the S lights";
    if (flight.result().ticks >= hint_ticks) return {};
    return keyboard ? "P takes over,  + speeds up time,  5 looks from outside,  I shows why"
                    : "BY HAND takes over,  + speeds up time";
}

std::string heading(const Session& session, View view) {
    const Scenario& scenario = session.opened();
    std::string text = fmt::format("{} VIEW · {}", text::capitals(name(view)), scenario.game->name);
    if (!scenario.name.empty()) text += " · " + scenario.name;
    return text;
}

/// Such as "docking computer: heading for the docking point".
std::string activity(const Session& session) {
    const Pilot pilot = pilot_flying(session.flight());
    const FlightPhase phase = phase_now(session);
    if (pilot == Pilot::manual || phase == Phase::manual) return std::string(text::pilot_words(pilot));
    const ace_status status = pilot == Pilot::ace ? session.flight().ace().status() : ACE_STATUS_OK;
    return fmt::format("{}: {}", text::pilot_words(pilot),
                       status == ACE_STATUS_OK ? phase.description() : ace_status_description(status));
}

std::string_view alarm(const Session& session) {
    const std::optional<Tick>& tick = session.timeline().last_tick();
    if (!tick || session.flight().over()) return {};
    const auto rammed = [](const ShipReport& ship) { return ship.fate == Fate::rammed; };
    if (std::any_of(tick->step.ships.begin(), tick->step.ships.end(), rammed)) return "HIT A SHIP";
    return tick->step.contact ? "SCRAPING THE STATION" : "";
}

/// One line on a dark ground, so that it can be read over anything.
void draw_banner(DrawList& list, Rect line, std::string_view words, Colour colour) {
    if (words.empty()) return;
    const std::string text = canvas::shortened(words, body_text, line.width);
    list.fill(inset(line, (line.width - canvas::text_width(text, body_text)) / 2 - 6, 0),
              colours.background.faded(0.8));
    label(list, line.centre(), text, body_text, colour, Align::centre);
}

}  // namespace

std::string summary(const Session& session) {
    const Flight& flight = session.flight();
    if (flight.over())
        return fmt::format("{}: {}", text::outcome_words(flight.result().outcome), ending_reason(session));
    return fmt::format("{}, {} the safe zone{}", text::pilot_words(pilot_flying(flight)),
                       flight.state().station ? "in" : "outside",
                       session.paused() ? fmt::format(", paused at tick {}", flight.result().ticks) : "");
}

void draw_status(DrawList& list, const Layout& layout, const Session& session, const Display& display) {
    Rect lines = layout.status;
    Rect lower = cut_bottom(lines, line_height);
    if (!session.flight().over()) {
        list.disc(left_middle(cut_left(lines, 15)) + Point(4, 0), 4, scene::colour_of(phase_now(session), colours));
        label(list, left_middle(lines), canvas::shortened(activity(session), body_text, lines.width), body_text,
              colours.ink);
    }
    const int ticks = display.ticks_before + session.flight().result().ticks;
    const std::string clock = fmt::format("{} · tick {}", game_time(ticks), text::grouped(ticks));
    lower.width -= 10 + label(list, right_middle(lower), clock, small_text, colours.muted, Align::right);

    // From outside, the foot of the window is taken by the legend.
    const std::string_view advice = hint(session, display, layout.keyboard);
    const bool advice_on_top = display.look.view == View::outside && !advice.empty();
    const std::string text = advice_on_top ? std::string(advice) : heading(session, display.look.view);
    label(list, left_middle(lower), canvas::shortened(text, small_text, lower.width), small_text,
          advice_on_top ? colours.yellow : dim_colour);

    Rect sky = inset(layout.sky, 8, 6);
    if (!advice_on_top) draw_banner(list, cut_bottom(sky, banner_height), advice, colours.yellow);
    if (const std::string_view words = alarm(session); !words.empty()) {
        list.outline(layout.window, {colours.red, 8});
        draw_banner(list, cut_top(sky, banner_height), words, colours.red);
    }
    draw_banner(list, cut_top(sky, banner_height), display.notice, colours.sky);
}

}  // namespace dockit::cockpit
