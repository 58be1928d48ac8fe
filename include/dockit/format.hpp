/// \file
/// The one reader and writer of scenarios, states, results and traces. docs/files.md describes the files.
///
/// Text is JSON, JSON Lines or a JSON array. Everything that is read has been validated, and whatever is wrong throws
/// InputError. A build for the browser leaves out what needs a path: `from_file`, `from_source` and OutputFile.
#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "dockit/choice.hpp"
#include "dockit/flight.hpp"

namespace dockit {

inline constexpr int format_version = 1;

// Reading

/// The only scenario in `text`. `file` names the text in messages.
Scenario read_scenario(std::string_view text, const Overrides& overrides = {}, std::string file = {});
State read_state(std::string_view text, const Rules& rules, std::string file = {});

/// Bytes to read, and their name in messages.
class Source {
public:
    /// The text must outlive the source.
    static std::unique_ptr<Source> from_text(std::string_view text, std::string name = {});
    /// A file, gzipped or not. "-" is standard input.
    static std::unique_ptr<Source> from_file(const std::string& path);

    explicit Source(std::string name) : name_(std::move(name)) {}
    virtual ~Source() = default;

    /// The next run of bytes, which is empty at the end.
    virtual std::string_view read() = 0;
    [[nodiscard]] const std::string& name() const { return name_; }

private:
    std::string name_;
};

/// Reads any number of scenarios in constant memory. A trace gives the scenario on its first line, and a bare state
/// gives a scenario that starts there. A source that holds none is an error.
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

// Checking a trace

/// The first field in which two states differ, and its two values as a file spells them.
struct Difference {
    std::string field;
    std::string expected;
    std::string found;
};

std::optional<Difference> first_difference(const State& expected, const State& found);

struct Mismatch {
    std::size_t line = 0;
    int tick = 0;
    Phase phase = Phase::manual;  ///< The docking computer's on that tick.
    Difference difference;
};

struct Verdict {
    std::uint64_t ticks = 0;  ///< How many were right.
    std::optional<Mismatch> mismatch;
};

/// Steps each state of a trace with the next line's keys, up to the first value that is not what the game gives.
Verdict verify(std::unique_ptr<Source> trace, const Overrides& overrides = {});

// Writing. Each gives one line of JSON, with no newline.

std::string to_json(const State& state);
/// Also the first line of a trace.
std::string to_json(const Scenario& scenario);
std::string to_json(const Result& result, std::string_view name);
/// The scenario over several lines, for people to edit.
std::string to_pretty_json(const Scenario& scenario);
/// Appends a trace's line, newline included, for a completed tick and the state that it left.
void append_trace_line(std::string& trace, const Tick& tick, const State& state);

/// A file that is replaced whole, by `commit`, or not at all. A symbolic link is followed and kept. "-" is standard
/// output, and it, a pipe or a device is written to directly. A failure throws std::system_error, naming the path.
class OutputFile {
public:
    explicit OutputFile(std::string path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);
    void commit();
    [[nodiscard]] bool is_standard_output() const { return stream_ == stdout; }

private:
    void open_draft();
    void check(bool succeeded) const;

    std::string path_;
    std::string target_;  ///< The file to replace. Empty when writing directly.
    std::string draft_;   ///< The new file's temporary name, while it has one.
    std::FILE* stream_ = nullptr;
};

/// Writes a whole OutputFile.
void write_file(const std::string& path, std::string_view bytes);

/// Flies the scenario, and appends its trace.
void write_trace(const Scenario& scenario, OutputFile& file);

}  // namespace dockit
