#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "classic/refusal.hpp"
#include "format/cursor.hpp"

namespace dockit {
namespace {

class FileSource final : public Source {
public:
    explicit FileSource(const std::string& path)
        : Source(path == "-" ? "standard input" : path),
          descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
        if (descriptor_ < 0) fail(name());
    }
    FileSource(const FileSource&) = delete;
    FileSource& operator=(const FileSource&) = delete;
    ~FileSource() override { close(descriptor_); }

    std::string_view read() override {
        const ssize_t size = ::read(descriptor_, run_.data(), run_.size());
        if (size < 0) fail(name());
        return {run_.data(), static_cast<std::size_t>(size)};
    }

private:
    [[noreturn]] static void fail(const std::string& file) {
        throw InputError({file}, "cannot be read: " + std::generic_category().message(errno));
    }

    int descriptor_;
    std::array<char, format::run_bytes> run_{};
};

}  // namespace

std::unique_ptr<Source> Source::from_file(const std::string& path) {
    return unpacked(std::make_unique<FileSource>(path));
}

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
