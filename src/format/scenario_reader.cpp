/// \file
/// The scenarios of a source, one after another. A trace's ticks are folded into the scenario before them.

#include <exception>
#include <utility>

#include "format/read.hpp"
#include "format/record_reader.hpp"
#include "format/trace_line.hpp"

namespace dockit {
namespace format {
namespace {

/// The keys on a trace's lines.
class TracedKeys {
public:
    void add(const TraceLine& line) {
        if (ended_) line.tick.fail("the flight has ended on the line before");
        if (line.tick.whole() != lines_)
            line.tick.fail("ticks go up by one from 0, so this must be " + std::to_string(lines_));
        if (lines_ > max_ticks_limit)
            line.tick.fail("the trace is past the limit of " + std::to_string(max_ticks_limit) + " ticks");
        recorder_.add(lines_, line.keys);
        if (recorder_.presses().size() > max_script_entries) {
            line.tick.fail("the trace is past the limit of " + std::to_string(max_script_entries) + " presses of keys");
        }
        ended_ = line.outcome != Outcome::flying;
        if (line.outcome != Outcome::timeout) ++lines_;
        if (!zone_reached_ && !ended_ && line.state["station"].given()) zone_reached_ = lines_;
    }

    [[nodiscard]] bool empty() const { return lines_ == 0; }

    /// Puts them in place of the scenario's own keys, for as far as the trace goes.
    void replace_keys_of(Scenario& scenario) const {
        std::vector<KeyPress> presses = recorder_.presses();
        const int zone_tick = scenario.start.station ? 0 : zone_reached_.value_or(-1);
        for (KeyPress press : scenario.keys) {
            if (press.when_in_zone) {
                // Keep "on reaching the zone" and drop the trace's copy of that press: another game may get there
                // later.
                std::erase(presses, KeyPress{press.key, zone_tick, zone_tick + 1});
            } else if (press.to <= lines_) {
                continue;
            } else {
                press.from = std::max(press.from, lines_);
            }
            presses.push_back(press);
        }
        scenario.keys = std::move(presses);
        // Format version 1 has no line for the ending tick, on which ace pressed nothing.
        scenario.recorded_ticks = std::max(scenario.recorded_ticks, lines_ + (ended_ ? 0 : 1));
    }

private:
    KeyRecorder recorder_;
    int lines_ = 0;
    bool ended_ = false;
    std::optional<int> zone_reached_;  ///< The first later tick that starts with a station.
};

}  // namespace
}  // namespace format

struct ScenarioReader::Parts {
    Choice choice;  ///< If there are no records.
    std::optional<format::RecordReader> records;
    format::Record current, ahead;
    format::TracedKeys traced;
    bool started = false;
    bool has_ahead = false;
    std::exception_ptr error_ahead;  ///< Held back until the scenario before it has been given out.

    /// Reads the current scenario's ticks, if it has any, and the record after them.
    void read_ahead() {
        traced = {};
        for (bool in_trace = false;; in_trace = true) {
            try {
                has_ahead = records->read(ahead);
            } catch (const InputError&) {
                if (in_trace) throw;
                error_ahead = std::current_exception();
                return;
            }
            if (!has_ahead || !is_trace_line(format::Value(ahead))) return;
            traced.add(format::TraceLine(format::Value(ahead)));
        }
    }
};

Scenario read_scenario(std::string_view text, const Overrides& overrides, std::string file) {
    return ScenarioReader(Source::from_text(text, std::move(file))).only(overrides);
}

ScenarioReader::ScenarioReader(Choice choice) : parts_(std::make_unique<Parts>()) {
    parts_->choice = std::move(choice);
}
ScenarioReader::ScenarioReader(std::unique_ptr<Source> source, const Choice& choice)
    : parts_(std::make_unique<Parts>()) {
    choice.refuse_other_starts();
    parts_->records.emplace(std::move(source));
}
ScenarioReader::ScenarioReader(ScenarioReader&&) noexcept = default;
ScenarioReader& ScenarioReader::operator=(ScenarioReader&&) noexcept = default;
ScenarioReader::~ScenarioReader() = default;

bool ScenarioReader::next() {
    Parts& parts = *parts_;
    const bool is_first = !std::exchange(parts.started, true);
    if (!parts.records) return is_first;
    if (is_first) {
        if (!parts.records->read(parts.ahead)) parts.records->fail("there is no scenario here");
        const format::Value record(parts.ahead);
        if (is_trace_line(record)) record.fail("this is a tick of a trace, but no scenario comes before it");
    } else if (parts.error_ahead) {
        std::rethrow_exception(parts.error_ahead);
    } else if (!parts.has_ahead) {
        return false;
    }
    std::swap(parts.current, parts.ahead);
    parts.read_ahead();
    return true;
}

Scenario ScenarioReader::only(const Overrides& overrides) {
    next();
    Scenario first = scenario(overrides);
    if (next()) format::Value(parts_->current).fail("a second scenario, where only one can be used");
    return first;
}

Scenario ScenarioReader::scenario(const Overrides& overrides) const {
    if (!parts_->records) return parts_->choice.scenario(overrides);
    const format::Value record(parts_->current);
    Scenario scenario = unchecked_scenario(record, overrides);
    if (!parts_->traced.empty()) parts_->traced.replace_keys_of(scenario);
    return checked(recast(std::move(scenario), overrides), record);
}

}  // namespace dockit
