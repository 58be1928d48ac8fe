/// \file
/// What the player can ask for, and the keys and gamepad controls that ask for it.
#pragma once

#include <array>
#include <bitset>
#include <optional>
#include <string_view>

#include "cockpit/look.hpp"
#include "dockit/keys.hpp"

namespace dockit::cockpit {

enum class Action : std::uint8_t {
    // The game's keys, numbered as in Key.
    faster,
    slower,
    roll_left,
    roll_right,
    climb,
    dive,
    dock,
    cancel,
    jump,

    ace,

    pause,
    step_back,
    step,
    rewind,
    skip,
    to_start,
    to_end,
    less_warp,
    more_warp,
    retry,
    undo,
    redo,

    // The views, in the order of View.
    front,
    rear,
    left,
    right,
    outside,

    next_view,
    orbit_left,
    orbit_right,
    orbit_up,
    orbit_down,
    zoom_in,
    zoom_out,
    next_framing,
    next_ship,

    tour_next,
    tour_back,
    inspector,
    help,
    close,
    save,
};

inline constexpr std::size_t action_count = static_cast<std::size_t>(Action::save) + 1;

/// The actions whose controls are down.
class Actions {
public:
    [[nodiscard]] bool has(Action action) const { return bits_[static_cast<std::size_t>(action)]; }
    void set(Action action, bool down = true) { bits_[static_cast<std::size_t>(action)] = down; }
    void add(const Actions& other) { bits_ |= other.bits_; }
    /// Those that are the game's keys.
    [[nodiscard]] Keys keys() const { return Keys::from_bits(static_cast<unsigned>(bits_.to_ullong())); }

private:
    std::bitset<action_count> bits_;
};

constexpr std::optional<Key> game_key(Action action) {
    return action <= Action::jump ? std::optional(static_cast<Key>(action)) : std::nullopt;
}

constexpr std::optional<View> view_of(Action action) {
    if (action < Action::front || action > Action::outside) return std::nullopt;
    return static_cast<View>(static_cast<int>(action) - static_cast<int>(Action::front));
}

/// Whether a key that is held down asks for the action again and again.
constexpr bool repeats(Action action) { return action >= Action::step_back && action <= Action::skip; }

/// A key is named by its character or by a word such as "space", "left" or "pageup", in any letter case.
/// `position` is the name of the key in the same place on a US keyboard. It counts if `name` means nothing here, and
/// always if it is a flying key's and `name` is punctuation, since other layouts move those or put them behind Shift.
std::optional<Action> action_of_key(std::string_view name, std::string_view position = {});

/// What is written on the action's main key.
std::string_view key_cap(Action action);
/// What is written on its button, unless that has an icon or its words change.
std::string_view button_title(Action action);

/// A gamepad in the W3C's standard layout.
struct Gamepad {
    unsigned buttons = 0;          ///< Bit n is button n.
    std::array<double, 4> axes{};  ///< The left stick's x and y, then the right's: −1 is left or up, 1 right or down.
};

Actions actions_of(const Gamepad& gamepad);

}  // namespace dockit::cockpit
