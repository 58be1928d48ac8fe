/// \file
/// The --plot option, and the picture file that it names.
#pragma once

#include "canvas/draw_list.hpp"
#include "command.hpp"

namespace dockit::cli {

/// In any letter case. `extension` is such as ".png".
bool has_extension(const std::string& file, std::string_view extension);

/// Declares --plot FILE, which takes only a name that ends in .png or .svg. `what` is shown in the help.
void add_plot_option(Command& command, std::string& file, const std::string& what);

/// The bytes of a picture, in the format that the file's name asks for.
std::string plot_bytes(const std::string& file, const canvas::DrawList& picture);

}  // namespace dockit::cli
