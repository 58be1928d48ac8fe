#include <fmt/format.h>

#include "classic/fields.hpp"
#include "classic/refusal.hpp"
#include "format/read.hpp"
#include "format/record_reader.hpp"

namespace dockit {
namespace format {
namespace {

using Found = std::optional<Difference>;

template <HasFields T>
Found differ(const T& expected, const T& found, const Path& path);

std::string spelled(Signed number) { return number == -Signed(0) ? "-0.0" : std::to_string(number.value()); }
std::string spelled(int number) { return std::to_string(number); }
std::string spelled(bool flag) { return flag ? "true" : "false"; }

template <class Scalar>
requires(!HasFields<Scalar>) Found differ(Scalar expected, Scalar found, const Path& path) {
    if (expected == found) return std::nullopt;
    return Difference{path.text(), spelled(expected), spelled(found)};
}

template <class List>
Found differ_by_item(const List& expected, const List& found, const Path& path) {
    for (std::size_t i = 0; i < expected.size(); ++i) {
        if (Found difference = differ(expected[i], found[i], Path(path, i))) return difference;
    }
    return std::nullopt;
}

Found differ(const Vector& expected, const Vector& found, const Path& path) {
    return differ_by_item(components(expected), components(found), path);
}

Found differ(const std::optional<Station>& expected, const std::optional<Station>& found, const Path& path) {
    if (expected && found) return differ(*expected, *found, path);
    if (!expected && !found) return std::nullopt;
    return Difference{path.text(), expected ? "a station" : "null", found ? "a station" : "null"};
}

Found differ_in_count(std::size_t expected, std::size_t found, const Path& path) {
    if (expected == found) return std::nullopt;
    return Difference{path.text(), fmt::format("a list of {}", expected), fmt::format("a list of {}", found)};
}

Found differ(const Ships& expected, const Ships& found, const Path& path) {
    if (Found difference = differ_in_count(expected.size(), found.size(), path)) return difference;
    return differ_by_item(expected, found, path);
}

template <HasFields T>
Found differ(const T& expected, const T& found, const Path& path) {
    Found difference;
    each_field<T>([&](const auto& field) {
        if (!difference) difference = differ(expected.*field.member, found.*field.member, Path(path, field.name));
    });
    return difference;
}

/// A name that a trace leaves out is not checked.
Found differ_in_name(std::string_view expected, const Value& found) {
    if (!found.given() || spells(found.string(), expected)) return std::nullopt;
    return Difference{found.field(), std::string(expected), printable(abridged(found.string()))};
}

Found differ_in_traffic(const Step& step, const Value& traffic) {
    if (!traffic.given()) return std::nullopt;
    Found difference = differ_in_count(step.ships.size(), traffic.size(), Path(Path(), "traffic"));
    std::size_t next = 0;
    traffic.each_item([&](const Value& item) {
        if (difference) return;
        const ShipReport& report = step.ships[next++];
        const auto [phase, fate] = item.fields(std::array<std::string_view, 2>{"phase", "fate"});
        difference = differ_in_name(report.phase == Phase::manual ? "null" : name(report.phase), phase);
        if (!difference) difference = differ_in_name(name(report.fate), fate);
    });
    return difference;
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
    explicit Follower(const Scenario& scenario, std::int64_t first_tick = 0)
        : rules_(scenario.rules()),
          state_(scenario.start),
          tick_(first_tick),
          has_ace_(scenario.pilot == Pilot::ace ||
                   std::any_of(scenario.handovers.begin(), scenario.handovers.end(),
                               [](const Handover& handover) { return handover.pilot == Pilot::ace; })) {}

    std::optional<Mismatch> follow(const TraceLine& line) {
        Keys keys;
        line.keys.each_item([&](const Value& key) { keys.set(key.choice<Key>("key")); });
        const State found = unchecked_state(line.state);
        const Step report = step(state_, keys, rules_);
        const Phase phase = report.decision ? report.decision->phase : Phase::manual;
        const std::int64_t tick = tick_++;

        Found difference;
        if (line.tick.whole() != tick) {
            difference = {"tick", std::to_string(tick), std::to_string(line.tick.whole())};
        } else if (report.outcome != Outcome::flying) {
            difference = {"outcome", std::string(name(report.outcome)), "a completed tick"};
        } else if (state_ != found) {
            difference = first_difference(state_, found);
        } else if (!has_ace_ || !names_a_phase_of_ace(line.phase)) {
            difference = differ_in_name(name(phase), line.phase);
        }
        if (!difference) difference = differ_in_traffic(report, line.traffic);
        if (!difference) return std::nullopt;
        return Mismatch{line.tick.line(), static_cast<int>(tick), phase, *difference};
    }

private:
    Rules rules_;
    State state_;
    std::int64_t tick_;
    bool has_ace_;
};

/// A trace with no scenario is taken on trust up to its first line.
Follower follow_from(const TraceLine& line, const Overrides& overrides) {
    Scenario scenario;
    overrides.apply(scenario);
    scenario.start = start_state(line.state, *scenario.game);
    return Follower(scenario, std::int64_t{line.tick.whole()} + 1);
}

}  // namespace
}  // namespace format

std::optional<Difference> first_difference(const State& expected, const State& found) {
    return format::differ(expected, found, {});
}

Verdict verify(std::unique_ptr<Source> trace, const Overrides& overrides) {
    format::RecordReader reader(std::move(trace));
    format::Record record;
    std::optional<format::Follower> flight;
    Verdict verdict;
    while (!verdict.mismatch && reader.read(record)) {
        const format::Value value(record);
        const auto line = format::as_trace_line(value);
        if (!line) {
            if (flight && value["state"].given()) value["tick"].fail("each line of a trace needs its tick's number");
            flight.emplace(format::scenario_from(value, overrides));
        } else if (!flight) {
            flight = format::follow_from(*line, overrides);
        } else {
            verdict.mismatch = flight->follow(*line);
            if (!verdict.mismatch) ++verdict.ticks;
        }
    }
    if (!flight) reader.fail("there is no trace here");
    return verdict;
}

}  // namespace dockit
