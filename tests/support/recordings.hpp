/// \file
/// The recordings of the original programs, read without the product's reader, so that neither can hide a fault in the
/// other.
#pragma once

#include <map>
#include <ostream>
#include <string>
#include <vector>

#include "dockit/flight.hpp"

namespace dockit {

// For GoogleTest's messages.
std::ostream& operator<<(std::ostream& out, Signed number);
std::ostream& operator<<(std::ostream& out, const State& state);

namespace recordings {

/// The games that were released, and so recorded.
std::vector<std::string> versions();

struct RecordedFlight {
    Scenario scenario;
    Outcome outcome;
    int ticks, scrapes;
    State last;
};
/// The folder "tuned" has flights of the disc version with its constants patched.
std::vector<RecordedFlight> flights(const std::string& version, const std::string& folder = "flights");

struct RecordedStep {
    State before;
    Keys keys;
    Outcome outcome;
    State after;  ///< Equal to `before` if the tick ended the flight.
};
/// The version's steps, and its chords if it has any.
std::vector<RecordedStep> steps(const std::string& version);

/// A routine's vector. The numbers under each name of `in`, and those of `out`, are in the order of the file. A truth
/// is 0 or 1, a phase is its number, and null has no numbers.
struct RoutineVector {
    std::map<std::string, std::vector<Signed>> in;
    std::vector<Signed> out;
};
std::vector<RoutineVector> routine(const std::string& name);

}  // namespace recordings
}  // namespace dockit
