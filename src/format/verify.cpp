#include "dockit/verify.hpp"

#include "classic/refusal.hpp"
#include "format/differences.hpp"
#include "format/read.hpp"
#include "format/record_reader.hpp"
#include "format/trace_line.hpp"

namespace dockit {
namespace format {
namespace {

using Differences = std::vector<Difference>;

constexpr std::string_view what_a_line_needs =
    R"(a trace is a scenario, then a line for each tick, such as {"tick": 0, "keys": [], "state": {...}})";

/// A name that a trace leaves out is not checked.
void check_word(std::string_view expected, const Value& found, Differences& wrong) {
    if (!found.given() || spells(found.string(), expected)) return;
    wrong.push_back({found.field(), std::string(expected), printable(abridged(found.string()))});
}

void check_traffic(const Step& step, const Value& traffic, Differences& wrong) {
    if (!traffic.given()) return;
    if (step.ships.size() != traffic.size())
        return wrong.push_back(difference_in_length("traffic", step.ships.size(), traffic.size()));
    const ShipReport* report = step.ships.begin();
    traffic.each_item([&](const Value& item) {
        const auto [phase, fate] = item.fields(known("phase", "fate"));
        check_word(report->phase == Phase::manual ? "null" : name(report->phase), phase, wrong);
        check_word(name(report->fate), fate, wrong);
        ++report;
    });
}

bool names_a_phase_of_ace(const Value& phase) {
    for (std::size_t i = FlightPhase::classic_count; phase.given() && i < FlightPhase::count; ++i) {
        if (spells(phase.string(), FlightPhase::from_index(i).name())) return true;
    }
    return false;
}

/// One flight of a trace, followed line by line. Only the game is checked, not the pilot: any keys are allowed.
class Follower {
public:
    Follower(const Scenario& scenario, std::int64_t first_tick, std::optional<int> max_ticks)
        : rules_(scenario.rules()),
          state_(scenario.start),
          tick_(first_tick),
          max_ticks_(max_ticks),
          has_ace_(scenario.pilot == Pilot::ace ||
                   std::any_of(scenario.handovers.begin(), scenario.handovers.end(),
                               [](const Handover& handover) { return handover.pilot == Pilot::ace; })) {}

    /// Adds the line to the verdict.
    void follow(const TraceLine& line, Verdict& verdict) {
        phase_ = Phase::manual;
        Differences wrong = check(line);
        if (!wrong.empty()) {
            verdict.mismatch = {
                line.tick.line(), static_cast<int>(tick_), phase_, wrong.front(), {wrong.begin() + 1, wrong.end()}};
        } else {
            ++(line.outcome == Outcome::flying ? verdict.ticks : verdict.endings);
        }
        ended_ = line.outcome != Outcome::flying;
        ++tick_;
    }

private:
    static std::string ending_words(Outcome outcome) {
        return std::string(outcome == Outcome::flying ? "a completed tick" : name(outcome));
    }

    Differences check(const TraceLine& line) {
        if (ended_) return {{"tick", "nothing after the ending", std::to_string(line.tick.whole())}};
        if (line.tick.whole() != tick_) return {{"tick", std::to_string(tick_), std::to_string(line.tick.whole())}};
        if (line.outcome == Outcome::timeout) {
            if (max_ticks_.value_or(tick_) == tick_) return {};
            return {{"outcome", "a timeout only at max_ticks, which is " + std::to_string(*max_ticks_), "timeout"}};
        }

        const Step report = step(state_, line.keys, rules_);
        if (report.decision) phase_ = report.decision->phase;
        if (report.outcome != line.outcome)
            return {{"outcome", ending_words(report.outcome), ending_words(line.outcome)}};
        Differences wrong = line.state.given() ? differences(state_, unchecked_state(line.state)) : Differences();
        if (!has_ace_ || !names_a_phase_of_ace(line.phase)) check_word(name(phase_), line.phase, wrong);
        check_traffic(report, line.traffic, wrong);
        return wrong;
    }

    Rules rules_;
    State state_;
    std::int64_t tick_;
    std::optional<std::int64_t> max_ticks_;
    bool has_ace_;
    bool ended_ = false;
    Phase phase_ = Phase::manual;
};

/// A trace's start is what was flown, so other rules never recast it.
Follower follow_scenario(const Value& record, const Overrides& overrides) {
    Scenario scenario = unchecked_scenario(record, overrides);
    overrides.apply(scenario);
    return {checked(scenario, record), 0, scenario.max_ticks};
}

/// A trace with no scenario is taken on trust up to its first line.
Follower follow_from(const TraceLine& line, const Overrides& overrides) {
    Scenario scenario;
    overrides.apply(scenario);
    scenario.start = start_state(line.state, *scenario.game);
    return {scenario, std::int64_t{line.tick.whole()} + 1, std::nullopt};
}

}  // namespace
}  // namespace format

Verdict verify(std::unique_ptr<Source> trace, const Overrides& overrides) {
    using namespace format;
    RecordReader reader(std::move(trace));
    std::optional<Follower> flight;
    Verdict verdict;
    for (Record record; !verdict.mismatch && reader.read(record);) {
        const Value value(record);
        if (flight && is_trace_line(value)) {
            flight->follow(TraceLine(value), verdict);
            continue;
        }
        if (flight && is_bare_state(value)) value.fail("this is a state alone; " + std::string(what_a_line_needs));
        flight = is_trace_line(value) ? follow_from(TraceLine(value), overrides) : follow_scenario(value, overrides);
        ++verdict.flights;
    }
    if (verdict.ticks + verdict.endings == 0 && !verdict.mismatch)
        reader.fail("there is no tick to check: " + std::string(what_a_line_needs));
    return verdict;
}

}  // namespace dockit
