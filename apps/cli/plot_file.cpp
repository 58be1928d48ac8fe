#include "plot_file.hpp"

#include "canvas/paint.hpp"
#include "values.hpp"

namespace dockit::cli {

void add_plot_option(Command& command, std::string& file, const std::string& what) {
    command.option("--plot", "FILE", "Draw " + what + ", as FILE.png or FILE.svg", path(file));
}

PlotFile::PlotFile(const std::string& path, bool force)
    : PlotFile(path, kind_named(path, {FileKind::png, FileKind::svg}), force) {}

void PlotFile::draw(const canvas::DrawList& picture) {
    constexpr double png_scale = 2;  // Sharp on a dense screen or in print.
    write(kind_ == FileKind::svg ? canvas::svg(picture) : canvas::png(picture, png_scale));
}

}  // namespace dockit::cli
