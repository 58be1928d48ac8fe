/// \file
/// What the page's bindings share. src/wasm.d.ts declares them all for TypeScript.
#pragma once

#include <emscripten/bind.h>

#include <exception>
#include <string>

#include "canvas/draw_list.hpp"
#include "dockit/format.hpp"

namespace dockit::web {

using emscripten::val;

/// What `work` returns. If it throws, JavaScript gets an Error with the same message.
template <class Work>
auto or_error(Work work) {
    std::string message;
    try {
        return work();
    } catch (const std::exception& error) {
        message = error.what();
    }
    val::global("Error").new_(message).throw_();
    std::terminate();
}

using Fields = std::initializer_list<std::pair<const char*, val>>;

inline val object(Fields fields) {
    val made = val::object();
    for (const auto& [name, value] : fields) made.set(name, value);
    return made;
}

inline val string(std::string_view text) { return val(std::string(text)); }

template <class Items, class Convert>
val array(const Items& items, Convert convert) {
    val made = val::array();
    for (const auto& item : items) made.call<void>("push", convert(item));
    return made;
}

inline val to_object(const Tuning& tuning) {
    val made = val::object();
    for (const auto [constant, value] : tuning) made.set(string(constant->name), value);
    return made;
}

inline Overrides overrides_of(const val& settings) {
    Overrides overrides;
    if (settings["game"].isString()) overrides.game = &choose_game(settings["game"].as<std::string>());
    if (settings["pilot"].isString()) overrides.pilot = choose<Pilot>(settings["pilot"].as<std::string>(), "pilot");
    if (const val tuning = settings["tuning"]; !tuning.isUndefined()) {
        for (const auto& name :
             emscripten::vecFromJSArray<std::string>(val::global("Object").call<val>("keys", tuning)))
            overrides.tuning.set(name, tuning[name].as<double>());
    }
    return overrides;
}

/// Views of the list's memory, which last until the next call into the module.
inline val picture(const canvas::DrawList& list) {
    using emscripten::typed_memory_view;
    const auto shapes = list.shapes();
    const auto points = list.points();
    return object({{"shapes", val(typed_memory_view(shapes.size_bytes() / sizeof(std::uint32_t),
                                                    reinterpret_cast<const std::uint32_t*>(shapes.data())))},
                   {"points", val(typed_memory_view(points.size_bytes() / sizeof(float),
                                                    reinterpret_cast<const float*>(points.data())))}});
}

}  // namespace dockit::web
