/// \file
/// A clean scenario to vary, and ways to read it.
#pragma once

#include <gmock/gmock.h>

#include "dockit/format.hpp"
#include "support/text.hpp"

namespace dockit::test {

inline const std::string sample = R"({"name": "sample", "game": "master", "max_ticks": 500,
 "start": {"counter": 7,
  "player": {"speed": 12, "roll": 128, "pitch": 128, "autopilot": true,
             "fore_shield": 255, "aft_shield": 254, "energy": 253},
  "planet": {"position": [-0.0, 0, 98304], "nose": [0, 0, -24576], "roof": [0, 24576, 0], "side": [24576, 0, 0],
             "roll": 127, "pitch": 127},
  "station": null},
 "keys": [{"key": "roll_left", "from": 10, "to": 25}]})";

inline std::vector<Scenario> read_all(std::unique_ptr<Source> source) {
    std::vector<Scenario> scenarios;
    for (ScenarioReader reader(std::move(source)); reader.next();) scenarios.push_back(reader.scenario());
    return scenarios;
}

/// The message of the InputError that `act` throws.
template <class Act>
std::string refusal_by(Act act) {
    try {
        act();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

inline std::string refusal(const std::string& text) {
    return refusal_by([&] { read_all(Source::from_text(text, "f.json")); });
}

inline std::string trace_of(const Scenario& scenario) {
    std::string trace;
    write_trace(scenario, [&](std::string_view lines) { trace += lines; });
    return trace;
}

}  // namespace dockit::test
