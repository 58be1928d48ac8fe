#include "cockpit/bindings.hpp"

#include <algorithm>
#include <cctype>

namespace dockit::cockpit {
namespace {

struct Binding {
    std::string_view key;
    Action action;
};

// An action's first key is its main one. Shift may be down, so a key is also listed by its upper character.
constexpr auto keyboard = std::to_array<Binding>({
    {"space", Action::faster},
    {"/", Action::slower},
    {"?", Action::slower},
    {",", Action::roll_left},
    {"<", Action::roll_left},
    {"left", Action::roll_left},
    {".", Action::roll_right},
    {">", Action::roll_right},
    {"right", Action::roll_right},
    {"x", Action::climb},
    {"down", Action::climb},
    {"s", Action::dive},
    {"up", Action::dive},
    {"c", Action::dock},
    {"p", Action::cancel},
    {"j", Action::jump},
    {"a", Action::ace},
    {"k", Action::pause},
    {"pause", Action::pause},
    {"b", Action::step_back},
    {"n", Action::step},
    {"[", Action::rewind},
    {"]", Action::skip},
    {"home", Action::to_start},
    {"end", Action::to_end},
    {"-", Action::less_warp},
    {"_", Action::less_warp},
    {"+", Action::more_warp},
    {"=", Action::more_warp},
    {"r", Action::retry},
    {"1", Action::front},
    {"2", Action::rear},
    {"3", Action::left},
    {"4", Action::right},
    {"5", Action::outside},
    {"v", Action::next_view},
    {"q", Action::orbit_left},
    {"e", Action::orbit_right},
    {"t", Action::orbit_up},
    {"g", Action::orbit_down},
    {"pageup", Action::zoom_in},
    {"pagedown", Action::zoom_out},
    {"z", Action::next_framing},
    {"i", Action::inspector},
    {"h", Action::help},
    {"f1", Action::help},
    {"w", Action::save},
    {"\\", Action::skip},
    {"u", Action::undo},
    {"y", Action::redo},
    {"o", Action::next_ship},
    {"enter", Action::tour_next},
    {"return", Action::tour_next},
    {"backspace", Action::tour_back},
    {"esc", Action::close},
    {"escape", Action::close},
});

constexpr std::array gamepad_buttons = {
    Action::dock,      Action::cancel,    Action::ace,       Action::next_view,   // A, B, X, Y
    Action::less_warp, Action::more_warp, Action::slower,    Action::faster,      // Shoulders, triggers
    Action::retry,     Action::pause,     Action::jump,      Action::inspector,   // Back, start, the sticks pressed
    Action::dive,      Action::climb,     Action::roll_left, Action::roll_right,  // The cross: up, down, left, right
};

struct Stick {
    Action minus, plus;
};
constexpr auto gamepad_axes = std::to_array<Stick>({{Action::roll_left, Action::roll_right},
                                                    {Action::dive, Action::climb},
                                                    {Action::orbit_left, Action::orbit_right},
                                                    {Action::orbit_up, Action::orbit_down}});
// The game knows only keys, so a stick presses one from this far over.
constexpr double stick_threshold = 0.4;

std::optional<Action> bound_to(std::string_view key) {
    const auto found = std::find_if(keyboard.begin(), keyboard.end(),
                                    [&](const Binding& binding) { return spells(key, binding.key); });
    return found == keyboard.end() ? std::nullopt : std::optional(found->action);
}

}  // namespace

std::optional<Action> action_of_key(std::string_view name, std::string_view position) {
    const std::optional<Action> by_name = bound_to(name);
    const std::optional<Action> by_position = bound_to(position);
    const bool punctuation = name.size() == 1 && std::ispunct(static_cast<unsigned char>(name.front())) != 0;
    const bool flies_by_position = punctuation && by_position && game_key(*by_position);
    return by_name && !flies_by_position ? by_name : by_position;
}

std::string_view key_cap(Action action) {
    return std::find_if(keyboard.begin(), keyboard.end(), [&](const Binding& b) { return b.action == action; })->key;
}

Actions actions_of(const Gamepad& gamepad) {
    Actions actions;
    for (std::size_t i = 0; i < gamepad_buttons.size(); ++i) {
        if ((gamepad.buttons >> i & 1U) != 0) actions.set(gamepad_buttons[i]);
    }
    for (std::size_t i = 0; i < gamepad_axes.size(); ++i) {
        if (gamepad.axes[i] <= -stick_threshold) actions.set(gamepad_axes[i].minus);
        if (gamepad.axes[i] >= stick_threshold) actions.set(gamepad_axes[i].plus);
    }
    return actions;
}

}  // namespace dockit::cockpit
