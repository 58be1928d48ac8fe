/// \file
/// Pictures of surveys' totals. Each takes one or more surveys of one population, and gives them the same axes.
#pragma once

#include "canvas/draw_list.hpp"
#include "survey/survey_record.hpp"

namespace dockit::plots {

/// The distribution of the ticks taken to dock.
canvas::DrawList docking_times(std::span<const SurveyRecord> surveys);

/// The share of flights that failed by each cause, with its 95% interval.
canvas::DrawList failure_causes(std::span<const SurveyRecord> surveys);

}  // namespace dockit::plots
