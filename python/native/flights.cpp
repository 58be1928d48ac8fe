/// \file
/// Scenarios, and their results.

#include "dockit/story.hpp"
#include "options.hpp"

namespace dockit::python {
namespace {

using namespace nb::literals;

/// The JSON was made from a caller's dictionary, so its line numbers would mean nothing.
Scenario parse_scenario(std::string_view json, const Options& options) {
    try {
        return ScenarioReader(Source::from_text(json), options.choice).only(options.overrides);
    } catch (const InputError& error) {
        throw InputError({.field = error.where().field}, error.cause());
    }
}

Scenario open_scenario(const std::optional<Path>& source, const Options& options) {
    return ScenarioReader::from_source(source ? std::optional(source->string()) : std::nullopt, options.choice)
        .only(options.overrides);
}

std::vector<Scenario> open_scenarios(const Path& source, const Options& options) {
    return interruptibly([&](const auto& should_stop) {
        std::vector<Scenario> scenarios;
        auto reader = ScenarioReader::from_source(source.string());
        while (!should_stop() && reader.next()) scenarios.push_back(reader.scenario(options.overrides));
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

void save_trace(const Scenario& scenario, const Path& path, bool force) {
    OutputFile file(path.string(), FileKind::trace, force);
    write_trace(scenario, file);
    file.commit();
}

void save_scenario(const Scenario& scenario, const Path& path, bool force) {
    validate(scenario);  // A policy may have pressed more keys than a file can hold.
    write_file(path.string(), to_pretty_json(scenario), FileKind::scenario, force);
}

}  // namespace

void bind_flights(nb::module_& module) {
    nb::class_<Scenario>(module, "Scenario")
        .def_ro("name", &Scenario::name)
        .def("json", nb::overload_cast<const Scenario&>(to_json))
        .def_prop_ro("has_traffic", [](const Scenario& scenario) { return !scenario.start.ships.empty(); })
        .def("save", save_scenario, Unlocked())
        .def("story", story, Unlocked())
        .def("save_trace", save_trace, Unlocked());

    // The base of dockit.Flight.
    nb::class_<Result>(module, "Result")
        .def(nb::init<const Result&>())
        .def_prop_ro(
            "outcome", [](const Result& result) { return name(result.outcome); },
            "One of docked, crashed, hit_planet and timeout.")
        .def_prop_ro(
            "cause", [](const Result& result) { return name(result.cause); },
            "Why it did not dock: one of `dockit.CAUSES`.")
        .def_ro("ticks", &Result::ticks, "Completed ticks, so not the one that ended the flight.")
        .def_ro("scrapes", &Result::scrapes)
        .def_ro("through_slot", &Result::through_slot, "Whether it docked with no scrape, along the slot's axis.")
        .def_ro("_phase_ticks", &Result::phase_ticks)
        .def("_last_json", [](const Result& result) { return to_json(result.last); });

    module.def("parse_scenario", parse_scenario);
    module.def("open_scenario", open_scenario, "source"_a.none(), "options"_a, Unlocked());
    module.def("open_scenarios", open_scenarios);
    module.def("fly", fly_one);
    module.def("fly_all", fly_all);
}

}  // namespace dockit::python
