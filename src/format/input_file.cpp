#include <fcntl.h>
#include <unistd.h>
#include <zlib.h>

#include <cerrno>
#include <system_error>

#include "classic/refusal.hpp"
#include "format/cursor.hpp"

namespace dockit {
namespace {

// Real scenarios shrink about 4 times, and one scenario repeated up to 520. Deflate's best, on a bomb, is 1,030.
constexpr std::uint64_t max_expansion = 600;
constexpr std::uint64_t expansion_tested_from = format::megabyte;

std::string last_error() { return std::generic_category().message(errno); }

/// zlib passes a file that is not gzipped through as it is.
class FileSource final : public Source {
public:
    explicit FileSource(const std::string& path) : Source(path == "-" ? "standard input" : path) {
        const int descriptor = path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC);
        if (descriptor >= 0) file_.reset(gzdopen(descriptor, "rb"));
        if (!file_) throw InputError({name()}, "cannot be read: " + last_error());
    }

    std::string_view read() override {
        const int size = gzread(file_.get(), run_.data(), run_.size());
        if (size <= 0) {
            refuse_if_damaged();
            return {};
        }
        refuse_if_bomb();
        return {run_.data(), static_cast<std::size_t>(size)};
    }

private:
    void refuse_if_damaged() const {
        int status = Z_OK;
        gzerror(file_.get(), &status);
        if (status == Z_ERRNO) throw InputError({}, "cannot be read: " + last_error());
        if (status == Z_BUF_ERROR) throw InputError({}, "the gzipped file is cut off");
        if (status != Z_OK) throw InputError({}, "the gzipped file is damaged");
    }

    /// A pipe has no offset, so there only the limits on one record apply.
    void refuse_if_bomb() const {
        const std::int64_t packed = gzoffset(file_.get());
        const auto unpacked = static_cast<std::uint64_t>(gztell(file_.get()));
        if (packed > 0 && unpacked > expansion_tested_from && unpacked > max_expansion * packed) {
            refuse("", "the gzipped file is past the limit of ", max_expansion, " times its size");
        }
    }

    std::unique_ptr<gzFile_s, decltype(&gzclose)> file_{nullptr, gzclose};
    std::array<char, format::run_bytes> run_{};
};

}  // namespace

std::unique_ptr<Source> Source::from_file(const std::string& path) { return std::make_unique<FileSource>(path); }

ScenarioReader ScenarioReader::from_source(const std::optional<std::string>& name_or_path, Choice choice) {
    if (!name_or_path || index_of(*name_or_path, built_in_names())) {
        if (name_or_path) choice.built_in = name_or_path;
        return ScenarioReader(std::move(choice));
    }
    const std::string& path = *name_or_path;
    const bool may_be_a_name = path != "-" && path.find_first_of("./") == std::string::npos;
    if (may_be_a_name && access(path.c_str(), F_OK) != 0) {
        refuse("", "no such file, and ", unknown_name(path, built_in_names(), "scenario"));
    }
    return ScenarioReader(Source::from_file(path), choice);
}

}  // namespace dockit
