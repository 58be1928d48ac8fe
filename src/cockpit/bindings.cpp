#include "cockpit/bindings.hpp"

#include <cctype>

#include "classic/refusal.hpp"

namespace dockit::cockpit {
namespace {

struct Binding {
    Action action;
    /// The first is the main one. Shift may be down, so a key is also listed by its upper character.
    std::array<std::string_view, 3> keys;
    std::string_view title = {};
};

// In the order of Action.
constexpr std::array<Binding, action_count> keyboard = {{
    {Action::faster, {"space"}, "FASTER"},
    {Action::slower, {"/", "?"}, "SLOWER"},
    {Action::roll_left, {",", "<", "left"}, "ROLL LEFT"},
    {Action::roll_right, {".", ">", "right"}, "ROLL RIGHT"},
    {Action::climb, {"x", "down"}, "CLIMB"},
    {Action::dive, {"s", "up"}, "DIVE"},
    {Action::dock, {"c"}, "COMPUTER"},
    {Action::cancel, {"p"}, "BY HAND"},
    {Action::jump, {"j"}, "JUMP"},
    {Action::ace, {"a"}, "ACE"},
    {Action::pause, {"k", "pause"}},
    {Action::step_back, {"b"}},
    {Action::step, {"n"}},
    {Action::rewind, {"["}, "BACK 5 s"},
    {Action::skip, {"]", "\\"}},
    {Action::to_start, {"home"}},
    {Action::to_end, {"end"}},
    {Action::less_warp, {"-", "_"}, "−"},
    {Action::more_warp, {"+", "="}, "+"},
    {Action::retry, {"r"}, "RETRY"},
    {Action::undo, {"u"}, "UNDO"},
    {Action::redo, {"y"}},
    {Action::front, {"1"}, "FRONT"},
    {Action::rear, {"2"}, "REAR"},
    {Action::left, {"3"}, "LEFT"},
    {Action::right, {"4"}, "RIGHT"},
    {Action::outside, {"5"}, "OUTSIDE"},
    {Action::next_view, {"v"}, "VIEW"},
    {Action::orbit_left, {"q"}},
    {Action::orbit_right, {"e"}},
    {Action::orbit_up, {"t"}},
    {Action::orbit_down, {"g"}},
    {Action::zoom_in, {"pageup"}},
    {Action::zoom_out, {"pagedown"}},
    {Action::next_framing, {"z"}},
    {Action::next_ship, {"o"}},
    {Action::tour_next, {"enter", "return"}},
    {Action::tour_back, {"backspace"}, "BACK"},
    {Action::inspector, {"i"}, "WHY?"},
    {Action::help, {"h", "f1"}, "HELP"},
    {Action::close, {"esc", "escape"}, "CLOSE"},
    {Action::save, {"w"}, "SAVE"},
}};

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
    for (const Binding& binding : keyboard) {
        if (!key.empty() && index_of(key, binding.keys)) return binding.action;
    }
    return std::nullopt;
}

}  // namespace

std::optional<Action> action_of_key(std::string_view name, std::string_view position) {
    const std::optional<Action> by_name = bound_to(name);
    const std::optional<Action> by_position = bound_to(position);
    const bool punctuation = name.size() == 1 && std::ispunct(static_cast<unsigned char>(name.front())) != 0;
    const bool flies_by_position = punctuation && by_position && game_key(*by_position);
    return by_name && !flies_by_position ? by_name : by_position;
}

std::string_view key_cap(Action action) { return keyboard[static_cast<std::size_t>(action)].keys.front(); }

std::string_view button_title(Action action) { return keyboard[static_cast<std::size_t>(action)].title; }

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
