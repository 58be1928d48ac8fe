#include "options.hpp"

#include <cmath>

#include "classic/refusal.hpp"

namespace dockit::python {
namespace {

struct Keyword {
    std::string_view name;
    void (*store)(Options&, const Argument&);
};

void store_off_axis(Options& to, const Argument& given) {
    if (to.choice.off_axis) refuse(given.field, "`angle` is another name for `off_axis`, so give only one");
    to.choice.off_axis = given.range();
}

using Given = const Argument&;
constexpr auto keywords = std::to_array<Keyword>({
    {"game", [](Options& to, Given given) { to.overrides.game = &choose_game(given.text()); }},
    {"pilot", [](Options& to, Given given) { to.overrides.pilot = given.named<Pilot>(); }},
    {"max_ticks", [](Options& to, Given given) { to.overrides.max_ticks = given.integer(0, max_ticks_limit); }},
    {"approach_cone", [](Options& to, Given given) { to.overrides.approach_cone = given.number(); }},
    {"tuning", [](Options& to, Given given) { to.overrides.tuning = given.tuning(); }},
    {"distance", [](Options& to, Given given) { to.choice.distance = given.range(); }},
    {"off_axis", store_off_axis},
    {"angle", store_off_axis},
    {"speed", [](Options& to, Given given) { to.choice.speed = given.range(); }},
    {"around", [](Options& to, Given given) { to.choice.around = given.number(); }},
    {"slot_roll", [](Options& to, Given given) { to.choice.slot_roll = given.number(); }},
    {"altitude", [](Options& to, Given given) { to.choice.altitude = given.number(); }},
    {"heading", [](Options& to, Given given) { to.choice.heading = given.heading(); }},
    {"planet_nose", [](Options& to, Given given) { to.choice.planet_nose = given.heading(); }},
    {"population", [](Options& to, Given given) { to.choice.population = given.named<Population>(); }},
    {"seed", [](Options& to, Given given) { to.choice.seed = given.whole(); }},
    {"flight", [](Options& to, Given given) { to.choice.flight = given.whole(); }},
    {"depth", [](Options& to, Given given) { to.choice.depth = given.range(); }},
    {"threads", [](Options& to, Given given) { to.speed.threads = given.integer(0, INT_MAX); }},
    {"target", [](Options& to,
                  Given given) { to.speed.target = simd_targets()[choose(given.text(), simd_targets(), "target")]; }},
    {"changes", [](Options& to, Given given) { to.search.changes = given.integer(0, std::ssize(constants())); }},
    {"effort", [](Options& to, Given given) { to.search.effort = given.number(); }},
    {"failure_cost", [](Options& to, Given given) { to.search.objective.failure_cost = given.number(); }},
    {"scrape_cost", [](Options& to, Given given) { to.search.objective.scrape_cost = given.number(); }},
    {"hull_cost", [](Options& to, Given given) { to.search.objective.hull_cost = given.number(); }},
});

/// An argument of None is as good as left out.
void read_options(Options* self, const nb::kwargs& arguments) {
    static const auto names = names_of(keywords);
    Options options;
    for (const auto& [key, value] : arguments) {
        const Argument given = {nb::cast<std::string>(key), value};
        if (!value.is_none()) keywords[choose(given.field, names, "option")].store(options, given);
    }
    new (self) Options(options);
}

bool is_a(nb::handle value, const char* module, const char* type) {
    return nb::isinstance(value, nb::module_::import_(module).attr(type));
}

}  // namespace

void Argument::refuse_value(std::string_view wanted) const {
    refuse(field, abridged(nb::repr(value).c_str()), " is not ", wanted);
}

std::string_view Argument::text() const {
    if (!nb::isinstance<nb::str>(value)) refuse_value("a name");
    return nb::cast<std::string_view>(value);
}

double Argument::number() const {
    if (nb::isinstance<nb::bool_>(value) || !is_a(value, "numbers", "Real")) refuse_value("a number");
    return static_cast<double>(nb::float_(value));
}

std::uint64_t Argument::whole(std::uint64_t low, std::uint64_t high) const {
    if (const double real = number(); !std::isfinite(real) || real != std::floor(real)) refuse_value("a whole number");
    // A double would round a large seed, so the range is checked on Python's own integer.
    const nb::int_ exact(value);
    if (exact < nb::int_(low) || exact > nb::int_(high))
        refuse(field, abridged(nb::str(exact).c_str()), " is out of range: it must be from ", low, " to ", high);
    return nb::cast<std::uint64_t>(exact);
}

Range Argument::range() const {
    if (!nb::isinstance<nb::tuple>(value) && !nb::isinstance<nb::list>(value) && !is_a(value, "numpy", "ndarray"))
        return {number(), number()};
    const nb::list ends(value);
    if (ends.size() != 2) refuse_value("one number, or (low, high)");
    return {Argument{field, ends[0]}.number(), Argument{field, ends[1]}.number()};
}

double Argument::heading() const { return nb::isinstance<nb::str>(value) ? choose_heading(text()) : number(); }

Tuning Argument::tuning() const {
    if (!is_a(value, "collections.abc", "Mapping")) refuse_value("a dictionary of constants' names and values");
    Tuning tuning;
    for (const nb::handle key : value) {
        const Constant& constant = choose_constant(Argument{field, key}.text());
        if (tuning.get(constant.name)) refuse(field, constant.name, " is given twice");
        const nb::object given = value[key];
        const bool switched =
            constant.is_switch() && (nb::isinstance<nb::bool_>(given) || is_a(given, "numpy", "bool_"));
        tuning.set(constant.name, switched ? static_cast<double>(nb::float_(given))
                                           : Argument{field + "." + std::string(constant.name), given}.number());
    }
    return tuning;
}

void bind_options(nb::module_& module) {
    using namespace nb::literals;
    nb::class_<Options>(module, "Options").def("__init__", read_options).def("plan", &Options::plan);
    module.def("unknown_option", [](std::string_view name, const std::vector<std::string_view>& known) {
        return unknown_name(name, known, "option");
    });
    module.def(
        "whole",
        [](std::string field, nb::handle value, std::uint64_t low, std::uint64_t high) {
            return Argument{std::move(field), value}.whole(low, high);
        },
        "field"_a, "value"_a.none(), "low"_a = 0, "high"_a = UINT64_MAX);
}

}  // namespace dockit::python
