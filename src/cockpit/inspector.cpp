#include "cockpit/inspector.hpp"

#include <algorithm>

#include "cockpit/readings.hpp"
#include "text/words.hpp"

namespace dockit::cockpit {
namespace {

constexpr int pilot_rows = 9;  // The tree's seven questions, its last leaf, and a heading.
constexpr int test_rows = 5;
constexpr double tallest_reading = 42;
constexpr double node_column = 20;
constexpr double leaf_width = 112;
constexpr double branch_length = 24;

/// Hands out the panel's rows from the top down.
struct Sheet {
    DrawList& list;
    Rect rest;
    double row_height;

    Rect next_row() { return cut_top(rest, row_height); }
    [[nodiscard]] double text_size() const { return row_height >= 30 ? 12 : small_text; }
};

void draw_heading(Sheet& sheet, std::string_view title, std::string_view note, Colour note_colour = colours.muted) {
    const Rect row = sheet.next_row();
    label(sheet.list, left_middle(row), title, sheet.text_size(), colours.ink);
    label(sheet.list, right_middle(row), note, small_text, note_colour, Align::right);
}

Colour verdict_colour(const Reading& reading) {
    if (!reading.asked) return dim_colour;
    return reading.yes ? colours.green : colours.orange;
}

/// The question and its numbers, over a meter with a notch at the threshold.
void draw_reading(Sheet& sheet, Rect box, const Reading& reading) {
    const double middle = box.centre().y;
    const Colour verdict = verdict_colour(reading);
    const double size = sheet.text_size();
    label(sheet.list, {box.x, middle}, reading.question, size, reading.asked ? colours.ink : dim_colour);
    label(sheet.list, {box.right(), middle}, reading.comparison, size, verdict, Align::right);
    if (reading.threshold == 0 || box.height < 21) return;
    const Rect meter{box.x, middle + size * 0.75, box.width, 2};
    sheet.list.fill(meter, colours.faint);
    sheet.list.fill({meter.x, meter.y, meter.width * std::clamp(reading.value, 0.0, 1.0), meter.height}, verdict);
    sheet.list.fill({meter.x + meter.width * std::min(reading.threshold, 1.0) - 1, meter.y - 2, 1.5, 6},
                    reading.asked ? colours.ink : dim_colour);
}

void draw_leaf(Sheet& sheet, Rect box, FlightPhase phase, bool live) {
    const Colour colour = scene::colour_of(phase, colours);
    box = inset(box, 0, std::max(1.5, (box.height - 24) / 2));
    if (live) sheet.list.fill(box, colour);
    sheet.list.outline(box, {colour.faded(live ? 1 : 0.5), 1});
    write(sheet.list, box.centre(), text::phase_words(phase),
          {.size = small_text,
           .colour = live ? colours.background : colours.muted,
           .align = Align::centre,
           .anchor = Anchor::middle,
           .bold = live});
}

Pen branch_pen(bool lit) { return lit ? Pen{colours.ink, 2} : Pen{colours.faint, 1.5}; }

/// "Yes" runs down the trunk on the left, and each "no" leads off to a phase on the right.
void draw_tree(Sheet& sheet, const std::vector<Reading>& tree, Phase live) {
    DrawList& list = sheet.list;
    bool on_trunk = true;
    for (const Reading& reading : tree) {
        Rect row = sheet.next_row();
        const Point node = left_middle(cut_left(row, node_column)) + Point(5, 0);
        const Rect leaf = cut_right(row, leaf_width);
        const Rect branch = inset(cut_right(row, branch_length), 4, 0);
        const bool leads_off = reading.otherwise == live;
        on_trunk = on_trunk && !leads_off;
        list.line(node, node + Point(0, sheet.row_height), branch_pen(on_trunk));
        list.disc(node, 4.5, reading.asked ? verdict_colour(reading) : colours.faint);
        draw_reading(sheet, row, reading);
        if (!reading.otherwise) continue;
        const Point tip = right_middle(branch);
        list.line(left_middle(branch) + Point(2, 0), tip, branch_pen(leads_off));
        list.polyline({tip + Point(-4, -4), tip, tip + Point(-4, 4)}, branch_pen(leads_off));
        draw_leaf(sheet, leaf, *reading.otherwise, leads_off);
    }
    Rect row = sheet.next_row();
    const Rect leaf = cut_right(row, leaf_width);
    const Point tip = right_middle(row) - Point(4, 0);
    list.line(left_middle(row) + Point(5, 0), tip, branch_pen(on_trunk));
    list.polyline({tip + Point(-4, -4), tip, tip + Point(-4, 4)}, branch_pen(on_trunk));
    draw_leaf(sheet, leaf, Phase::run_in, on_trunk);
}

void draw_computer(Sheet& sheet, const Timeline& timeline) {
    const Flight& flight = timeline.now().flight;
    if (flight.rules().computer == Computer::docks_at_once) {
        draw_heading(sheet, "DOCKING COMPUTER", "it does not fly");
        label(sheet.list, left_middle(sheet.next_row()), "In this version it docks at once, inside the safe zone.",
              sheet.text_size(), colours.muted);
        return;
    }
    const std::optional<Tick>& tick = timeline.last_tick();
    const bool decided = tick && tick->step.decision;
    const State& state = (decided ? timeline.before() : timeline.now()).flight.state();
    const Decision decision = decided ? *tick->step.decision : decide(state, flight.rules());
    draw_heading(sheet, "DOCKING COMPUTER", state.player.autopilot ? "yes ↓   no →" : "off: what it would do");
    draw_tree(sheet, decision_tree(decision, state.station.has_value(), flight.rules()), decision.phase);
}

void draw_ace(Sheet& sheet, const Timeline& timeline) {
    const AcePilot& ace = timeline.now().flight.ace();
    const FlightPhase live = ace.phase();
    draw_heading(sheet, "ACE", ace.status() == ACE_STATUS_OK ? "" : ace_status_description(ace.status()),
                 colours.orange);
    Sheet rows{sheet.list, cut_top(sheet.rest, (pilot_rows - 1) * sheet.row_height), 0};
    rows.row_height = rows.rest.height / (ACE_PHASE_COUNT - ACE_PHASE_SEARCH);
    for (int i = ACE_PHASE_SEARCH; i < ACE_PHASE_COUNT; ++i) {
        const FlightPhase phase = static_cast<ace_phase>(i);
        Rect row = rows.next_row();
        draw_leaf(rows, cut_left(row, 84), phase, phase == live);
        label(sheet.list, left_middle(row) + Point(10, 0), phase.description(), small_text,
              phase == live ? colours.ink : dim_colour);
    }
}

void draw_conditions(Sheet& sheet, const std::vector<Reading>& conditions) {
    for (const Reading& condition : conditions) {
        Rect row = sheet.next_row();
        const Colour verdict = verdict_colour(condition);
        label(sheet.list, left_middle(cut_left(row, node_column)), condition.yes ? "✓" : "✗", body_text, verdict);
        label(sheet.list, right_middle(cut_right(row, leaf_width)), condition.margin, small_text, verdict,
              Align::right);
        draw_reading(sheet, row, condition);
    }
}

void draw_tests(Sheet& sheet, const Timeline& timeline) {
    const Flight& flight = timeline.now().flight;
    const State& state = flight.state();
    if (!state.station) {
        const ZoneTest zone = safe_zone(state.planet, flight.rules());
        draw_heading(sheet, "SAFE ZONE TEST", zone.station ? "passes, but runs 1 tick in 32" : "runs 1 tick in 32");
        draw_conditions(sheet, zone_conditions(zone));
        return;
    }
    const std::optional<Tick>& tick = timeline.last_tick();
    const bool touched = tick && tick->step.contact;
    const DockingTest test = touched ? tick->step.contact->test : docking_test(state, flight.rules());
    const std::string_view verdict = test.waived && test.passes ? "waived under autopilot"
                                     : touched                  ? (test.passes ? "passed" : "failed")
                                                                : (test.passes ? "would pass now" : "would fail now");
    draw_heading(sheet, "DOCKING TEST", verdict, test.passes ? colours.green : colours.orange);
    draw_conditions(sheet, docking_conditions(test, flight.rules()));
}

}  // namespace

void draw_inspector(DrawList& list, Rect area, const Timeline& timeline) {
    list.fill(area, panel_colour);
    list.outline(area, rule_pen);
    const Rect page = inset(area, 12, 4);
    Sheet sheet{list, page, std::min(tallest_reading, page.height / (pilot_rows + test_rows + 0.3))};
    if (timeline.now().flight.pilot() == Pilot::ace) {
        draw_ace(sheet, timeline);
    } else {
        draw_computer(sheet, timeline);
    }
    const Rect gap = cut_top(sheet.rest, sheet.row_height * 0.3);
    list.line({gap.x, gap.bottom()}, {gap.right(), gap.bottom()}, rule_pen);
    draw_tests(sheet, timeline);
}

}  // namespace dockit::cockpit
