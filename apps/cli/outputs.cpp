#include "outputs.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "canvas/paint.hpp"
#include "classic/refusal.hpp"

namespace dockit::cli {

namespace fs = std::filesystem;

void add_plot_option(Command& command, std::string& file, const std::string& what) {
    command.option("--plot", "FILE", "Draw " + what + ", as FILE.png or FILE.svg", path(file));
}

Outputs::Outputs(Command& command) { command.flag("--force", force_, "Let an output replace a file of another kind"); }

OutputFile* Outputs::open(const std::string& path, FileKind kind, std::span<const std::string> inputs) {
    if (path.empty()) return nullptr;
    std::error_code left_to_opening;
    const auto real = [&](const std::string& name) {
        return fs::weakly_canonical(fs::absolute(name), left_to_opening);
    };
    for (const OutputFile& file : files_) {
        if (real(file.path()) == real(path) && !left_to_opening)
            refuse("", path, " is named for two outputs; give each its own file");
    }
    for (const std::string& input : inputs) {
        if (fs::is_regular_file(path, left_to_opening) &&
            fs::equivalent(input == "-" ? "/dev/stdin" : input, path, left_to_opening))
            refuse("", path, " is also the input; write to another file");
    }
    return &files_.emplace_back(path, kind, force_);
}

OutputFile* Outputs::open_plot(const std::string& path, std::span<const std::string> inputs) {
    return path.empty() ? nullptr : open(path, kind_named(path, {FileKind::png, FileKind::svg}), inputs);
}

void Outputs::commit(bool partial) {
    for (OutputFile& file : files_) {
        if (partial && !file.is_standard_output() && fs::is_regular_file(file.path())) {
            fmt::print(stderr, "dockit: {} is left as it was, since the result is partial\n", printable(file.path()));
        } else {
            file.commit();
        }
    }
}

void draw(OutputFile& file, const canvas::DrawList& picture, double png_scale) {
    const bool is_svg = kind_named(file.path(), {FileKind::png, FileKind::svg}) == FileKind::svg;
    file.write(is_svg ? canvas::svg(picture) : canvas::png(picture, png_scale));
}

}  // namespace dockit::cli
