/// \file
/// Where a reader's bytes come from.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace dockit {

/// Bytes to read, and their name in messages.
class Source {
public:
    /// The text must outlive the source.
    static std::unique_ptr<Source> from_text(std::string_view text, std::string name = {});
    /// A file, gzipped or not. "-" is standard input.
    static std::unique_ptr<Source> from_file(const std::string& path);
    /// The bytes of `source`, unpacked if they are gzipped.
    static std::unique_ptr<Source> unpacked(std::unique_ptr<Source> source);

    explicit Source(std::string name) : name_(std::move(name)) {}
    virtual ~Source() = default;

    /// The next run of bytes, which is empty at the end.
    virtual std::string_view read() = 0;
    [[nodiscard]] const std::string& name() const { return name_; }

private:
    std::string name_;
};

}  // namespace dockit
