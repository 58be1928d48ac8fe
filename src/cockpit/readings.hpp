/// \file
/// What the inspector says: the values that a step reported, each beside its threshold. Nothing here decides anything.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "dockit/flight.hpp"

namespace dockit::cockpit {

/// One test, worded so that "yes" leads on toward docking.
struct Reading {
    std::string question;
    std::string comparison = {};  ///< Such as "31 < 35".
    bool yes = false;
    bool asked = true;  ///< False if an earlier answer made it needless.
    /// The value and the threshold on a meter from 0 to 1. A threshold of 0 has no meter.
    double value = 0;
    double threshold = 0;
    std::optional<Phase> otherwise = {};  ///< In the decision tree: the phase that "no" leads to.
    std::string margin = {};              ///< Such as "7° to spare".
};

/// The docking computer's questions in order. If none leads off, the phase is Phase::run_in.
std::vector<Reading> decision_tree(const Decision& decision, bool has_station, const Rules& rules);

std::vector<Reading> docking_conditions(const DockingTest& test, const Rules& rules);

std::vector<Reading> zone_conditions(const ZoneTest& test);

}  // namespace dockit::cockpit
