#include "cockpit/parts.hpp"

#include <algorithm>

#include "cockpit/bindings.hpp"
#include "text/words.hpp"

namespace dockit::cockpit {
namespace {

constexpr std::string_view about =
    "This is the last leg of a trip in Elite (1984), exact to the bit. The goal is to fly into the slot of a spinning "
    "space station. The station appears when you come near the planet, and the S on the dashboard then lights: you are "
    "in the safe zone. The game's docking computer can fly you in, but it sometimes crashes. ace is our own autopilot, "
    "which presses the same keys.";

/// The keys of the actions from `first` to `last`. A touch screen lists only those that have a `button`.
struct Entry {
    Action first, last;
    std::string_view meaning;
    std::string_view button = {};
};

constexpr auto entries = std::to_array<Entry>({
    {Action::roll_left, Action::roll_right, "roll, or ← →"},
    {Action::climb, Action::dive, "climb, dive, or ↓ ↑"},
    {Action::faster, Action::slower, "faster, slower"},
    {Action::dock, Action::dock, "the docking computer flies", "COMPUTER"},
    {Action::ace, Action::ace, "ace flies", "ACE"},
    {Action::cancel, Action::cancel, "you fly", "BY HAND"},
    {Action::jump, Action::jump, "jump toward the planet", "JUMP"},
    {Action::inspector, Action::inspector, "what the pilot is deciding", "WHY?"},
    {Action::retry, Action::retry, "start again"},
    {Action::undo, Action::redo, "bring back a flight, redo"},
    {Action::save, Action::save, "save the flight"},
    {Action::tour_next, Action::tour_next, "the tour, and its next stop"},
    {Action::pause, Action::pause, "pause"},
    {Action::step_back, Action::step, "a tick back, forward"},
    {Action::rewind, Action::skip, "5 seconds back, forward"},
    {Action::to_start, Action::to_end, "to the start, the end"},
    {Action::less_warp, Action::more_warp, "time warp, up to 256×", "−  +"},
    {Action::front, Action::outside, "the views; V is the next"},
    {Action::orbit_left, Action::orbit_down, "drag to circle the scene", "OUTSIDE"},
    {Action::zoom_in, Action::zoom_out, "zoom, or scroll"},
    {Action::next_framing, Action::next_framing, "follow, slot, path, planet", "ZOOM"},
    {Action::next_ship, Action::next_ship, "another ship, or tap one", "WATCH"},
});
constexpr double widest_page = 720;
constexpr double tallest_row = 24;

std::string keys_of(const Entry& entry) {
    std::string keys;
    for (int i = static_cast<int>(entry.first); i <= static_cast<int>(entry.last); ++i) {
        keys += "  " + text::capitals(key_cap(static_cast<Action>(i)));
    }
    return keys;
}

}  // namespace

void draw_help(DrawList& list, Rect area, bool keyboard) {
    std::vector<Entry> shown(entries.begin(), entries.end());
    if (!keyboard) std::erase_if(shown, [](const Entry& entry) { return entry.button.empty(); });
    Rect page = inset(area, std::max(12.0, (area.width - widest_page) / 2), std::max(4.0, (area.height - 460) / 2));
    const int columns = page.width >= 440 ? 2 : 1;
    const int rows = (static_cast<int>(shown.size()) + columns - 1) / columns;

    bold_label(list, cut_top(page, 32).centre(), "dockit: docking in Elite", 20, colours.ink);
    const double about_height =
        std::min(paragraph_height(about, 14, page.width) + 12, page.height * (keyboard ? 0.32 : 0.55));
    paragraph(list, cut_top(page, about_height), about, 14, colours.ink);

    const double column_width = page.width / columns;
    const double row_height = std::min(tallest_row, page.height / rows);
    const double size = std::min(body_text, row_height * 0.8);
    for (int i = 0; const Entry& entry : shown) {
        const int column = i / rows;
        const Point at(page.x + (column + 0.4) * column_width, page.y + (i % rows + 0.7) * row_height);
        const std::string keys = keyboard ? keys_of(entry) : std::string(entry.button);
        label(list, at, keys, size_to_fit(keys, size, 0.4 * column_width), colours.yellow, Align::right);
        label(list, at + Point(12, 0), entry.meaning, size_to_fit(entry.meaning, size, 0.6 * column_width - 14),
              colours.muted);
        ++i;
    }
}

}  // namespace dockit::cockpit
