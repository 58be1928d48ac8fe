/// \file
/// Passing the library's values through the C interface, by way of JSON.
#pragma once

#include <gmock/gmock.h>

#include <memory>

#include "dockit/dockit.h"
#include "dockit/format.hpp"

namespace dockit {

using OwnedScenario = std::unique_ptr<dockit_scenario, decltype(&dockit_scenario_free)>;

inline const dockit_rules* c_game(const char* name = nullptr) {
    const dockit_rules* rules = nullptr;
    EXPECT_EQ(dockit_find_game(name, &rules, nullptr), DOCKIT_OK);
    return rules;
}

inline dockit_state c_state(const State& state, const dockit_rules* rules = c_game()) {
    const std::string json = to_json(state);
    dockit_state read{};
    dockit_error error{};
    EXPECT_EQ(dockit_state_read(json.data(), json.size(), rules, &read, &error), DOCKIT_OK) << error.message;
    return read;
}

inline OwnedScenario c_scenario(const Scenario& scenario) {
    const std::string json = to_json(scenario);
    dockit_scenario* read = nullptr;
    dockit_error error{};
    EXPECT_EQ(dockit_scenario_read(json.data(), json.size(), nullptr, nullptr, &read, &error), DOCKIT_OK)
        << error.message;
    return {read, dockit_scenario_free};
}

inline std::string json_of(const dockit_state& state, const dockit_rules* rules = c_game()) {
    std::array<char, DOCKIT_STATE_JSON_SIZE> json{};
    dockit_error error{};
    return dockit_state_write(&state, rules, json.data(), json.size(), &error) == DOCKIT_OK ? json.data()
                                                                                            : error.message;
}

}  // namespace dockit
