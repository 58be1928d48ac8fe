#include "dockit/verify.hpp"

#include "classic/refusal.hpp"
#include "format/differences.hpp"
#include "format/read.hpp"
#include "format/record_reader.hpp"
#include "format/tolerance.hpp"
#include "scenario/starts.hpp"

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

bool is_lost_minus_zero(const Difference& wrong) { return wrong.expected == "-0.0" && wrong.found == "0"; }

/// The untuned games in which the line's keys lead from `before` to `found`.
std::vector<std::string_view> games_that_give(const State& found, const State& before, const TraceLine& line) {
    std::vector<std::string_view> fitting;
    for (const Rules& game : games()) {
        try {
            validate(before, game);
        } catch (const InputError&) {
            continue;
        }
        State state = before;
        if (step(state, line.keys, game).outcome == line.outcome && state == found) fitting.push_back(game.name);
    }
    return fitting;
}

/// One flight of a trace, followed line by line. Only the game is checked, not the pilot: any keys are allowed.
class Follower {
public:
    Follower(const Scenario& scenario, std::int64_t first_tick, std::optional<int> max_ticks, Strictness strictness)
        : strictness_(strictness),
          rules_(scenario.rules()),
          state_(scenario.start),
          tick_(first_tick),
          max_ticks_(max_ticks),
          has_ace_(involves_ace(scenario)) {}

    /// Adds the line to the verdict.
    void follow(const TraceLine& line, Verdict& verdict) {
        phase_ = Phase::manual;
        Differences wrong = check(line, verdict);
        if (!wrong.empty()) {
            verdict.mismatch = {line.tick.line(), static_cast<int>(tick_), phase_, std::move(wrong)};
        } else {
            ++(line.outcome == Outcome::flying ? verdict.ticks : verdict.endings);
        }
        ended_ = line.outcome != Outcome::flying;
        ++tick_;
    }

private:
    Differences check(const TraceLine& line, Verdict& verdict) {
        if (ended_) return {{"tick", "nothing after the ending", std::to_string(line.tick.whole())}};
        if (line.tick.whole() != tick_) return {{"tick", std::to_string(tick_), std::to_string(line.tick.whole())}};
        if (line.outcome == Outcome::timeout) {
            if (max_ticks_.value_or(tick_) == tick_) return {};
            return {{"outcome", "a timeout only at max_ticks, which is " + std::to_string(*max_ticks_), "timeout"}};
        }

        const State before = state_;
        if (strictness_ == Strictness::tolerant) {
            const Step report = fly_tick(line, StrayByte::zero);
            return check_tolerantly({rules_, before, report}, line, state_, verdict.leeway);
        }
        const State found = line.state.given() ? unchecked_state(line.state) : before;
        Differences wrong = check_exactly(line, found, StrayByte::zero);
        if (wrong.empty()) return wrong;

        state_ = before;
        if (strictness_ == Strictness::exact) {
            Differences otherwise = check_exactly(line, found, StrayByte::other);
            if (otherwise.empty()) ++verdict.other_roundings;
            if (otherwise.size() < wrong.size()) wrong = std::move(otherwise);
        }
        if (wrong.empty()) return wrong;
        verdict.lost_minus_zero = std::all_of(wrong.begin(), wrong.end(), is_lost_minus_zero);
        verdict.games_that_fit = games_that_give(found, before, line);
        // If this game fits too, the fault is in the tuning, the phase or the traffic.
        if (index_of(rules_.name, verdict.games_that_fit)) verdict.games_that_fit.clear();
        return wrong;
    }

    Step fly_tick(const TraceLine& line, StrayByte stray) {
        Step report = step(state_, line.keys, rules_, stray);
        if (report.decision) phase_ = report.decision->phase;
        return report;
    }

    Differences check_exactly(const TraceLine& line, const State& found, StrayByte stray) {
        const Step report = fly_tick(line, stray);
        if (report.outcome != line.outcome) return {difference_in_outcome(report.outcome, line.outcome)};
        Differences wrong = differences(state_, found);
        if (!has_ace_ || !line.is_aces()) check_word(name(phase_), line.phase, wrong);
        check_traffic(report, line.traffic, wrong);
        return wrong;
    }

    Strictness strictness_;
    Rules rules_;
    State state_;
    std::int64_t tick_;
    std::optional<std::int64_t> max_ticks_;
    bool has_ace_;
    bool ended_ = false;
    Phase phase_ = Phase::manual;
};

/// Overrides change the rules but never the start, which must stay as the trace's ticks were flown from it.
Follower follow_scenario(const Value& record, const Overrides& overrides, Strictness strictness) {
    Scenario scenario = unchecked_scenario(record, overrides);
    overrides.apply(scenario);
    return {checked(scenario, record), 0, scenario.max_ticks, strictness};
}

/// A trace with no scenario starts from the state on its first line, which is not checked.
Follower follow_from(const TraceLine& line, const Overrides& overrides, Strictness strictness) {
    Scenario scenario;
    overrides.apply(scenario);
    scenario.start = start_state(line.state, *scenario.game);
    return {scenario, std::int64_t{line.tick.whole()} + 1, std::nullopt, strictness};
}

}  // namespace
}  // namespace format

Verdict verify(std::unique_ptr<Source> trace, const Overrides& overrides, Strictness strictness) {
    using namespace format;
    RecordReader reader(std::move(trace));
    std::optional<Follower> flight;
    Verdict verdict;
    Record record;
    if (strictness == Strictness::tolerant) record.unknown_fields = &verdict.leeway.ignored;
    while (!verdict.mismatch && reader.read(record)) {
        const Value value(record);
        if (flight && is_trace_line(value)) {
            flight->follow(TraceLine(value), verdict);
            continue;
        }
        if (flight && is_bare_state(value)) value.fail("this is a state alone; " + std::string(what_a_line_needs));
        flight = is_trace_line(value) ? follow_from(TraceLine(value), overrides, strictness)
                                      : follow_scenario(value, overrides, strictness);
        ++verdict.flights;
    }
    if (verdict.ticks + verdict.endings == 0 && !verdict.mismatch)
        reader.fail("there is no tick to check: " + std::string(what_a_line_needs));
    return verdict;
}

}  // namespace dockit
