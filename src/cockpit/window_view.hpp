/// \file
/// What the pilot sees ahead, behind and to each side.
#pragma once

#include "cockpit/look.hpp"
#include "cockpit/style.hpp"

namespace dockit::cockpit {

/// `view` is not View::outside.
void draw_window_view(DrawList& list, Rect window, const Scene& scene, View view);

}  // namespace dockit::cockpit
