/// \file
/// The files that a subcommand writes.
#pragma once

#include <list>

#include "canvas/draw_list.hpp"
#include "values.hpp"

namespace dockit::cli {

inline constexpr double plot_scale = 2;  ///< Sharp on a dense screen or in print.

/// Declares --plot FILE. `what` is shown in the help.
void add_plot_option(Command& command, std::string& file, const std::string& what);

/// Open each file before any long work, so that a bad path is found at once. None is replaced until `commit`.
class Outputs {
public:
    /// Declares --force.
    explicit Outputs(Command& command);

    /// Null if the path is empty. It throws if the path is one of `inputs`, or is open already.
    OutputFile* open(const std::string& path, FileKind kind, std::span<const std::string> inputs = {});
    /// Likewise, for a PNG or an SVG, as its name asks.
    OutputFile* open_plot(const std::string& path, std::span<const std::string> inputs = {});
    /// A partial result makes new files, but replaces none.
    void commit(bool partial = false);

private:
    bool force_ = false;
    std::list<OutputFile> files_;
};

/// Into a PNG or an SVG.
void draw(OutputFile& file, const canvas::DrawList& picture, double png_scale = plot_scale);

}  // namespace dockit::cli
