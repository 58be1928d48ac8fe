/// \file
/// A sweep's failures, scrapes and time: curves against one constant, or maps over two.
#pragma once

#include "canvas/draw_list.hpp"
#include "dockit/workshop.hpp"
#include "survey/survey_record.hpp"

namespace dockit::plots {

/// There is a survey for each plan that `sweep` gave.
canvas::DrawList sweep_plot(std::span<const Variation> variations, std::span<const SurveyRecord> surveys);

}  // namespace dockit::plots
