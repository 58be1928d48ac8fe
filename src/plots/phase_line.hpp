/// \file
/// A line through a flight's samples, coloured by phase.
#pragma once

#include <functional>

#include "plots/figure.hpp"
#include "plots/track.hpp"

namespace dockit::plots {

/// Where phases alternate faster than the picture can show, each few pixels take the colour of the commonest.
void draw_phase_line(Figure& figure, const Chart& chart, std::span<const Sample> samples,
                     const std::function<Point(const Sample&)>& place, double width);

/// The same line for a value against time. Where many ticks share a pixel, it goes through their least and greatest.
void draw_history(Figure& figure, const Chart& chart, std::span<const Sample> samples, double (*value)(const Sample&));

}  // namespace dockit::plots
