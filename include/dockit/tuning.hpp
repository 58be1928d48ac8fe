/// \file
/// Changing the docking computer's constants. docs/workshop.md is the manual.
///
///     const dockit::Tuning tuning = {{"docking_point", 24}, {"speed_cap", 39}};
///     const dockit::Rules rules = tuning.applied_to(dockit::default_game());
#pragma once

#include <compare>
#include <initializer_list>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "dockit/input.hpp"

namespace dockit {

/// One row of the table of constants. A game's own value is `game.*field`.
struct Constant {
    std::string_view name;
    int Rules::*field;
    int low, high, step;  ///< Its values are low, low + step, and so on up to high. A switch is 0 or 1.
    std::string_view unit;
    std::string_view meaning;
    std::string_view routine;  ///< The original's label for the code that holds it, or empty if it is ours.

    /// Where the disc version keeps it: each address that is not 0 holds `times` × the value + `plus`.
    struct Bytes {
        std::array<std::uint16_t, 2> addresses = {};
        int times = 1, plus = 0;
    } disc = {};

    /// No release has it: it is dockit's own.
    [[nodiscard]] constexpr bool ours() const { return routine.empty(); }
    [[nodiscard]] constexpr bool is_switch() const { return low == 0 && high == 1; }
};

std::span<const Constant> constants();
std::span<const std::string_view> constant_names();
/// The constant with this name, in any letter case. Otherwise it throws InputError, with the nearest name.
const Constant& choose_constant(std::string_view name);

struct Setting {
    const Constant* constant;  ///< A row of constants().
    int value;
    auto operator<=>(const Setting&) const = default;  // NOLINT(modernize-use-nullptr): it misreads <=>.
};

/// New values for some of the constants. Each is within its range, and they are listed in the table's order.
class Tuning {
public:
    Tuning() = default;
    Tuning(std::initializer_list<std::pair<std::string_view, double>> values);

    /// Throws InputError for an unknown name, or for a value that the constant cannot take. The cause names it.
    void set(std::string_view name, double value);
    /// Nothing if it is not set. It throws for an unknown name.
    [[nodiscard]] std::optional<int> get(std::string_view name) const;
    void erase(std::string_view name);
    /// Takes all of `other`'s values, in place of its own where both have one.
    void merge(const Tuning& other);

    [[nodiscard]] Rules applied_to(Rules rules) const;
    /// The constants in which `rules` differ from `base`.
    static Tuning between(const Rules& base, const Rules& rules);

    [[nodiscard]] bool empty() const { return settings_.empty(); }
    [[nodiscard]] std::size_t size() const { return settings_.size(); }
    [[nodiscard]] auto begin() const { return settings_.begin(); }
    [[nodiscard]] auto end() const { return settings_.end(); }

    bool operator==(const Tuning&) const = default;
    std::strong_ordering operator<=>(const Tuning& other) const;

private:
    void put(Setting setting);

    std::vector<Setting> settings_;
};

/// One byte to change in the disc version's flight program, once that is loaded.
struct Poke {
    std::uint16_t address;
    std::uint8_t byte;
    bool operator==(const Poke&) const = default;
};

/// The bytes that give the disc version this setting, or nothing if that would take new code.
std::optional<std::vector<Poke>> pokes_for(Setting setting);

/// All the bytes for a tuning, by address. It throws InputError for another game, or a setting that takes new code.
std::vector<Poke> pokes(const Rules& game, const Tuning& tuning);

/// A tuning that `dockit tune` found for the disc version.
struct Cure {
    std::string_view name;
    std::string_view summary;
    Tuning tuning;
};

/// From the smallest change to the largest.
std::span<const Cure> cures();

}  // namespace dockit
