/// \file
/// What the inspector says: the values that a step reported, each beside its threshold. Nothing here decides anything.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cockpit/timeline.hpp"

namespace dockit::cockpit {

/// One test, worded so that "yes" leads on toward docking.
struct Reading {
    std::string name;
    std::string comparison = {};  ///< In degrees or units, such as "19.2° > 13.5°".
    bool yes = false;
    /// The value and the threshold on a meter from 0 to 1. A threshold of 0 has no meter.
    double value = 0;
    double threshold = 0;
    std::string footnote = {};  ///< The same in the game's own numbers, such as "34 < 35, in 36ths".
    std::string margin = {};    ///< Such as "7° to spare".
};

/// Its answer is "yes" if any one of its readings says so.
struct Question {
    std::vector<Reading> readings;
    bool asked = true;                    ///< False if an earlier answer, or the game, makes it needless.
    std::optional<Phase> otherwise = {};  ///< In the decision tree: the phase that "no" leads to.
    std::string_view leaf = {};           ///< What to call that phase, if not by its name.

    [[nodiscard]] bool yes() const;
};

struct Section {
    std::string title;
    std::string verdict = {};
    std::optional<bool> good = {};  ///< Whether the verdict is, if it is either.
    std::vector<Question> questions = {};
};

struct Panel {
    Section pilot;  ///< The decision tree, where there is one. If every answer is "yes", the phase is Phase::run_in.
    std::string remark = {};  ///< Under the tree, or in its place.
    std::optional<FlightPhase> ace_phase = {};
    Section test = {};  ///< The docking test, or the safe zone's while there is no station.
};

/// For the player, or for another ship by its number.
Panel panel_of(const Timeline& timeline, int ship = 0);

}  // namespace dockit::cockpit
