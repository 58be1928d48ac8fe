#include "cockpit/status.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cockpit/ending.hpp"
#include "cockpit/parts.hpp"
#include "dockit/story.hpp"
#include "text/words.hpp"

namespace dockit::cockpit {
namespace {

constexpr double line_height = 19;
constexpr double banner_height = 24;
constexpr int news_ticks = 60;

FlightPhase phase_now(const Session& session) {
    const std::optional<Tick>& tick = session.timeline().last_tick();
    return tick ? tick->phase : FlightPhase{};
}

std::string heading(const Session& session, View view) {
    const Scenario& scenario = session.opened();
    return fmt::format("{} VIEW · Elite, {}{}{}{}", text::capitals(name(view)), scenario.game->name,
                       session.tuned() ? ", tuned" : "", scenario.name.empty() ? "" : " · ", scenario.name);
}

/// Such as "docking computer: heading for the docking point".
std::string activity(const Session& session) {
    const Pilot pilot = session.pilot();
    if (session.timeline().dock_is_pending()) return "docking computer: waiting for the safe zone";
    const Tick tick = session.timeline().last_tick().value_or(Tick{});
    if (pilot == Pilot::manual || tick.phase == Phase::manual) return std::string(text::pilot_words(pilot));
    const ace_status status = pilot == Pilot::ace ? session.flight().ace().status() : ACE_STATUS_OK;
    return fmt::format(
        "{}: {}", text::pilot_words(pilot),
        status == ACE_STATUS_OK ? text::activity_words(text::activity_of(tick)) : ace_status_description(status));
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
    if (flight.over()) {
        return fmt::format("{}: {}", text::outcome_words(flight.result().outcome), ending_reason(session));
    }
    return fmt::format("{}, {} the safe zone{}", text::pilot_words(session.pilot()),
                       flight.state().station ? "in" : "outside",
                       session.paused() ? ", paused " + clock_words(session.timeline().now().position) : "");
}

std::string clock_words(int position) {
    return position == 0 ? "at the start" : "after tick " + text::grouped(position - 1);
}

std::string traffic_news(const Moment& now) {
    std::string news;
    for (int number = 0; const scene::ShipLog& log : now.logs) {
        ++number;
        if (log.fate == Fate::flying || now.position > log.fate_tick + news_ticks) continue;
        news += fmt::format("{}Ship {} {}", news.empty() ? "" : ". ", number, text::fate_words(log.fate));
    }
    return news;
}

void draw_status(DrawList& list, const Layout& layout, const Session& session, const Display& display) {
    if (layout.status.width == 0) return;
    Rect lines = layout.status;
    Rect lower = cut_bottom(lines, line_height);
    if (!session.flight().over()) {
        list.disc(left_middle(cut_left(lines, 15)) + Point(4, 0), 4, scene::colour_of(phase_now(session), colours));
        if (layout.dashboard.width == 0) {
            draw_safe_zone_light(list, cut_right(lines, 16).centre(), 18, session.flight().state().station.has_value());
        }
        const std::string words = activity(session);
        label(list, left_middle(lines), words, size_to_fit(words, body_text, lines.width), colours.ink);
    }
    const int position = display.ticks_before + session.timeline().now().position;
    const std::string clock = fmt::format("{} · {}", game_time(std::max(position - 1, 0)), clock_words(position));
    lower.width -= 10 + label(list, right_middle(lower), clock, small_text, colours.muted, Align::right);
    label(list, left_middle(lower),
          canvas::shortened(heading(session, display.viewpoint.view), small_text, lower.width), small_text, dim_colour);

    Rect clear = inset(layout.clear, 8, 4);
    if (const std::string_view words = alarm(session); !words.empty()) {
        list.outline(layout.window, {colours.red, 8});
        draw_banner(list, cut_top(clear, banner_height), words, colours.red);
    }
    if (session.flight().over()) return;
    draw_banner(list, cut_top(clear, banner_height), traffic_news(session.timeline().now()), ship_colour);
}

}  // namespace dockit::cockpit
