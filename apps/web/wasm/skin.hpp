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

inline Overrides overrides_of(const val& settings) {
    Overrides overrides;
    if (settings["game"].isString()) overrides.game = &choose_game(settings["game"].as<std::string>());
    if (settings["pilot"].isString()) overrides.pilot = choose<Pilot>(settings["pilot"].as<std::string>(), "pilot");
    if (settings["cone"].isNumber()) overrides.approach_cone = settings["cone"].as<double>();
    return overrides;
}

/// Views of the list's memory, which last until the next call into the module.
inline val picture(const canvas::DrawList& list) {
    const auto shapes = list.shapes();
    const auto points = list.points();
    val views = val::object();
    views.set("shapes", emscripten::typed_memory_view(shapes.size_bytes() / sizeof(std::uint32_t),
                                                      reinterpret_cast<const std::uint32_t*>(shapes.data())));
    views.set("points", emscripten::typed_memory_view(points.size_bytes() / sizeof(float),
                                                      reinterpret_cast<const float*>(points.data())));
    return views;
}

}  // namespace dockit::web
