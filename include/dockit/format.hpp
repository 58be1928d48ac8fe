/// \file
/// The one reader and writer of scenarios, states, results and traces. docs/files.md describes the files.
///
/// Text is JSON, JSON Lines or a JSON array. Everything that is read has been validated, and whatever is wrong throws
/// InputError. A build for the browser leaves out what needs a path: `from_file`, `from_source` and OutputFile.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "dockit/choice.hpp"
#include "dockit/flight.hpp"
#include "dockit/output.hpp"
#include "dockit/source.hpp"
#include "dockit/verify.hpp"

namespace dockit {

inline constexpr int format_version = 2;

// Reading

/// The only scenario in `text`. `file` names the text in messages.
Scenario read_scenario(std::string_view text, const Overrides& overrides = {}, std::string file = {});
State read_state(std::string_view text, const Rules& rules, std::string file = {});

/// Reads any number of scenarios in constant memory. A trace gives the scenario on its first line with the keys of its
/// ticks, and a bare state gives a scenario that starts there. A source that holds none is an error.
class ScenarioReader {
public:
    /// It is an error if `choice` asks for a start as well.
    explicit ScenarioReader(std::unique_ptr<Source> source, const Choice& choice = {});
    /// Gives the one scenario chosen.
    explicit ScenarioReader(Choice choice);
    /// A built-in scenario's name, or else a path as for Source::from_file. With neither, `choice` gives the start.
    static ScenarioReader from_source(const std::optional<std::string>& name_or_path, Choice choice = {});
    ScenarioReader(ScenarioReader&&) noexcept;
    ScenarioReader& operator=(ScenarioReader&&) noexcept;
    ~ScenarioReader();

    /// Moves to the next scenario, and says whether there is one.
    bool next();
    /// Moves to the first scenario and returns it. It is an error if there is a second.
    Scenario only(const Overrides& overrides = {});
    /// The scenario that `next` or `only` moved to. It may be asked for again with other overrides.
    [[nodiscard]] Scenario scenario(const Overrides& overrides = {}) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

// Writing. Each gives one line of JSON, with no newline.

std::string to_json(const State& state);
/// Also the first line of a trace.
std::string to_json(const Scenario& scenario);
std::string to_json(const Result& result, std::string_view name);
/// The scenario over several lines, for people to edit.
std::string to_pretty_json(const Scenario& scenario);
/// Appends a trace's line, newline included, for a tick and the state that it left. The line of a tick that ended the
/// flight has its outcome in place of the state.
void append_trace_line(std::string& trace, const Tick& tick, const State& state);

/// Flies the scenario, and gives its trace to `write`, a run of whole lines at a time.
void write_trace(const Scenario& scenario, const std::function<void(std::string_view)>& write);
void write_trace(const Scenario& scenario, OutputFile& file);

}  // namespace dockit
