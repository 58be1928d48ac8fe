#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <random>
#include <system_error>
#include <utility>

#include "dockit/format.hpp"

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
    return folder_of(target) / fmt::format(".dockit-{:08x}{:08x}", random(), random());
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

OutputFile::OutputFile(std::string path) : path_(std::move(path)) {
    struct stat file {};
    const bool exists = stat(path_.c_str(), &file) == 0;
    if (path_ == "-" || (exists && is_open_as(file, stdout) && path_ != "/dev/null")) {
        stream_ = stdout;
        return;
    }
    check(exists ? access(path_.c_str(), W_OK) == 0 : errno == ENOENT);
    if (!exists || S_ISREG(file.st_mode)) target_ = link_target(path_);
    if (target_.empty()) {
        stream_ = std::fopen(path_.c_str(), "ab");
        check(stream_ != nullptr);
    } else {
        open_draft();
        if (exists) fchmod(fileno(stream_), file.st_mode & permission_bits);
    }
}

void OutputFile::open_draft() {
    int descriptor = open_nameless(folder_of(target_));
    if (descriptor < 0) {
        draft_ = draft_name(target_);
        descriptor = open(draft_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, new_file_mode);
    }
    check(descriptor >= 0);
    stream_ = fdopen(descriptor, "wb");
    check(stream_ != nullptr);
}

OutputFile::~OutputFile() {
    if (stream_ != nullptr && stream_ != stdout) std::fclose(stream_);
    if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::write(std::string_view bytes) {
    check(bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), stream_) == bytes.size());
}

void OutputFile::commit() {
    check(std::fflush(stream_) == 0 && std::ferror(stream_) == 0);
    if (stream_ == stdout) return;
    if (!target_.empty() && draft_.empty()) {
        draft_ = draft_name(target_);
        const std::string nameless = fmt::format("/proc/self/fd/{}", fileno(stream_));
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

void write_file(const std::string& path, std::string_view bytes) {
    OutputFile file(path);
    file.write(bytes);
    file.commit();
}

void write_trace(const Scenario& scenario, OutputFile& file) {
    constexpr std::size_t bytes_per_write = 1 << 16;
    std::string text = to_json(scenario) + '\n';
    for (Flight flight(scenario); !flight.over();) {
        const Tick tick = flight.advance();
        if (tick.step.outcome == Outcome::flying) append_trace_line(text, tick, flight.state());
        if (text.size() >= bytes_per_write) {
            file.write(text);
            text.clear();
        }
    }
    file.write(text);
}

}  // namespace dockit
