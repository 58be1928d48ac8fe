#include "plot_file.hpp"

#include <filesystem>

#include "canvas/paint.hpp"
#include "values.hpp"

namespace dockit::cli {
namespace {

/// Sharp on a dense screen or in print.
constexpr double png_scale = 2;

}  // namespace

bool has_extension(const std::string& file, std::string_view extension) {
    return spells(std::filesystem::path(file).extension().string(), extension);
}

void add_plot_option(Command& command, std::string& file, const std::string& what) {
    const auto store = [&file](const std::string& text) {
        if (!has_extension(text, ".png") && !has_extension(text, ".svg")) {
            throw std::invalid_argument("\"" + text + "\" must end in .png or .svg");
        }
        file = text;
    };
    command.option("--plot", "FILE", "Draw " + what + ", as FILE.png or FILE.svg", {store, {}, true});
}

std::string plot_bytes(const std::string& file, const canvas::DrawList& picture) {
    return has_extension(file, ".svg") ? canvas::svg(picture) : canvas::png(picture, png_scale);
}

}  // namespace dockit::cli
