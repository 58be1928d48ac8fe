/// \file
/// Every picture of a flight or a survey.
#pragma once

#include "canvas/draw_list.hpp"
#include "survey/approach_map.hpp"
#include "text/survey.hpp"

namespace dockit::plots {

/// Flies the scenario. Shows its path in the station's frame, whole and close up, above its distance and speed.
canvas::DrawList flight_plot(const Scenario& scenario);

/// The planet, the orbit and the zone at the scenario's start, from above and from the side, and the spread of
/// altitudes at which the game's station appears.
canvas::DrawList zone_plot(const Scenario& scenario);

// Maps of what became of flights, by their starting angle and distance.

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

// Pictures of surveys' totals. Each takes one or more surveys of one population, and gives them the
// same axes.

/// The distribution of the ticks taken to dock.
canvas::DrawList docking_times(std::span<const SurveyRecord> surveys);

/// The share of flights that failed by each cause, with its 95% interval.
canvas::DrawList failure_causes(std::span<const SurveyRecord> surveys);

/// A sweep's failures, scrapes and time: curves against one constant, or maps over two.
/// There is a survey for each plan that `sweep` gave.
canvas::DrawList sweep_plot(std::span<const Variation> variations, std::span<const SurveyRecord> surveys);

/// Surveys as a web page that needs no other file. There is one map for each survey.
std::string report_page(std::span<const SurveyRecord> surveys, std::span<const ApproachMap> maps,
                        text::ReplayCommand replay);

}  // namespace dockit::plots
