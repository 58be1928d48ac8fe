/// \file
/// Python's keyword arguments as the library's options. Defaults, names and ranges are the library's.
#pragma once

#include "bindings.hpp"
#include "dockit/workshop.hpp"

namespace dockit::python {

/// One argument. A conversion that fails throws an InputError that names it.
struct Argument {
    std::string field;
    nb::handle value;

    [[nodiscard]] std::string_view text() const;
    [[nodiscard]] double number() const;
    /// Takes 1e6 for a million, but never rounds.
    [[nodiscard]] std::uint64_t whole(std::uint64_t low = 0, std::uint64_t high = UINT64_MAX) const;
    [[nodiscard]] int integer(int low, int high) const { return static_cast<int>(whole(low, high)); }
    /// One number, or the lowest and the highest.
    [[nodiscard]] Range range() const;

    /// In degrees, or as a word such as "away".
    [[nodiscard]] double heading() const;
    /// A mapping from constants' names to their values.
    [[nodiscard]] Tuning tuning() const;

    template <class Enum>
    [[nodiscard]] Enum named() const {
        return choose<Enum>(text(), field);
    }

private:
    [[noreturn]] void refuse_value(std::string_view wanted) const;
};

/// What to fly, for one flight or for many, and how.
struct Options {
    Choice choice;
    Overrides overrides;
    Search search;  ///< All but its plan.
    SurveyOptions speed;

    [[nodiscard]] Plan plan() const { return choice.plan(overrides); }
};

}  // namespace dockit::python
