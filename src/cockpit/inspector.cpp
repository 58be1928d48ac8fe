#include "cockpit/parts.hpp"

#include <algorithm>
#include <functional>

#include "text/words.hpp"

namespace dockit::cockpit {
namespace {

constexpr int usual_rows = 14;  // Two headings, the tree's seven readings and its last leaf, and a test's four.
constexpr int remark_rows = 2;
constexpr int least_ace_rows = 3;
constexpr double gap_rows = 0.3;
constexpr double shortest_reading = 18;
constexpr double tallest_reading = 42;
constexpr double node_column = 20;
constexpr double branch_length = 22;

/// Hands out the panel's rows from the top down.
struct Sheet {
    DrawList& list;
    Rect rest;
    double row_height;

    Rect next_rows(std::size_t count = 1) { return cut_top(rest, static_cast<double>(count) * row_height); }
    [[nodiscard]] double leaf_width() const { return rest.width * 0.29; }
    [[nodiscard]] double text_size() const { return row_height >= 30 ? 12 : small_text; }
};

void draw_heading(Sheet& sheet, const Section& section) {
    Rect row = sheet.next_rows();
    cut_left(row, 8 + label(sheet.list, left_middle(row), section.title, sheet.text_size(), colours.ink));
    const Colour colour = !section.good ? colours.muted : *section.good ? colours.green : colours.orange;
    label(sheet.list, right_middle(row), section.verdict, size_to_fit(section.verdict, small_text, row.width), colour,
          Align::right);
}

Colour verdict_colour(bool asked, bool yes) { return !asked ? dim_colour : yes ? colours.green : colours.orange; }

/// Each reading has a row: its name and numbers, over a meter with a notch at the threshold.
void draw_readings(Sheet& sheet, Rect rows, const Question& question) {
    const Colour ink = question.asked ? colours.ink : dim_colour;
    for (const Reading& reading : question.readings) {
        const Rect row = cut_top(rows, sheet.row_height);
        const bool footnoted = row.height >= 39 && !reading.footnote.empty();
        const double middle = row.centre().y - (footnoted ? 7 : 0);
        const Colour verdict = verdict_colour(question.asked && reading.yes == question.yes(), reading.yes);
        const double size = size_to_fit(reading.name + "  " + reading.comparison, sheet.text_size(), row.width);
        label(sheet.list, {row.x, middle}, reading.name, size, ink);
        label(sheet.list, {row.right(), middle}, reading.comparison, size, verdict, Align::right);
        if (footnoted) label(sheet.list, {row.right(), middle + 19}, reading.footnote, 10, dim_colour, Align::right);
        if (reading.threshold == 0 || row.height < 21) continue;
        const Rect meter{row.x, middle + sheet.text_size() * 0.75, row.width, 2};
        sheet.list.fill(meter, colours.faint);
        sheet.list.fill({meter.x, meter.y, meter.width * std::clamp(reading.value, 0.0, 1.0), meter.height}, verdict);
        sheet.list.fill({meter.x + meter.width * std::min(reading.threshold, 1.0) - 1, meter.y - 2, 1.5, 6}, ink);
    }
}

void draw_leaf(DrawList& list, Rect box, FlightPhase phase, bool live, std::string_view words = {}) {
    const Colour colour = scene::colour_of(phase, colours);
    const std::string name = words.empty() ? text::phase_words(phase) : std::string(words);
    box = inset(box, 0, std::max(1.5, (box.height - 24) / 2));
    if (live) list.fill(box, colour);
    list.outline(box, {colour.faded(live ? 1 : 0.5), 1});
    write(list, box.centre(), name,
          {.size = size_to_fit(name, small_text, box.width - 6),
           .colour = live ? colours.background : colours.muted,
           .align = Align::centre,
           .anchor = Anchor::middle,
           .bold = live});
}

Pen branch_pen(bool lit) { return lit ? Pen{colours.ink, 2} : Pen{colours.faint, 1.5}; }

void draw_branch(DrawList& list, Point from, Point tip, bool lit) {
    list.line(from, tip, branch_pen(lit));
    list.polyline({tip + Point(-4, -4), tip, tip + Point(-4, 4)}, branch_pen(lit));
}

/// "Yes" runs down the trunk on the left, and each "no" leads off to a phase on the right. A question of two readings
/// has one long node.
void draw_tree(Sheet& sheet, const std::vector<Question>& tree, bool with_last_leaf) {
    DrawList& list = sheet.list;
    const Point half_row(0, sheet.row_height / 2);
    for (const Question& question : tree) {
        Rect rows = sheet.next_rows(question.readings.size());
        const Rect trunk = cut_left(rows, node_column);
        const Rect leaf = cut_right(rows, sheet.leaf_width());
        const Rect branch = inset(cut_right(rows, branch_length), 4, 0);
        const Point top(trunk.x + 5, trunk.y);
        const Point foot(trunk.x + 5, trunk.bottom());
        const bool leads_off = question.asked && !question.yes();
        if (with_last_leaf || &question != &tree.back()) {
            list.line(foot - half_row, foot + half_row, branch_pen(question.asked && question.yes()));
        }
        list.line(top + half_row, foot - half_row + Point(0, 0.01),
                  {question.asked ? verdict_colour(true, question.yes()) : colours.faint, 9});
        draw_readings(sheet, rows, question);
        draw_branch(list, left_middle(branch) + Point(2, 0), right_middle(branch), leads_off);
        draw_leaf(list, leaf, question.otherwise.value_or(Phase::manual), leads_off, question.leaf);
    }
    if (!with_last_leaf) return;
    const bool runs_in = std::all_of(tree.begin(), tree.end(), std::mem_fn(&Question::yes));
    Rect row = sheet.next_rows();
    draw_leaf(list, cut_right(row, sheet.leaf_width()), Phase::run_in, runs_in);
    draw_branch(list, left_middle(row) + Point(5, 0), right_middle(row) - Point(4, 0), runs_in);
}

/// As many of ace's phases as fit in `area`, the live one among them.
void draw_ace_phases(DrawList& list, Rect area, FlightPhase live) {
    constexpr int first = FlightPhase(ACE_PHASE_SEARCH).index();
    constexpr int count = FlightPhase::count - first;
    const int shown = std::clamp(static_cast<int>(area.height / shortest_reading), 1, count);
    const int from = std::clamp(static_cast<int>(live.index()) - shown / 2, first, first + count - shown);
    const double row_height = area.height / shown;
    for (int i = from; i < from + shown; ++i) {
        const FlightPhase phase = FlightPhase::from_index(i);
        Rect row = cut_top(area, row_height);
        draw_leaf(list, cut_left(row, 84), phase, phase == live);
        label(list, left_middle(row) + Point(10, 0), phase.description(),
              size_to_fit(phase.description(), small_text, row.width - 10), phase == live ? colours.ink : dim_colour);
    }
}

void draw_conditions(Sheet& sheet, const std::vector<Question>& conditions) {
    for (const Question& condition : conditions) {
        Rect rows = sheet.next_rows(condition.readings.size());
        const Colour verdict = verdict_colour(condition.asked, condition.yes());
        label(sheet.list, left_middle(cut_left(rows, node_column)), condition.yes() ? "✓" : "✗", body_text, verdict);
        Rect margins = cut_right(rows, sheet.leaf_width());
        for (const Reading& reading : condition.readings) {
            label(sheet.list, right_middle(cut_top(margins, sheet.row_height)), reading.margin, small_text,
                  reading.yes == condition.yes() ? verdict : dim_colour, Align::right);
        }
        draw_readings(sheet, rows, condition);
    }
}

int rows_of(const std::vector<Question>& questions) {
    int rows = 0;
    for (const Question& question : questions) rows += static_cast<int>(question.readings.size());
    return rows;
}

int rows_of(const Panel& panel) {
    const int tree = panel.pilot.questions.empty() ? 0 : rows_of(panel.pilot.questions) + 1;
    const int test = panel.test.title.empty() ? 0 : 1 + rows_of(panel.test.questions);
    return 1 + tree + (panel.ace_phase ? least_ace_rows : 0) + (panel.remark.empty() ? 0 : remark_rows) + test;
}

/// Leaves things out until the panel has no more than `rows`: the remark, the questions that were not asked, the
/// conditions, then the top of the tree. Says whether the tree keeps its last leaf.
bool trim(Panel& panel, int rows) {
    std::vector<Question>& tree = panel.pilot.questions;
    std::vector<Question>& conditions = panel.test.questions;
    bool last_leaf = !tree.empty();
    const auto too_long = [&] { return rows_of(panel) - (last_leaf || tree.empty() ? 0 : 1) > rows; };
    if (too_long() && !tree.empty()) panel.remark.clear();
    if (too_long() && !std::all_of(tree.begin(), tree.end(), std::mem_fn(&Question::yes))) last_leaf = false;
    while (too_long() && !tree.empty() && !tree.back().asked) tree.pop_back();
    while (too_long() && !conditions.empty())
        conditions.erase(std::max_element(conditions.begin(), conditions.end(),
                                          [](const Question& a, const Question& b) { return !a.yes() && b.yes(); }));
    while (too_long() && tree.size() > 1) tree.erase(tree.begin());
    return last_leaf;
}

}  // namespace

void draw_inspector(DrawList& list, Rect area, Panel panel) {
    list.fill(area, panel_colour);
    list.outline(area, rule_pen);
    const Rect page = inset(area, 10, 3);
    const int wanted = std::max(usual_rows, rows_of(panel));
    Sheet sheet{list, page, std::clamp(page.height / (wanted + gap_rows), shortest_reading, tallest_reading)};
    const int rows = std::min(wanted, static_cast<int>(page.height / sheet.row_height - gap_rows + 0.01));
    const bool last_leaf = trim(panel, rows);

    draw_heading(sheet, panel.pilot);
    draw_tree(sheet, panel.pilot.questions, last_leaf);
    if (panel.ace_phase) {
        draw_ace_phases(list, sheet.next_rows(std::max(1, rows - 2 - rows_of(panel.test.questions))), *panel.ace_phase);
    }
    if (!panel.remark.empty())
        paragraph(list, sheet.next_rows(remark_rows), panel.remark, sheet.text_size(), colours.muted);
    if (panel.test.title.empty()) return;
    const Rect gap = cut_top(sheet.rest, sheet.row_height * gap_rows);
    list.line({gap.x, gap.bottom()}, {gap.right(), gap.bottom()}, rule_pen);
    draw_heading(sheet, panel.test);
    draw_conditions(sheet, panel.test.questions);
}

}  // namespace dockit::cockpit
