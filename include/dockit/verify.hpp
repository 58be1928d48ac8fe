/// \file
/// Checking a remake's or an emulator's trace against the game. docs/verify.md describes the check.
#pragma once

#include <map>
#include <optional>
#include <set>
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

/// Every field in which they differ, in a file's order.
std::vector<Difference> differences(const State& expected, const State& found);

/// The first tick that is wrong.
struct Mismatch {
    std::size_t line = 0;
    int tick = 0;
    Phase phase = Phase::manual;          ///< The docking computer's on that tick.
    std::vector<Difference> differences;  ///< There is at least one.
};

/// How far one field was from the game's value, at its worst.
struct FieldError {
    double size = 0;
    int tick = 0;
};

/// What a tolerant check let pass.
struct Leeway {
    std::map<std::string, FieldError> errors;  ///< By field. Each is the error of one tick, not a sum over ticks.
    std::set<std::string> ignored;             ///< Fields that dockit does not know.
    std::uint64_t decisions = 0;               ///< Ticks on which the phase was compared.
    std::uint64_t excused = 0;         ///< Ticks on which the phase, the zone or the outcome differed, on a threshold.
    std::uint64_t other_controls = 0;  ///< Ticks that left another speed or stick, so their motion was not compared.
};

struct Verdict {
    std::uint64_t ticks = 0;  ///< How many completed ticks were right.
    std::optional<Mismatch> mismatch;
    std::uint64_t flights = 0;
    std::uint64_t endings = 0;          ///< How many of the flights had a line for their ending, and it was right.
    std::uint64_t other_roundings = 0;  ///< Ticks that are right only with StrayByte::other.
    bool lost_minus_zero = false;       ///< All that is wrong is 0 for −0, which some programs cannot write.
    std::vector<std::string_view> games_that_fit = {};  ///< Other games that give just the tick that is wrong here.
    Leeway leeway = {};
};

enum class Strictness : std::uint8_t {
    exact,     ///< Every value is one that the real program can give.
    pinned,    ///< The same, but only with StrayByte::zero, as dockit itself flies.
    tolerant,  ///< For a remake in floating point, whose states may be partial.
};

/// Steps each state of a trace with the next line's keys, up to the first tick that is not what the game gives.
/// Throws InputError if there is nothing to check.
Verdict verify(std::unique_ptr<Source> trace, const Overrides& overrides = {},
               Strictness strictness = Strictness::exact);

}  // namespace dockit
