#include "cockpit/ending.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cockpit/scatter.hpp"
#include "dockit/story.hpp"
#include "text/words.hpp"

namespace dockit::cockpit {
namespace {

constexpr std::size_t shard_count = 70;
constexpr int tunnel_rings = 11;
constexpr double least_card_height = 150;

Outcome outcome_of(const Session& session) { return session.flight().result().outcome; }

/// From 0 to 1, slowing as it ends.
double progress(const Session& session) {
    return 1 - std::pow(1 - std::min(1.0, session.seconds_over() / sequence_seconds), 2);
}

Colour colour_of(Outcome outcome) {
    if (outcome == Outcome::docked) return colours.green;
    return is_crash(outcome) ? colours.red : colours.muted;
}

Point polar(double angle, double radius) { return {radius * std::cos(angle), radius * std::sin(angle)}; }

/// The ship glides down a hall of the slot's shape, and comes to rest.
void draw_tunnel(DrawList& list, Rect window, double done) {
    constexpr std::array<Point, 8> section{
        {{1, -0.22}, {1, 0.22}, {0.84, 0.42}, {-0.84, 0.42}, {-1, 0.22}, {-1, -0.22}, {-0.84, -0.42}, {0.84, -0.42}}};
    constexpr double rings_passed = 7;
    for (int i = 0; i < tunnel_rings; ++i) {
        const double depth = i + 1.2 - std::fmod(done * rings_passed, 1);
        const double size = window.width * 0.8 / depth;
        const Pen pen{colours.ink.faded((1 - depth / (tunnel_rings + 1)) * (1 - 0.6 * done)), 1.6};
        std::array<Point, section.size()> ring;
        std::transform(section.begin(), section.end(), ring.begin(),
                       [&](Point p) { return window.centre() + p * size; });
        list.outline(ring, pen);
        for (const Point corner : section) {
            list.line(window.centre() + corner * size, window.centre() + corner * (size * depth / (depth + 1)), pen);
        }
    }
}

void draw_wreckage(DrawList& list, Point centre, double radius, double done) {
    static const std::vector<Vec> shards = scatter(shard_count);
    const double strength = 1 - 0.55 * done;
    for (const Vec& shard : shards) {
        const Point at = centre + polar(shard.x * full_turn, radius * done * (0.15 + 0.85 * shard.y));
        const double spin = (shard.z + done * (shard.y - 0.5)) * full_turn;
        const double size = radius * (0.01 + 0.05 * shard.z * done);
        const Colour colour = shard.z < 0.35 ? colours.orange : shard.z < 0.55 ? colours.red : colours.ink;
        list.outline(std::array{at + polar(spin, size), at + polar(spin + 2.4, size), at + polar(spin + 3.6, size / 2)},
                     {colour.faded(strength), 1.3});
    }
    list.circle(centre, 1.4 * radius * done, {colours.orange.faded(1 - done), 3});
}

struct Finisher {
    std::string_view who;
    const Result& result;

    [[nodiscard]] std::string time() const {
        std::string time = game_time(result.ticks);
        if (result.outcome == Outcome::docked) return time;
        if (result.outcome == Outcome::flying) return "over " + time;
        return fmt::format("{}, {}", text::outcome_words(result.outcome), time);
    }
};

std::array<Finisher, 3> finishers(const Session& session) {
    const auto rival = [&](Pilot pilot) {
        const bool tuned = pilot == Pilot::classic && session.tuned();
        return Finisher{tuned ? "tuned computer" : text::pilot_words(pilot),
                        session.rival(pilot).furthest().flight.result()};
    };
    return {{{"this flight", session.flight().result()}, rival(Pilot::classic), rival(Pilot::ace)}};
}

void draw_time_bars(DrawList& list, Rect area, const std::array<Finisher, 3>& all) {
    constexpr double row_height = 22;
    const int longest = std::max({1, all[0].result.ticks, all[1].result.ticks, all[2].result.ticks});
    for (const Finisher& finisher : all) {
        const Colour ink = &finisher == &all.front() ? colours.ink : colours.muted;
        Rect row = cut_top(area, row_height);
        label(list, left_middle(cut_left(row, 122)), finisher.who, 12, ink);
        label(list, right_middle(cut_right(row, 150)), finisher.time(), 12, ink, Align::right);
        Rect bar = inset(row, 0, row.height / 2 - 3);
        bar.width *= 1.0 * finisher.result.ticks / longest;
        list.fill(bar, colour_of(finisher.result.outcome));
    }
}

void draw_rivals_times(DrawList& list, Rect line, const std::array<Finisher, 3>& all) {
    const std::string text = fmt::format("{}  ·  {}: {}  ·  {}: {}", game_time(all[0].result.ticks), all[1].who,
                                         all[1].time(), all[2].who, all[2].time());
    label(list, line.centre(), text, size_to_fit(text, small_text, line.width), colours.muted, Align::centre);
}

}  // namespace

bool ending_is_told(const Session& session) {
    return outcome_of(session) == Outcome::timeout ||
           (session.flight().over() && session.seconds_over() >= sequence_seconds);
}

bool sequence_fills_window(const Session& session) {
    return outcome_of(session) == Outcome::docked || is_crash(outcome_of(session));
}

std::string ending_reason(const Session& session) {
    const bool tuned = session.pilot() == Pilot::classic && session.tuned();
    return ending(session.flight(), session.timeline().last_tick().value_or(Tick{})) +
           (tuned ? " (tuned computer)" : "");
}

void draw_ending_sequence(DrawList& list, Rect window, const Session& session) {
    const double done = progress(session);
    if (outcome_of(session) == Outcome::docked) draw_tunnel(list, window, done);
    if (!is_crash(outcome_of(session))) return;
    list.fill(window, colours.red.faded(0.5 * std::pow(1 - done, 3)));
    draw_wreckage(list, window.centre(), std::max(window.width, window.height) * 0.55, done);
}

void draw_ending_mark(DrawList& list, Point at, const Session& session) {
    constexpr double radius = 34;
    const double done = progress(session);
    if (outcome_of(session) == Outcome::docked) list.circle(at, 3 * radius * done, {colours.green.faded(1 - done), 3});
    if (is_crash(outcome_of(session))) draw_wreckage(list, at, radius, done);
}

void draw_ending(DrawList& list, Rect card, const Session& session) {
    const Colour colour = colour_of(outcome_of(session));
    const bool whole = card.height >= least_card_height;
    list.fill(card, panel_colour);
    list.outline(card, whole ? Pen{colour, 1.5} : rule_pen);
    card = inset(card, 12, whole ? 8 : 2);
    bold_label(list, cut_top(card, whole ? 42 : 22).centre(), text::capitals(text::outcome_words(outcome_of(session))),
               whole ? 28.0 : 16.0, colour);
    const Rect times = cut_bottom(card, whole ? 66 : 16);
    paragraph(list, card, ending_reason(session), body_text, colours.ink, Align::centre);
    (whole ? draw_time_bars : draw_rivals_times)(list, times, finishers(session));
}

}  // namespace dockit::cockpit
