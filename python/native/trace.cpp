/// \file
/// A flight's ticks and its ending, as columns of numbers.

#include <limits>

#include "bindings.hpp"

namespace dockit::python {
namespace {

/// Four vectors and two turn counters. A float holds each exactly, −0 included.
constexpr std::size_t body_size = 14;
constexpr std::size_t player_size = 7;

void append(std::vector<float>& numbers, const Body* body) {
    numbers.resize(numbers.size() + body_size, std::numeric_limits<float>::quiet_NaN());
    if (body == nullptr) return;
    auto next = numbers.end() - body_size;
    for (const Vector& v : {body->position, body->nose, body->roof, body->side}) {
        for (const Signed number : {v.x, v.y, v.z}) *next++ = static_cast<float>(number.real());
    }
    for (const Signed number : {body->roll, body->pitch}) *next++ = static_cast<float>(number.real());
}

class Trace {
public:
    explicit Trace(std::size_t ships) : still_flying_(ships, true) {}

    void add(const Tick& tick, const State& state) {
        const Player& p = state.player;
        phases_.push_back(tick.phase.index());
        outcomes_.push_back(static_cast<std::uint8_t>(tick.step.outcome));
        keys_.push_back(tick.keys.bits());
        counters_.push_back(state.counter);
        for (const int number : {p.speed, p.roll, p.pitch, int{p.autopilot}, p.fore_shield, p.aft_shield, p.energy})
            players_.push_back(number);
        append(planets_, &state.planet);
        append(stations_, state.station ? &*state.station : nullptr);
        add_ships(tick.step, state);
    }

    nb::dict columns() && {
        const std::size_t ticks = phases_.size();
        nb::dict columns;
        columns["phase"] = array_of(std::move(phases_), {ticks});
        columns["keys"] = array_of(std::move(keys_), {ticks});
        columns["outcome"] = array_of(std::move(outcomes_), {ticks});
        columns["counter"] = array_of(std::move(counters_), {ticks});
        columns["player"] = array_of(std::move(players_), {ticks, player_size});
        columns["planet"] = array_of(std::move(planets_), {ticks, body_size});
        columns["station"] = array_of(std::move(stations_), {ticks, body_size});
        columns["ships"] = array_of(std::move(ships_), {ticks, still_flying_.size(), body_size});
        return columns;
    }

private:
    /// A ship keeps its column when an earlier one leaves the state's list.
    void add_ships(const Step& step, const State& state) {
        const ShipReport* report = step.ships.begin();
        const Ship* ship = state.ships.begin();
        for (auto&& flying : still_flying_) {
            if (flying && step.outcome == Outcome::flying) flying = (report++)->fate == Fate::flying;
            append(ships_, flying ? ship++ : nullptr);
        }
    }

    std::vector<bool> still_flying_;  ///< For each of the start's ships.
    std::vector<std::uint8_t> phases_, outcomes_;
    std::vector<std::uint16_t> keys_;
    std::vector<std::int32_t> counters_, players_;
    std::vector<float> planets_, stations_, ships_;
};

nb::dict trace(const Scenario& scenario) {
    const auto record = [&](const auto& should_stop) {
        Trace recorded(scenario.start.ships.size());
        Flight flight(scenario);
        fly_watched(flight, should_stop, [&](const Tick& tick) { recorded.add(tick, flight.state()); });
        if (flight.result().outcome == Outcome::timeout) {
            Tick unflown;
            unflown.step.outcome = Outcome::timeout;
            recorded.add(unflown, flight.state());
        }
        return recorded;
    };
    return interruptibly(record).columns();
}

}  // namespace

void bind_trace(nb::module_& module) { module.def("trace", trace); }

}  // namespace dockit::python
