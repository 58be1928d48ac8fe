/// \file
/// Checking what comes from outside: names that a user typed, and states that `step` has not made.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "dockit/rules.hpp"
#include "dockit/state.hpp"

namespace dockit {

/// `what()` reads "FILE:LINE: FIELD: CAUSE", without the parts that are unknown, and is safe to show in a terminal.
class InputError : public std::invalid_argument {
public:
    struct Where {
        std::string file = {};
        std::size_t line = 0;    ///< From 1.
        std::string field = {};  ///< Such as "start.ships[2].speed".
    };

    InputError(Where where, std::string cause);
    [[nodiscard]] const Where& where() const { return where_; }
    [[nodiscard]] const std::string& cause() const { return cause_; }

private:
    Where where_;
    std::string cause_;
};

/// `text` with its control characters and broken UTF-8 spelled out, as in \u001b, so that a terminal only shows it.
std::string printable(std::string_view text);

/// The index of `text` among `known`, in any letter case. Otherwise it throws, with the nearest name. `kind` is a noun
/// for the message, such as "pilot".
std::size_t choose(std::string_view text, std::span<const std::string_view> known, std::string_view kind);

template <class E>
E choose(std::string_view text, std::string_view kind) {
    return static_cast<E>(choose(text, names<E>, kind));
}

std::span<const std::string_view> game_names();
const Rules& choose_game(std::string_view text);

/// Throws InputError unless `step` may be given this state under these rules.
void validate(const State& state, const Rules& rules);

}  // namespace dockit
