/// \file
/// The module dockit._core: its names, its exceptions, and its parts.

#include <system_error>

#include "bindings.hpp"
#include "dockit/population.hpp"

namespace dockit::python {
namespace {

nb::tuple name_tuple(std::span<const std::string_view> known) {
    return nb::tuple(nb::cast(std::vector(known.begin(), known.end())));
}

void bind_names(nb::module_& module) {
    std::vector<std::string_view> phases(FlightPhase::count);
    for (std::size_t i = 0; i < phases.size(); ++i) phases[i] = FlightPhase::from_index(i).name();
    module.attr("PHASES") = name_tuple(phases);
    module.attr("CAUSES") = name_tuple(names<Cause>);
    module.attr("GAMES") = name_tuple(game_names());
    module.attr("KEYS") = name_tuple(names<Key>);
    module.attr("OUTCOMES") = name_tuple(names<Outcome>);
    module.attr("PILOTS") = name_tuple(names<Pilot>);
    module.attr("POPULATIONS") = name_tuple(names<Population>);
    module.attr("SCENARIOS") = name_tuple(built_in_names());
    module.attr("MAX_TICKS_LIMIT") = max_ticks_limit;
    module.attr("TICKS_PER_SECOND") = ticks_per_second;
}

void raise_os_error(const std::exception_ptr& thrown, void* /*payload*/) {
    try {
        std::rethrow_exception(thrown);
    } catch (const std::system_error& error) {
        PyErr_SetObject(PyExc_OSError, nb::make_tuple(error.code().value(), error.what()).ptr());
    }
}

}  // namespace
}  // namespace dockit::python

NB_MODULE(_core, module) {
    using namespace dockit::python;
    const nb::exception<std::invalid_argument> input_error(module, "InputError", PyExc_ValueError);
    nb::register_exception_translator(raise_os_error);
    bind_names(module);
    bind_options(module);
    bind_flights(module);
    bind_trace(module);
    bind_surveys(module);
    bind_pictures(module);
    bind_learning(module);
    bind_policies(module);
    bind_checks(module);
    bind_workshop(module);
}
