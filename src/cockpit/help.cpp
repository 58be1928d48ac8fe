#include "cockpit/help.hpp"

#include <algorithm>

#include "cockpit/bindings.hpp"
#include "text/words.hpp"

namespace dockit::cockpit {
namespace {

/// The keys of the actions from `first` to `last`.
struct Entry {
    Action first, last;
    std::string_view meaning;
};

constexpr auto entries = std::to_array<Entry>({
    {Action::roll_left, Action::roll_right, "roll, or ← →"},
    {Action::climb, Action::dive, "climb, dive, or ↓ ↑"},
    {Action::faster, Action::slower, "faster, slower"},
    {Action::dock, Action::dock, "the docking computer flies"},
    {Action::ace, Action::ace, "ace flies"},
    {Action::cancel, Action::cancel, "you fly"},
    {Action::jump, Action::jump, "in-system jump"},
    {Action::retry, Action::retry, "retry"},
    {Action::save, Action::save, "save the flight"},
    {Action::inspector, Action::inspector, "why it does what it does"},
    {Action::pause, Action::pause, "pause"},
    {Action::step_back, Action::step, "a tick back, forward"},
    {Action::rewind, Action::skip, "5 seconds back, forward"},
    {Action::to_start, Action::to_end, "to the start, the end"},
    {Action::less_warp, Action::more_warp, "time warp, up to 256×"},
    {Action::front, Action::next_view, "views, next view"},
    {Action::orbit_left, Action::orbit_down, "orbit, or drag"},
    {Action::zoom_in, Action::zoom_out, "zoom, or scroll"},
    {Action::next_framing, Action::next_framing, "follow, slot, path, planet"},
    {Action::help, Action::help, "close this list"},
});
constexpr double column_width = 340;
constexpr double tallest_row = 26;

std::string keys_of(const Entry& entry) {
    std::string keys;
    for (int i = static_cast<int>(entry.first); i <= static_cast<int>(entry.last); ++i) {
        keys += "  " + text::capitals(key_cap(static_cast<Action>(i)));
    }
    return keys;
}

}  // namespace

void draw_help(DrawList& list, Rect area) {
    list.fill(area, panel_colour);
    const int columns = area.width >= 2 * column_width ? 2 : 1;
    const int rows = static_cast<int>(entries.size()) / columns;
    const double row_height = std::min(tallest_row, area.height / (rows + 1));
    const double size = std::min(body_text, row_height * 0.8);
    const Point corner = area.centre() - Point(columns * column_width, (rows - 1) * row_height) * 0.5;
    for (int i = 0; const Entry& entry : entries) {
        const int column = i / rows;
        const Point at = corner + Point((column + 0.42) * column_width, i % rows * row_height);
        label(list, at, keys_of(entry), size, colours.yellow, Align::right);
        label(list, at + Point(14, 0), entry.meaning, size, colours.ink);
        ++i;
    }
}

}  // namespace dockit::cockpit
