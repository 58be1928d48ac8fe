/// \file
/// The arena as arrays, and the two autopilots' scores in it.

#include "arena.hpp"
#include "bindings.hpp"

namespace dockit::python {
namespace {

using namespace nb::literals;
using Seat = Arena::Seat;

constexpr std::size_t steering_keys = static_cast<std::size_t>(Key::dock);
using Held = nb::ndarray<const bool, nb::shape<-1, steering_keys>, nb::c_contig, nb::device::cpu>;

nb::object observations(const Arena& arena) {
    std::vector<Observation> copy = arena.observations();
    auto* numbers = reinterpret_cast<float*>(copy.data());
    return array_in(std::move(copy), numbers, {arena.seats().size(), observation_size});
}

void step_with(Arena& arena, const Held& held) {
    const nb::gil_scoped_release unlocked;
    std::vector<Keys> keys(held.shape(0));
    const bool* flag = held.data();
    for (Keys& chord : keys) {
        unsigned bits = 0;
        for (std::size_t key = 0; key < steering_keys; ++key) bits |= static_cast<unsigned>(*flag++) << key;
        chord = Keys::from_bits(bits);
    }
    arena.step(keys);
}

/// The observations, rewards, terminations and truncations.
nb::tuple step(Arena& arena, const Held& held) {
    step_with(arena, held);
    const auto truncated = [](const Seat& seat) { return seat.outcome == Outcome::timeout; };
    const auto terminated = [&](const Seat& seat) { return seat.outcome != Outcome::flying && !truncated(seat); };
    const auto& seats = arena.seats();
    return nb::make_tuple(observations(arena), column(seats, &Seat::reward), column(seats, terminated),
                          column(seats, truncated));
}

nb::object ace_actions(Arena& arena) {
    const std::size_t size = arena.seats().size();
    const auto decide = [&](const auto&) {
        std::vector<std::int8_t> held;
        for (std::size_t i = 0; i < size; ++i) {
            const Keys keys = arena.ace_keys(i);
            for (std::size_t key = 0; key < steering_keys; ++key)
                held.push_back(keys.has(static_cast<Key>(key)) ? 1 : 0);
        }
        return held;
    };
    return array_of(interruptibly(decide), {size, steering_keys});
}

struct Score {
    double total = 0;
    Outcome outcome = Outcome::flying;
    int ticks = 0;
};

Score score(const Scenario& scenario, const std::function<bool()>& should_stop) {
    Flight flight(scenario);
    Observation seen = observe(flight.state());
    double total = 0;
    fly_watched(flight, should_stop, [&](const Tick& tick) {
        const Observation before = std::exchange(seen, observe(flight.state()));
        const bool scraped = tick.step.contact && tick.step.contact->scraped;
        total += reward({.outcome = tick.step.outcome, .scraped = scraped}, before, seen);
    });
    return {total, flight.result().outcome, flight.result().ticks};
}

/// The plan's pilot flies its first episodes.
nb::dict baseline(const Plan& plan, std::uint64_t episodes) {
    const std::vector<Score> scores = interruptibly([&](const auto& should_stop) {
        std::vector<Score> flown;
        for (std::uint64_t i = 0; i < episodes && !should_stop(); ++i)
            flown.push_back(score(draw(plan, i), should_stop));
        return flown;
    });
    nb::dict columns;
    columns["return"] = column(scores, &Score::total);
    columns["outcome"] = column(scores, &Score::outcome);
    columns["ticks"] = column(scores, &Score::ticks);
    return columns;
}

}  // namespace

void bind_learning(nb::module_& module) {
    module.attr("OBSERVATION_SIZE") = observation_size;
    module.attr("ACTION_SIZE") = steering_keys;
    module.def("baseline", baseline);

    nb::class_<Arena>(module, "Arena")
        .def(nb::init<const Plan&, std::size_t>())
        .def("begin", &Arena::begin, Unlocked())
        .def("move_on", &Arena::move_on, Unlocked())
        .def("step", step, "held"_a.noconvert())
        .def("observations", observations)
        .def("outcomes", [](const Arena& arena) { return column(arena.seats(), &Seat::outcome); })
        .def("flights", [](const Arena& arena) { return column(arena.seats(), &Seat::flight); })
        .def("ace_actions", ace_actions)
        .def("state_json", [](const Arena& arena, std::size_t index) { return to_json(arena.state(index)); });
}

}  // namespace dockit::python
