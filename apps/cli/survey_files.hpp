/// \file
/// The files that a survey writes.
#pragma once

#include <optional>

#include "dockit/format.hpp"
#include "dockit/workshop.hpp"
#include "plot_file.hpp"
#include "survey/approach_map.hpp"
#include "text/survey.hpp"

namespace dockit::cli {

/// Each is empty if the file is not wanted.
struct SurveyPaths {
    std::string csv;
    std::string report;
    std::string plot;
    bool force = false;

    [[nodiscard]] bool use_standard_output() const { return csv == "-" || report == "-"; }
};

/// It opens the files at once, so that a bad path is found before a long survey and not after it.
class SurveyFiles {
public:
    SurveyFiles(SurveyPaths paths, std::span<const SurveyRecord> surveys, std::span<const Variation> variations);

    [[nodiscard]] bool want_rows() const { return csv_ || !maps_.empty(); }
    void add(std::size_t survey, std::span<const Row> rows);

    /// Completes the files. A partial result makes new ones, but replaces none.
    void finish();

private:
    SurveyPaths paths_;
    std::span<const SurveyRecord> surveys_;
    std::span<const Variation> variations_;  ///< Of a sweep.
    std::vector<ApproachMap> maps_;
    std::optional<OutputFile> csv_, report_;
    std::optional<PlotFile> plot_;
};

}  // namespace dockit::cli
