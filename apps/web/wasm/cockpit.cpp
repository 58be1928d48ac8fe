// The cockpit, for the page.
#include "cockpit/cockpit.hpp"

#include "cockpit/status.hpp"
#include "dockit/format.hpp"
#include "skin.hpp"
#include "text/words.hpp"

namespace dockit::web {
namespace {

using cockpit::Cockpit;

std::unique_ptr<Cockpit> make_cockpit() { return std::make_unique<Cockpit>(Choice().scenario()); }

void open_built_in(Cockpit& cockpit, const std::string& name, const val& settings) {
    or_error([&] { cockpit.open(built_in_scenario(name, overrides_of(settings))); });
}

void open_text(Cockpit& cockpit, const std::string& text, const std::string& file, const val& settings) {
    or_error([&] { cockpit.open(read_scenario(text, overrides_of(settings), file)); });
}

void show(Cockpit& cockpit, const std::string& view, bool inspector) {
    or_error([&] { cockpit.show(choose<cockpit::View>(view, "view"), inspector); });
}

bool key(Cockpit& cockpit, const std::string& name, bool down) { return cockpit.key(name, down); }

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
    val box = val::object();
    box.set("x", rect.x * scale);
    box.set("y", rect.y * scale);
    box.set("width", rect.width * scale);
    box.set("height", rect.height * scale);
    return box;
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

val opened(const Cockpit& cockpit) {
    const Scenario& scenario = cockpit.session().opened();
    val about = val::object();
    about.set("name", scenario.name);
    about.set("game", std::string(scenario.game->name));
    about.set("pilot", std::string(name(scenario.pilot)));
    about.set("cone", scenario.approach_cone ? val(*scenario.approach_cone) : val::undefined());
    about.set("ownCone", text::cone_degrees(*scenario.game));
    return about;
}

val status(const Cockpit& cockpit) {
    const cockpit::Session& session = cockpit.session();
    val now = val::object();
    now.set("position", session.timeline().now().position);
    now.set("length", session.timeline().furthest().position);
    now.set("paused", session.paused());
    now.set("view", std::string(name(cockpit.display().look.view)));
    now.set("inspector", cockpit.display().look.inspector);
    now.set("summary", cockpit::summary(session));
    return now;
}

}  // namespace

EMSCRIPTEN_BINDINGS(cockpit) {
    emscripten::class_<Cockpit>("Cockpit")
        .constructor(&make_cockpit)
        .function("openBuiltIn", &open_built_in)
        .function("openText", &open_text)
        .function("resize", &Cockpit::resize)
        .function("show", &show)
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
        .function("opened", &opened)
        .function("status", &status);
}

}  // namespace dockit::web
