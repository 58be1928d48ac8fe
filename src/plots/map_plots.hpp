/// \file
/// Crash maps and time maps: what became of flights, by their starting angle and distance.
#pragma once

#include "canvas/palette.hpp"
#include "survey/approach_map.hpp"

namespace dockit::plots {

/// For a map inside a page. It is legible from about 320 by 300 pixels.
struct MapLook {
    int width = 560;
    int height = 420;
    bool dark = false;
};

/// One crash map with its legend, its tick limit and its timeouts. It may be drawn while flights are still being added,
/// and with none.
canvas::DrawList crash_map(const ApproachMap& map, const MapLook& look);

/// The angle and distance at a point of that picture, if it is on the map. The speed is left at 0.
std::optional<Origin> origin_at(const ApproachMap& map, const MapLook& look, canvas::Point point);

/// Whether the map, as it stands, gives that start the colour of a crash.
bool shows_crashes(const ApproachMap& map, const Origin& origin);

/// One or more maps of one population side by side, on one colour scale, under a heading.
canvas::DrawList crash_maps(std::span<const ApproachMap> maps, bool partial = false);
canvas::DrawList time_maps(std::span<const ApproachMap> maps, bool partial = false);

}  // namespace dockit::plots
