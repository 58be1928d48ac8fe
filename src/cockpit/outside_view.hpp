/// \file
/// The flight seen from outside: its trail, the other pilot's ghost, and what the game steers by.
#pragma once

#include "cockpit/layout.hpp"
#include "cockpit/orbit_camera.hpp"
#include "cockpit/session.hpp"

namespace dockit::cockpit {

void draw_outside_view(DrawList& list, const Layout& layout, const Session& session, const Scene& scene,
                       const OrbitCamera& camera);

}  // namespace dockit::cockpit
