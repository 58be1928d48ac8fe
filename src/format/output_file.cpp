#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#include <zlib.h>

#include <cerrno>
#include <filesystem>
#include <random>
#include <system_error>
#include <utility>

#include "dockit/format.hpp"
#include "format/file_kind.hpp"

namespace dockit {
namespace {

namespace fs = std::filesystem;

constexpr mode_t new_file_mode = 0666;  // Less the umask.
constexpr mode_t permission_bits = 0777;

bool is_open_as(const struct stat& file, std::FILE* stream) {
    struct stat opened {};
    return fstat(fileno(stream), &opened) == 0 && opened.st_dev == file.st_dev && opened.st_ino == file.st_ino;
}

fs::path folder_of(const fs::path& path) { return path.has_parent_path() ? path.parent_path() : "."; }

/// The end of a chain of symbolic links, which need not exist yet. It is empty if the chain passes through /dev/fd,
/// whose links stand for files that the caller has open.
fs::path link_target(fs::path path) {
    for (std::error_code absent; fs::is_symlink(path, absent); path = folder_of(path) / fs::read_symlink(path)) {
        if (fs::equivalent(folder_of(path), "/dev/fd", absent)) return {};
    }
    return path;
}

std::string draft_name(const fs::path& target) {
    std::random_device random;
    return folder_of(target) / (".dockit-" + std::to_string(random()) + std::to_string(random()));
}

/// A file with no name leaves nothing behind if the program is killed. It is later named through /proc.
int open_nameless([[maybe_unused]] const fs::path& folder) {
#ifdef O_TMPFILE
    if (access("/proc/self/fd", X_OK) == 0)
        return open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, new_file_mode);
#endif
    return -1;
}

}  // namespace

OutputFile::OutputFile(std::string path, std::optional<FileKind> kind, bool force) : path_(std::move(path)) {
    if (kind) format::check_name(path_, *kind);
    struct stat file {};
    const bool exists = stat(path_.c_str(), &file) == 0;
    if (path_ == "-" || (exists && is_open_as(file, stdout) && path_ != "/dev/null")) {
        stream_ = stdout;
    } else {
        check(exists ? access(path_.c_str(), W_OK) == 0 : errno == ENOENT);
        if (!exists || S_ISREG(file.st_mode)) target_ = link_target(path_);
        if (!target_.empty() && exists && kind && !force) format::check_contents(path_, *kind);
        stream_ = target_.empty() ? std::fopen(path_.c_str(), "ab") : open_draft();
        check(stream_ != nullptr);
        if (!target_.empty() && exists) fchmod(fileno(stream_), file.st_mode & permission_bits);
    }
    if (!format::is_named_gzip(path_)) return;
    gzip_ = gzdopen(dup(fileno(stream_)), "wb1");  // Level 1 is the quickest.
    check(gzip_ != nullptr);
}

std::FILE* OutputFile::open_draft() {
    int descriptor = open_nameless(folder_of(target_));
    if (descriptor < 0) {
        draft_ = draft_name(target_);
        descriptor = open(draft_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, new_file_mode);
    }
    check(descriptor >= 0);
    return fdopen(descriptor, "wb");
}

OutputFile::~OutputFile() {
    if (gzip_ != nullptr) gzclose(gzip_);
    if (stream_ != nullptr && stream_ != stdout) std::fclose(stream_);
    if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::write(std::string_view bytes) {
    const std::size_t size = bytes.size();
    if (size == 0) return;
    check(size ==
          (gzip_ != nullptr ? gzfwrite(bytes.data(), 1, size, gzip_) : std::fwrite(bytes.data(), 1, size, stream_)));
}

void OutputFile::commit() {
    if (gzip_ != nullptr) check(gzclose(std::exchange(gzip_, nullptr)) == Z_OK);
    check(std::fflush(stream_) == 0 && std::ferror(stream_) == 0);
    if (stream_ == stdout) return;
    if (!target_.empty() && draft_.empty()) {
        draft_ = draft_name(target_);
        const std::string nameless = "/proc/self/fd/" + std::to_string(fileno(stream_));
        check(linkat(AT_FDCWD, nameless.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) == 0);
    }
    check(std::fclose(std::exchange(stream_, nullptr)) == 0);
    if (!target_.empty()) check(std::rename(draft_.c_str(), target_.c_str()) == 0);
    draft_.clear();
}

void OutputFile::check(bool succeeded) const {
    if (succeeded) return;
    const int error = errno;
    throw std::system_error(error, std::generic_category(),
                            "cannot write " + (path_ == "-" ? "standard output" : printable(path_)));
}

void write_file(const std::string& path, std::string_view bytes, std::optional<FileKind> kind, bool force) {
    OutputFile file(path, kind, force);
    file.write(bytes);
    file.commit();
}

void write_trace(const Scenario& scenario, OutputFile& file) {
    write_trace(scenario, [&](std::string_view lines) { file.write(lines); });
}

}  // namespace dockit
