// The cockpit, for the page.
#include "cockpit/cockpit.hpp"

#include <map>

#include "classic/refusal.hpp"
#include "cockpit/status.hpp"
#include "cockpit/tour.hpp"
#include "setups.hpp"
#include "skin.hpp"

namespace dockit::web {
namespace {

using cockpit::Cockpit;

std::unique_ptr<Cockpit> make_cockpit(const std::string& built_in, bool touch) {
    auto made = or_error([&] { return std::make_unique<Cockpit>(cockpit::built_in_setup(built_in, {})); });
    made->set_shell({.touch = touch, .shows_tour = true});
    return made;
}

// Choosing a flight

void open_built_in(Cockpit& cockpit, const std::string& name) {
    or_error([&] { cockpit.open(cockpit::built_in_setup(name, changes_to_keep(cockpit.session()))); });
}

std::string open_file(Cockpit& cockpit, std::string bytes, const std::string& name) {
    return or_error([&] {
        const OpenedFile file = file_setup(std::move(bytes), name, *cockpit.session().opened().game);
        cockpit.open(file.setup);
        return file.note;
    });
}

void open_link(Cockpit& cockpit, std::string bytes) {
    or_error([&] { cockpit.open(link_setup(std::move(bytes))); });
}

void open_from_map(Cockpit& cockpit, const val& place, const val& approach) {
    const auto exactly = [&](const char* field) { return Range{place[field].as<double>(), place[field].as<double>()}; };
    const Choice start = approach.isUndefined()
                             ? Choice{.distance = exactly("distance"), .off_axis = exactly("angle")}
                             : Choice{.population = Plan().population, .flight = approach.as<unsigned>()};
    or_error([&] { cockpit.open(map_setup(start, cockpit.session().opened())); });
}

void change(Cockpit& cockpit, const val& settings) {
    or_error([&] {
        const Overrides asked = overrides_of(settings);
        const auto tuning = settings["tuning"].isUndefined() ? std::nullopt : std::optional(asked.tuning);
        cockpit.change(changes_for(cockpit.session().setup(), asked.game, asked.pilot, tuning),
                       settings["slider"].isString() ? settings["slider"].as<std::string>() : "");
    });
}

std::map<std::string, cockpit::Bookmark> remembered;

void remember(const Cockpit& cockpit, const std::string& as) { remembered.insert_or_assign(as, cockpit.bookmark()); }

void recall(Cockpit& cockpit, const std::string& as) {
    or_error([&] { cockpit.resume(remembered.at(as)); });
}

void reopen(Cockpit& cockpit, const std::string& as) {
    or_error([&] { cockpit.open(remembered.at(as).take.setup); });
}

void tour_to(Cockpit& cockpit, const std::string& stop) {
    or_error([&] { cockpit.tour_to(choose(stop, names_of(cockpit::tour()), "stop of the tour")); });
}

val flight(const Cockpit& cockpit) {
    const Setup& setup = cockpit.session().setup();
    const Scenario& scenario = cockpit.session().opened();
    const std::optional<std::size_t> stop = cockpit.display().stop;
    return object(
        {{"id", string(setup.id)},
         {"origin", string(origin_label(setup))},
         {"name", string(scenario.name)},
         {"game", string(scenario.game->name)},
         {"pilot", string(name(pilot_of(scenario)))},
         {"tuning", to_object(tuning_of(scenario))},
         {"steered", val(pilot_of(scenario) == Pilot::classic && scenario.game->computer != Computer::docks_at_once)},
         {"stop", string(stop ? cockpit::tour()[*stop].name : "")}});
}

// Looking at it

void show(Cockpit& cockpit, const val& given) {
    or_error([&] {
        cockpit::Viewpoint point;
        const auto take = [&]<class Value>(const char* field, Value& value) {
            if (given[field].isUndefined()) return;
            if constexpr (std::is_enum_v<Value>) {
                value = choose<Value>(given[field].as<std::string>(), field);
            } else {
                value = given[field].as<Value>();
            }
        };
        take("view", point.view);
        take("inspector", point.inspector);
        take("framing", point.framing);
        take("magnification", point.magnification);
        take("bearing", point.bearing);
        take("elevation", point.elevation);
        take("ship", point.ship);
        cockpit.show(point);
    });
}

val viewpoint(const Cockpit& cockpit) {
    const cockpit::Viewpoint point = cockpit.viewpoint();
    return object({{"view", string(name(point.view))},
                   {"inspector", val(point.inspector)},
                   {"framing", string(name(point.framing))},
                   {"magnification", val(point.magnification)},
                   {"bearing", val(point.bearing)},
                   {"elevation", val(point.elevation)},
                   {"ship", val(point.ship)}});
}

bool key(Cockpit& cockpit, const std::string& name, const std::string& position, bool down) {
    return cockpit.key(name, position, down);
}

void gamepad(Cockpit& cockpit, unsigned buttons, double left_x, double left_y, double right_x, double right_y) {
    cockpit.gamepad({buttons, {left_x, left_y, right_x, right_y}});
}

void pointer_down(Cockpit& cockpit, int id, double x, double y) { cockpit.pointer_down(id, {x, y}); }
void pointer_move(Cockpit& cockpit, int id, double x, double y) { cockpit.pointer_move(id, {x, y}); }

val draw(Cockpit& cockpit) {
    const canvas::DrawList& list = cockpit.draw();
    return cockpit.changed() ? picture(list) : val::null();
}

std::string save(const Cockpit& cockpit, bool pretty) {
    const Scenario scenario = cockpit.session().timeline().scenario();
    return pretty ? to_pretty_json(scenario) + '\n' : to_json(scenario);
}

val box_in_pixels(canvas::Rect rect, const Cockpit& cockpit) {
    const double scale = cockpit.display().magnification();
    return object({{"x", val(rect.x * scale)},
                   {"y", val(rect.y * scale)},
                   {"width", val(rect.width * scale)},
                   {"height", val(rect.height * scale)}});
}

val timeline_box(const Cockpit& cockpit) {
    return box_in_pixels(cockpit.display().layout(cockpit.session()).timeline, cockpit);
}

val button_box(const Cockpit& cockpit, const std::string& key) {
    for (const cockpit::Button& button : cockpit.display().layout(cockpit.session()).buttons) {
        if (button.action == cockpit::action_of_key(key)) return box_in_pixels(button.box, cockpit);
    }
    return val::null();
}

val status(const Cockpit& cockpit) {
    const cockpit::Session& session = cockpit.session();
    const int position = session.timeline().now().position;
    return object({{"position", val(position)},
                   {"length", val(session.timeline().furthest().position)},
                   {"paused", val(session.paused())},
                   {"over", val(session.flight().over())},
                   {"help", val(cockpit.display().help)},
                   {"canUndo", val(session.can_undo())},
                   {"clock", string(cockpit::clock_words(position))},
                   {"summary", string(cockpit::summary(session))},
                   {"advice", string(cockpit.advice())}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(cockpit) {
    emscripten::class_<Cockpit>("Cockpit")
        .constructor(&make_cockpit)
        .function("openBuiltIn", &open_built_in)
        .function("openFile", &open_file)
        .function("openLink", &open_link)
        .function("openFromMap", &open_from_map)
        .function("change", &change)
        .function("remember", &remember)
        .function("recall", &recall)
        .function("reopen", &reopen)
        .function("undo", &Cockpit::undo)
        .function("tourTo", &tour_to)
        .function("leaveTour", &Cockpit::leave_tour)
        .function("flight", &flight)
        .function("resize", &Cockpit::resize)
        .function("show", &show)
        .function("viewpoint", &viewpoint)
        .function("seek", &Cockpit::seek)
        .function("key", &key)
        .function("gamepad", &gamepad)
        .function("pointerDown", &pointer_down)
        .function("pointerMove", &pointer_move)
        .function("pointerUp", &Cockpit::pointer_up)
        .function("scroll", &Cockpit::scroll)
        .function("releaseAll", &Cockpit::release_all)
        .function("update", &Cockpit::update)
        .function("draw", &draw)
        .function("takeSaveRequest", &Cockpit::take_save_request)
        .function("save", &save)
        .function("timelineBox", &timeline_box)
        .function("buttonBox", &button_box)
        .function("status", &status);
}

}  // namespace dockit::web
