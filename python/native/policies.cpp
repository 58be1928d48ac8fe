/// \file
/// Flights and surveys whose pilot is a Python function from observations to keys.

#include "arena.hpp"
#include "findings.hpp"
#include "learner.hpp"
#include "options.hpp"

namespace dockit::python {
namespace {

/// Enough flights to hide the cost of a call to Python, and few enough to stay in the processor's cache.
constexpr std::uint64_t flights_at_once = 1024;

std::vector<Keys> ask(const nb::callable& policy, std::vector<Observation> observations) {
    const std::size_t flights = observations.size();
    std::vector<Keys> keys = keys_of(nb::cast<Held>(policy(observation_array(std::move(observations))), false));
    if (keys.size() != flights) throw std::invalid_argument("a policy gives keys for each observation");
    return keys;
}

/// Each scenario with the policy's keys in place of its own pilot and keys. These flights are not on lanes, so they may
/// have traffic and differ in their rules.
std::vector<Scenario> record(std::vector<Scenario> scenarios, const nb::callable& policy) {
    std::vector<Flight> flights;
    std::vector<std::size_t> flying;
    for (Scenario& scenario : scenarios) {
        scenario = flown_by(std::move(scenario), Pilot::manual);
        if (!flights.emplace_back(scenario).over()) flying.push_back(flights.size() - 1);
    }
    std::vector<Tape> tapes(flights.size());
    while (!flying.empty()) {
        std::vector<Observation> observations;
        observations.reserve(flying.size());
        for (const std::size_t i : flying) observations.push_back(observe(flights[i].state()));
        const std::vector<Keys> keys = ask(policy, std::move(observations));
        for (std::size_t row = 0; row < flying.size(); ++row)
            tapes[flying[row]].add(flights[flying[row]].advance(keys[row]).keys);
        std::erase_if(flying, [&](std::size_t i) { return flights[i].over(); });
    }
    for (std::size_t i = 0; i < scenarios.size(); ++i) scenarios[i] = tapes[i].played_in(std::move(scenarios[i]));
    return scenarios;
}

/// A seat takes the next flight when its own ends, and is removed once there is none.
class PolicySurvey {
public:
    PolicySurvey(const Plan& plan, FlightRange flights, bool per_flight, std::string_view target)
        : plan_(plan),
          flights_(flights),
          arena_(draw(plan, flights.first), std::min(flights.count, flights_at_once), target),
          seats_(arena_.size()) {
        if (per_flight) found_.rows.resize(flights.count);
        for (std::size_t seat = 0; seat < seats_.size(); ++seat) board(seat);
    }

    Findings fly(const nb::callable& policy) && {
        while (!seats_.empty()) {
            const std::vector<Keys> keys = ask(policy, arena_.observations());
            const nb::gil_scoped_release unlocked;
            step(keys);
        }
        return std::move(found_);
    }

private:
    struct Seat {
        std::uint64_t flight = 0;
        Origin origin;
        Tape tape;
    };

    void step(std::span<const Keys> keys) {
        arena_.step(keys);
        // From the last seat down, since a removed seat is filled from the end.
        for (std::size_t seat = seats_.size(); seat-- > 0;) {
            seats_[seat].tape.add(keys[seat]);
            if (!arena_.ending(seat).over()) continue;
            count(seats_[seat], arena_.result(seat));
            boarded_ < flights_.count ? board(seat) : remove(seat);
        }
    }

    void board(std::size_t seat) {
        const std::uint64_t flight = flights_.first + boarded_++;
        const State start = draw(plan_, flight).start;
        arena_.start(seat, start, {});
        seats_[seat] = {flight, origin_of(start), {}};
    }

    void remove(std::size_t seat) {
        arena_.remove(seat);
        std::swap(seats_[seat], seats_.back());
        seats_.pop_back();
    }

    void count(const Seat& seat, const Result& result) {
        found_.tally.add(seat.flight, result);
        if (!found_.rows.empty()) found_.rows[seat.flight - flights_.first] = row_of(seat.flight, seat.origin, result);
        found_.recordings.add(seat.flight, seat.tape);
        found_.trim_recordings();
    }

    Plan plan_;
    FlightRange flights_;
    std::uint64_t boarded_ = 0;
    Arena arena_;
    std::vector<Seat> seats_;
    Findings found_;
};

Findings survey_policy(const Plan& plan, const nb::callable& policy, std::uint64_t first, std::uint64_t count,
                       bool per_flight, const Options& how) {
    return PolicySurvey(plan, {first, count}, per_flight, how.speed.target).fly(policy);
}

}  // namespace

void bind_policies(nb::module_& module) {
    module.def("record", record);
    module.def("survey_policy", survey_policy);
}

}  // namespace dockit::python
