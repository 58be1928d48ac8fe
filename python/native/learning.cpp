/// \file
/// The environment as arrays, and the scores that other pilots would get in it.

#include "environment.hpp"
#include "learner.hpp"

namespace dockit::python {
namespace {

using namespace nb::literals;
using Seat = Environment::Seat;

Success choose_success(std::string_view text) { return choose<Success>(text, "success"); }

auto observations(const Environment& environment) { return observation_array(environment.arena().observations()); }

/// An array of one value from each seat's ending.
template <class Pick>
auto endings(const Environment& environment, Pick pick) {
    const Arena& arena = environment.arena();
    return tabulated(arena.size(), [&](std::size_t seat) { return std::invoke(pick, arena.ending(seat)); });
}

/// The observations, rewards, terminations and truncations.
auto step_all(Environment& environment, const Held& held) {
    {
        const nb::gil_scoped_release unlocked;
        environment.step(keys_of(held));
    }
    const auto truncated = [](const Ending& ending) { return ending.outcome == Outcome::timeout; };
    const auto terminated = [&](const Ending& ending) { return ending.over() && !truncated(ending); };
    return std::tuple(observations(environment), column(environment.seats(), &Seat::reward),
                      endings(environment, terminated), endings(environment, truncated));
}

nb::dict ending_columns(const Environment& environment) {
    nb::dict columns;
    columns["outcome"] = endings(environment, &Ending::outcome);
    columns["cause"] = endings(environment, &Ending::cause);
    columns["through_slot"] = endings(environment, &Ending::through_slot);
    columns["is_success"] =
        endings(environment, [&](const Ending& ending) { return ending.is(environment.success()); });
    return columns;
}

auto ace_actions(Environment& environment) {
    const std::size_t size = environment.seats().size();
    const auto decide = [&](const auto&) {
        std::vector<std::int8_t> held;
        for (std::size_t i = 0; i < size; ++i) {
            const Keys keys = environment.ace_keys(i);
            for (std::size_t key = 0; key < steering_keys; ++key)
                held.push_back(keys.has(static_cast<Key>(key)) ? 1 : 0);
        }
        return held;
    };
    return array_of(interruptibly(decide), {size, steering_keys});
}

nb::bytes snapshot(const Environment& environment) {
    std::vector<Environment::Snapshot> seats;
    for (std::size_t i = 0; i < environment.seats().size(); ++i) seats.push_back(environment.snapshot(i));
    return to_bytes(seats);
}

void restore(Environment& environment, const nb::bytes& bytes) {
    const auto seats = from_bytes<Environment::Snapshot>(bytes);
    if (seats.size() != environment.seats().size())
        throw std::invalid_argument("this is another environment's snapshot");
    for (std::size_t i = 0; i < seats.size(); ++i) environment.restore(i, seats[i]);
}

/// The sum of an episode's rewards follows from its two ends, so the flights can be flown on lanes.
nb::dict scores(const std::vector<Scenario>& scenarios, std::string_view success_name) {
    const Success success = choose_success(success_name);
    const auto results = interruptibly([&](const auto& should_stop) { return fly(scenarios, {}, should_stop); });
    nb::dict columns;
    columns["return"] = tabulated(results.size(), [&](std::size_t i) -> double {
        const Result& result = results[i];
        const float progress = still_to_go(observe(scenarios[i].start)) - still_to_go(observe(result.last));
        const int steps = result.ticks + (result.outcome == Outcome::timeout ? 0 : 1);
        return reward(progress, steps, result.scrapes, Ending::of(result), success);
    });
    columns["outcome"] = column(results, &Result::outcome);
    columns["ticks"] = column(results, &Result::ticks);
    columns["cause"] = column(results, &Result::cause);
    columns["through_slot"] = column(results, &Result::through_slot);
    columns["is_success"] = column(results, [&](const Result& result) { return Ending::of(result).is(success); });
    return columns;
}

}  // namespace

void bind_learning(nb::module_& module) {
    module.attr("OBSERVATION_SIZE") = observation_size;
    module.attr("ACTION_SIZE") = steering_keys;
    module.def("scores", scores);

    nb::class_<Environment>(module, "Environment")
        .def("__init__", [](Environment* self, const Plan& plan, std::size_t size,
                            std::string_view success) { new (self) Environment(plan, size, choose_success(success)); })
        .def("set_series",
             [](Environment& environment, std::size_t seat, std::uint64_t seed, std::uint64_t next,
                std::uint64_t stride) {
                 environment.set_series(seat, {seed, next, stride});
             })
        .def("seed",
             [](const Environment& environment, std::size_t seat) { return environment.seats().at(seat).series.seed; })
        .def("start_next", &Environment::start_next)
        .def("start_at",
             [](Environment& environment, std::size_t seat, const Scenario& scenario) {
                 environment.start_at(seat, flown_by(scenario, Pilot::manual).start);
             })
        .def("step", step_all, "held"_a.noconvert())
        .def("observations", observations)
        .def("endings", ending_columns)
        .def("flights", [](const Environment& environment) { return column(environment.seats(), &Seat::flight); })
        .def("drawn", [](const Environment& environment) { return column(environment.seats(), &Seat::drawn); })
        .def("ace_actions", ace_actions)
        .def("state_json",
             [](const Environment& environment, std::size_t seat) { return to_json(environment.arena().state(seat)); })
        .def("snapshot", snapshot)
        .def("restore", restore);
}

}  // namespace dockit::python
