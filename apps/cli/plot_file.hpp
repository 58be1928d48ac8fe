/// \file
/// The --plot option, and the picture file that it names.
#pragma once

#include "canvas/draw_list.hpp"
#include "command.hpp"
#include "dockit/output.hpp"

namespace dockit::cli {

/// Declares --plot FILE. `what` is shown in the help.
void add_plot_option(Command& command, std::string& file, const std::string& what);

/// A PNG or an SVG, as its name asks. It is opened at once, so that a bad path is found before any long work.
class PlotFile : public OutputFile {
public:
    PlotFile(const std::string& path, bool force);
    void draw(const canvas::DrawList& picture);

private:
    PlotFile(const std::string& path, FileKind kind, bool force) : OutputFile(path, kind, force), kind_(kind) {}

    FileKind kind_;
};

}  // namespace dockit::cli
