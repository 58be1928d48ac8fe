/// \file
/// Writing a file without losing one. A build for the browser leaves this out.
#pragma once

#include <cstdint>
#include <cstdio>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

struct gzFile_s;

namespace dockit {

enum class FileKind : std::uint8_t { scenario, trace, csv, page, png, svg, gif };

/// Which of `kinds` the path's extension asks for, in any letter case and before any ".gz". Otherwise it throws
/// InputError.
FileKind kind_named(const std::string& path, std::initializer_list<FileKind> kinds);

/// A file that is replaced whole, by `commit`, or not at all. A symbolic link is followed and kept. "-" is standard
/// output, and it, a pipe or a device is written to directly. A path that ends in ".gz" is gzipped. A failure throws
/// std::system_error, naming the path.
class OutputFile {
public:
    /// With a `kind`, it throws InputError if the path's extension is another kind's or, unless `force`, if the file
    /// is there and holds something of another kind.
    explicit OutputFile(std::string path, std::optional<FileKind> kind = {}, bool force = false);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view bytes);
    void commit();
    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] bool is_standard_output() const { return stream_ == stdout; }

private:
    std::FILE* open_draft();
    void check(bool succeeded) const;

    std::string path_;
    std::string target_;  ///< The file to replace. Empty when writing directly.
    std::string draft_;   ///< The new file's temporary name, while it has one.
    std::FILE* stream_ = nullptr;
    gzFile_s* gzip_ = nullptr;  ///< Writes to the same file, in place of the stream.
};

/// Writes a whole OutputFile.
void write_file(const std::string& path, std::string_view bytes, std::optional<FileKind> kind = {}, bool force = false);

}  // namespace dockit
