/// \file
/// Plots, and the view from the cockpit.

#include "cockpit/pictures.hpp"
#include "bindings.hpp"
#include "canvas/gif.hpp"
#include "canvas/paint.hpp"
#include "classic/refusal.hpp"
#include "environment.hpp"
#include "findings.hpp"
#include "options.hpp"
#include "plots/plots.hpp"
#include "text/tuning.hpp"

namespace dockit::python {
namespace {

using namespace nb::literals;
using canvas::DrawList;

std::string png_bytes(const DrawList& picture, nb::handle given_scale) {
    constexpr double largest_scale = 8;
    const double scale = Argument{"scale", given_scale}.number();
    require_within("scale", scale, 1 / largest_scale, largest_scale);
    const nb::gil_scoped_release unlocked;
    return canvas::png(picture, scale);
}

nb::bytes png(const DrawList& picture, nb::handle scale) {
    const std::string bytes = png_bytes(picture, scale);
    return nb::bytes(bytes.data(), bytes.size());
}

void save_picture(const DrawList& picture, const Path& path, nb::handle scale, bool force) {
    const FileKind kind = kind_named(path.string(), {FileKind::png, FileKind::svg});
    write_file(path.string(), kind == FileKind::svg ? canvas::svg(picture) : png_bytes(picture, scale), kind, force);
}

auto rgb(const DrawList& picture) {
    return array_of(interruptibly([&](const auto&) { return canvas::rgb(picture); }),
                    {static_cast<std::size_t>(picture.height()), static_cast<std::size_t>(picture.width()), 3});
}

void make_look(cockpit::Look* self, std::optional<std::string_view> view,
               std::optional<std::array<nb::object, 2>> size) {
    using cockpit::Look;
    Look look;
    if (view) look.view = choose<cockpit::View>(*view, "view");
    if (size) {
        look.width = Argument{"width", size->front()}.integer(Look::least_side, Look::greatest_side);
        look.height = Argument{"height", size->back()}.integer(Look::least_side, Look::greatest_side);
    }
    new (self) Look(look);
}

/// A picture's heading can give only one tuning. Where they differ, each is named in place of its pilot.
void name_tunings(std::vector<Surveyed>& surveys) {
    const auto tuning_of = [](const Surveyed& survey) { return changes_of(survey.plan); };
    if (std::ranges::count(surveys, tuning_of(surveys.front()), tuning_of) == std::ssize(surveys)) return;
    for (int place = 1; Surveyed & survey : surveys) {
        const Tuning tuning = tuning_of(survey);
        const std::string several =
            "survey " + std::to_string(place++) + ", " + std::to_string(tuning.size()) + " changes";
        // There is room over a map for only one setting.
        if (survey.plan.pilot == Pilot::classic && !tuning.empty())
            survey.plan.policy = tuning.size() == 1 ? text::listed(tuning) : several;
        survey.plan = with_only(survey.plan, {});
    }
}

/// Pictures put surveys side by side, on the axes of the first.
template <class Part>
std::vector<Part> parts(std::vector<Surveyed> surveys, Part (Surveyed::*part)() const) {
    if (surveys.empty()) throw std::invalid_argument("there is no survey to plot");
    name_tunings(surveys);
    const auto starts_of = [](const Surveyed& survey) {
        Plan plan = with_only(survey.plan, {});
        plan.game = nullptr;
        plan.pilot = {};
        plan.policy.clear();
        return plan;
    };
    std::vector<Part> found;
    for (const Surveyed& survey : surveys) {
        if (starts_of(survey) != starts_of(surveys.front()))
            throw std::invalid_argument("surveys in one picture may differ only in game, pilot and tuning");
        found.push_back((survey.*part)());
    }
    return found;
}

DrawList survey_plot(const std::vector<Surveyed>& surveys, std::string_view kind) {
    constexpr auto kinds = std::to_array<std::string_view>({"crash_map", "time_map", "docking_times", "causes"});
    const std::string_view chosen = kinds[choose(kind, kinds, "plot")];
    if (chosen == "crash_map") return plots::crash_maps(parts(surveys, &Surveyed::map));
    if (chosen == "time_map") return plots::time_maps(parts(surveys, &Surveyed::map));
    if (chosen == "docking_times") return plots::docking_times(parts(surveys, &Surveyed::record));
    return plots::failure_causes(parts(surveys, &Surveyed::record));
}

DrawList environment_view(const Environment& environment, std::size_t seat, const cockpit::Look& look) {
    const Arena& arena = environment.arena();
    return cockpit::still(arena.state(seat), arena.rules(), look, arena.progress(seat).ticks);
}

void save_gif(const Scenario& scenario, const Path& path, const cockpit::Look& look, std::optional<int> warp,
              bool force) {
    OutputFile file(path.string(), FileKind::gif, force);
    file.write(interruptibly([&](const auto& should_stop) {
        return canvas::gif([&](const canvas::AddFrame& add) {
            cockpit::film(scenario, look, {.warp = warp}, [&](const DrawList& frame, int centiseconds) {
                if (!should_stop()) add(frame, centiseconds);
            });
        });
    }));
    file.commit();
}

}  // namespace

void bind_pictures(nb::module_& module) {
    nb::class_<DrawList>(module, "Drawing")
        .def("svg", canvas::svg, Unlocked())
        .def("png", png)
        .def("rgb", rgb)
        .def("save", save_picture);
    nb::class_<cockpit::Look>(module, "Look").def("__init__", make_look, "view"_a.none(), "size"_a = nb::none());

    module.def("flight_plot", plots::flight_plot, Unlocked());
    module.def("zone_plot", plots::zone_plot, Unlocked());
    module.def("survey_plot", survey_plot, Unlocked());
    module.def("flight_view", nb::overload_cast<const Scenario&, int, const cockpit::Look&>(cockpit::still),
               Unlocked());
    module.def("environment_view", environment_view, Unlocked());
    module.def("save_gif", save_gif, "scenario"_a, "path"_a, "look"_a, "warp"_a.none(), "force"_a);
}

}  // namespace dockit::python
