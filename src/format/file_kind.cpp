#include "format/file_kind.hpp"

#include <filesystem>

#include "classic/refusal.hpp"
#include "format/record_reader.hpp"
#include "format/trace_line.hpp"

namespace dockit {
namespace format {
namespace {

struct KindRow {
    std::string_view noun;
    std::string_view extension;
    std::string_view opening = {};  ///< How every such file that we write begins, if that tells it apart.
};

constexpr auto kind_rows = std::to_array<KindRow>({{"a scenario", ".json"},
                                                   {"a trace", ".jsonl"},
                                                   {"a CSV table", ".csv"},
                                                   {"a web page", ".html", "<!DOCTYPE html"},
                                                   {"a PNG picture", ".png", "\x89PNG"},
                                                   {"an SVG picture", ".svg", "<?xml"},
                                                   {"a GIF animation", ".gif", "GIF8"}});

constexpr auto foreign_extensions =
    std::to_array<std::string_view>({".bmp", ".bz2", ".jpeg", ".jpg", ".mp4", ".parquet", ".pdf", ".tgz", ".tsv",
                                     ".webp", ".xls", ".xlsx", ".xml", ".xz", ".yaml", ".yml", ".zip", ".zst"});

const KindRow& row_of(FileKind kind) { return kind_rows[static_cast<std::size_t>(kind)]; }

bool is_json(FileKind kind) { return kind == FileKind::scenario || kind == FileKind::trace; }

std::string extension_of(const std::filesystem::path& path) {
    return (is_named_gzip(path) ? path.stem() : path).extension().string();
}

std::optional<FileKind> kind_by_name(const std::string& path) {
    const std::string extension = extension_of(path);
    for (std::size_t i = 0; i < kind_rows.size(); ++i) {
        if (spells(extension, kind_rows[i].extension)) return static_cast<FileKind>(i);
    }
    return spells(extension, ".htm") ? std::optional(FileKind::page) : std::nullopt;
}

/// Nothing for JSON that is not ours.
std::optional<FileKind> kind_of_json(const std::string& path) {
    constexpr int records_read = 8;  // A flight that ends at once has no ticks in format version 1.
    RecordReader reader(Source::from_file(path));
    Record record;
    std::optional<FileKind> kind;
    for (int i = 0; i < records_read && reader.read(record); ++i) {
        const Value value(record);
        if (value["tick"].given() && is_trace_line(value)) return FileKind::trace;
        if (!value["start"].given() && !value["place"].given()) return std::nullopt;
        kind = FileKind::scenario;
    }
    return kind;
}

/// Where the first bytes do not tell, the name does.
std::optional<FileKind> kind_by_contents(const std::string& path, std::string_view first) {
    for (std::size_t i = 0; i < kind_rows.size(); ++i) {
        if (!kind_rows[i].opening.empty() && first.starts_with(kind_rows[i].opening)) return static_cast<FileKind>(i);
    }
    if (first.find('\0') != std::string_view::npos) return std::nullopt;
    if (first.starts_with("flight,")) return FileKind::csv;
    return first.find('{') == std::string_view::npos ? kind_by_name(path) : kind_of_json(path);
}

}  // namespace

bool is_named_gzip(const std::string& path) { return spells(std::filesystem::path(path).extension().string(), ".gz"); }

void check_name(const std::string& path, FileKind kind) {
    const auto named = kind_by_name(path);
    const bool misleads = named ? *named != kind && !(is_json(*named) && is_json(kind))
                                : index_of(extension_of(path), foreign_extensions).has_value();
    if (misleads) refuse("", path, " would hold ", row_of(kind).noun, "; end its name in ", row_of(kind).extension);
}

void check_contents(const std::string& path, FileKind kind) {
    std::optional<FileKind> held;
    try {
        const auto source = Source::from_file(path);
        const std::string_view first = source->read();
        if (first.empty()) return;
        held = kind_by_contents(path, first);
    } catch (const InputError&) {
        held = std::nullopt;
    }
    if (held == kind) return;
    refuse("", path, " is there already, and is not ", row_of(kind).noun, "; choose another name, or give `force`");
}

}  // namespace format

FileKind kind_named(const std::string& path, std::initializer_list<FileKind> kinds) {
    std::string extensions;
    for (const FileKind& kind : kinds) {
        if (format::kind_by_name(path) == kind) return kind;
        extensions.append(&kind == kinds.begin() ? "" : &kind + 1 == kinds.end() ? " or " : ", ");
        extensions.append(format::row_of(kind).extension);
    }
    refuse("", path, ": the name must end in ", extensions);
}

}  // namespace dockit
