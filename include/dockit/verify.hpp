/// \file
/// Checking a remake's or an emulator's trace against the game. docs/verify.md describes the check.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dockit/choice.hpp"
#include "dockit/source.hpp"
#include "dockit/step.hpp"

namespace dockit {

/// A field in which two states differ, and its two values as a file spells them.
struct Difference {
    std::string field;
    std::string expected;
    std::string found;
};

std::optional<Difference> first_difference(const State& expected, const State& found);

/// The first tick that is wrong.
struct Mismatch {
    std::size_t line = 0;
    int tick = 0;
    Phase phase = Phase::manual;          ///< The docking computer's on that tick.
    Difference difference;                ///< The first wrong field.
    std::vector<Difference> others = {};  ///< The rest.
};

struct Verdict {
    std::uint64_t ticks = 0;  ///< How many completed ticks were right.
    std::optional<Mismatch> mismatch;
    std::uint64_t flights = 0;
    std::uint64_t endings = 0;  ///< How many of the flights had a line for their ending, and it was right.
};

/// Steps each state of a trace with the next line's keys, up to the first tick that is not what the game gives.
/// Throws InputError if there is nothing to check.
Verdict verify(std::unique_ptr<Source> trace, const Overrides& overrides = {});

}  // namespace dockit
