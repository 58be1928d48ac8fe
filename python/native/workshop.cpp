/// \file
/// The table of constants, sweeps and the search.

#include <nanobind/stl/pair.h>

#include "findings.hpp"
#include "options.hpp"
#include "plots/plots.hpp"
#include "replay.hpp"
#include "text/workshop.hpp"

namespace dockit::python {
namespace {

using namespace nb::literals;
using Variations = std::vector<Variation>;

nb::dict as_dict(const Tuning& tuning) {
    nb::dict values;
    for (const auto [constant, value] : tuning) values[nb::cast(constant->name)] = value;
    return values;
}

nb::list constant_rows(const Plan& plan) {
    nb::list rows;
    for (const Constant& c : constants())
        rows.append(nb::make_tuple(c.name, plan.game->*c.field, c.low, c.high, c.step, c.unit, c.meaning, c.routine));
    return rows;
}

std::vector<std::pair<int, int>> poke_rows(const Plan& plan) {
    std::vector<std::pair<int, int>> rows;
    for (const auto [address, byte] : pokes(*plan.game, changes_of(plan))) rows.emplace_back(address, byte);
    return rows;
}

void make_variation(Variation* self, nb::handle name, nb::handle range, nb::handle step) {
    const std::string constant(Argument{"vary", name}.text());
    new (self) Variation(constant, range.is_none() ? std::nullopt : std::optional(Argument{constant, range}.range()),
                         step.is_none() ? std::nullopt : std::optional(Argument{"step", step}.integer(1, INT_MAX)));
}

nb::list sweep_tunings(const Plan& plan, const Variations& variations) {
    nb::list tunings;
    for (const Plan& varied : sweep(plan, variations)) tunings.append(as_dict(varied.tuning));
    return tunings;
}

std::vector<SurveyRecord> records(const std::vector<Surveyed>& surveys) {
    std::vector<SurveyRecord> found;
    std::ranges::transform(surveys, std::back_inserter(found), &Surveyed::record);
    return found;
}

/// The tuning that was found, and the report on it as JSON and as text.
auto run_search(const Options& options, bool pokes_only, std::uint64_t flights,
                const std::optional<nb::callable>& progress) {
    Search search = options.search;
    search.pokes_only = pokes_only;
    search.plan = options.plan();
    search.plan.max_ticks = options.overrides.max_ticks.value_or(Search::default_max_ticks);
    const SearchReport report = interruptibly([&](const auto& should_stop) {
        SurveyOptions how = options.speed;
        how.should_stop = should_stop;
        const SearchProgress found = tune(search, how, [&](const SearchProgress& now) {
            if (!progress || should_stop()) return;
            const nb::gil_scoped_acquire locked;
            (*progress)(now.share, as_dict(now.best));
        });
        return report_on(search, found, flights, how);
    });
    return std::tuple(as_dict(report.found.best), text::search_json(report, cli::replay_command),
                      text::search_aim(search) + text::search_text(report));
}

}  // namespace

void bind_workshop(nb::module_& module) {
    nb::dict found;
    for (const Cure& cure : cures()) found[nb::cast(cure.name)] = as_dict(cure.tuning);
    module.attr("CURES") = found;
    module.attr("DEFAULT_REPORT_FLIGHTS") = Search::default_report_flights;
    module.def("constants", constant_rows);
    module.def("pokes", poke_rows);

    nb::class_<Variation>(module, "Variation")
        .def("__init__", make_variation, "name"_a, "range"_a.none(), "step"_a.none());
    module.def("default_sweep_flights", default_sweep_flights);
    module.def("sweep_tunings", sweep_tunings);
    module.def("sweep_text", [](const Variations& variations, const std::vector<Surveyed>& surveys) {
        return text::sweep_text(variations, records(surveys));
    });
    module.def("sweep_plot", [](const Variations& variations, const std::vector<Surveyed>& surveys) {
        return plots::sweep_plot(variations, records(surveys));
    });
    module.def("tune", run_search, "options"_a, "pokes"_a, "flights"_a, "progress"_a.none());
}

}  // namespace dockit::python
