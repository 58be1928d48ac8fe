#include "survey_files.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "plots/map_plots.hpp"
#include "plots/report_page.hpp"
#include "plots/sweep_plot.hpp"
#include "replay.hpp"
#include "values.hpp"

namespace dockit::cli {
namespace {

template <class File>
void commit(std::optional<File>& file, const std::string& path, bool partial) {
    if (!file) return;
    if (partial && !file->is_standard_output() && std::filesystem::is_regular_file(path)) {
        fmt::print(stderr, "dockit: {} is left as it was, since the result is partial\n", printable(path));
    } else {
        file->commit();
    }
}

}  // namespace

SurveyFiles::SurveyFiles(SurveyPaths paths, std::span<const SurveyRecord> surveys,
                         std::span<const Variation> variations)
    : paths_(std::move(paths)), surveys_(surveys), variations_(variations) {
    refuse_shared_paths({paths_.csv, paths_.report, paths_.plot});
    if (!paths_.report.empty()) report_.emplace(paths_.report, FileKind::page, paths_.force);
    if (!paths_.plot.empty()) plot_.emplace(paths_.plot, paths_.force);
    if (!paths_.csv.empty())
        csv_.emplace(paths_.csv, FileKind::csv, paths_.force).write(text::csv_header(surveys.front().plan));
    if ((!report_ && !plot_) || !variations.empty()) return;
    for (const SurveyRecord& survey : surveys) maps_.emplace_back(survey.plan);
}

void SurveyFiles::add(std::size_t survey, std::span<const Row> rows) {
    if (csv_) csv_->write(text::csv_rows(surveys_[survey].plan, rows));
    if (!maps_.empty()) maps_[survey].add(rows);
}

void SurveyFiles::finish() {
    const bool partial = any_partial(surveys_);
    if (report_) report_->write(plots::report_page(surveys_, maps_, replay_command));
    if (plot_)
        plot_->draw(variations_.empty() ? plots::crash_maps(maps_, partial) : plots::sweep_plot(variations_, surveys_));
    commit(csv_, paths_.csv, partial);
    commit(report_, paths_.report, partial);
    commit(plot_, paths_.plot, partial);
}

}  // namespace dockit::cli
