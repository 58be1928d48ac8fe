/// \file
/// Scenarios, and their results.

#include <nanobind/stl/variant.h>

#include "bindings.hpp"
#include "dockit/story.hpp"

namespace dockit::python {
namespace {

using namespace nb::literals;
using Name = std::optional<std::string_view>;

void make_overrides(Overrides* self, Name game, Name pilot, std::optional<int> max_ticks, std::optional<double> cone) {
    new (self) Overrides{game ? &choose_game(*game) : nullptr,
                         pilot ? std::optional(choose<Pilot>(*pilot, "pilot")) : std::nullopt, max_ticks, cone};
}

void make_choice(Choice* self, const Ends& distance, const Ends& off_axis, const Ends& speed,
                 std::optional<double> around, std::optional<double> slot_roll, std::optional<double> altitude,
                 const std::optional<std::variant<double, std::string_view>>& heading, Name population,
                 std::optional<std::uint64_t> seed, std::optional<std::uint64_t> flight, const Ends& depth) {
    Choice choice = {{},   range(distance), range(off_axis), range(speed), around, slot_roll, altitude, {}, {},
                     seed, flight,          range(depth)};
    if (heading) choice.heading = heading->index() == 0 ? std::get<0>(*heading) : choose_heading(std::get<1>(*heading));
    if (population) choice.population = choose<Population>(*population, "population");
    new (self) Choice(choice);
}

/// The JSON was made from a caller's dictionary, so its line numbers would mean nothing.
Scenario parse_scenario(std::string_view json, const Overrides& overrides, const Choice& choice) {
    try {
        return ScenarioReader(Source::from_text(json), choice).only(overrides);
    } catch (const InputError& error) {
        throw InputError({.field = error.where().field}, error.cause());
    }
}

Scenario open_scenario(const std::optional<Path>& source, const Overrides& overrides, const Choice& choice) {
    return ScenarioReader::from_source(source ? std::optional(source->string()) : std::nullopt, choice).only(overrides);
}

std::vector<Scenario> open_scenarios(const Path& source, const Overrides& overrides) {
    return interruptibly([&](const auto& should_stop) {
        std::vector<Scenario> scenarios;
        auto reader = ScenarioReader::from_source(source.string());
        while (!should_stop() && reader.next()) scenarios.push_back(reader.scenario(overrides));
        return scenarios;
    });
}

Result fly_one(const Scenario& scenario) {
    return interruptibly([&](const auto& should_stop) {
        Flight flight(scenario);
        fly_watched(flight, should_stop, [](const Tick&) {});
        return flight.result();
    });
}

std::vector<Result> fly_all(const std::vector<Scenario>& scenarios) {
    return interruptibly([&](const auto& should_stop) { return fly(scenarios, {}, should_stop); });
}

void save_trace(const Scenario& scenario, const Path& path) {
    OutputFile file(path.string());
    write_trace(scenario, file);
    file.commit();
}

}  // namespace

void bind_flights(nb::module_& module) {
    nb::class_<Overrides>(module, "Overrides")
        .def("__init__", make_overrides, "game"_a.none(), "pilot"_a.none(), "max_ticks"_a.none(),
             "approach_cone"_a.none());

    nb::class_<Choice>(module, "Choice")
        .def(nb::init<>())
        .def("__init__", make_choice, "distance"_a.none(), "off_axis"_a.none(), "speed"_a.none(), "around"_a.none(),
             "slot_roll"_a.none(), "altitude"_a.none(), "heading"_a.none(), "population"_a.none(), "seed"_a.none(),
             "flight"_a.none(), "depth"_a.none());

    nb::class_<Scenario>(module, "Scenario")
        .def_ro("name", &Scenario::name)
        .def("json", nb::overload_cast<const Scenario&>(to_json))
        .def("story", story, Unlocked())
        .def("save_trace", save_trace, Unlocked());

    nb::class_<Result>(module, "Result")
        .def_prop_ro("outcome", [](const Result& result) { return name(result.outcome); })
        .def_prop_ro("cause", [](const Result& result) { return name(result.cause); })
        .def_ro("ticks", &Result::ticks)
        .def_ro("scrapes", &Result::scrapes)
        .def_ro("through_slot", &Result::through_slot)
        .def_prop_ro(
            "phase_ticks",
            [](const Result& result) { return std::vector(result.phase_ticks.begin(), result.phase_ticks.end()); })
        .def("last_json", [](const Result& result) { return to_json(result.last); });

    module.def("parse_scenario", parse_scenario);
    module.def("open_scenario", open_scenario, "source"_a.none(), "overrides"_a, "choice"_a, Unlocked());
    module.def("open_scenarios", open_scenarios);
    module.def("fly", fly_one);
    module.def("fly_all", fly_all);
}

}  // namespace dockit::python
