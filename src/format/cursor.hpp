/// \file
/// A position in a source, which counts lines and keeps the limits on size.
#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "dockit/format.hpp"

namespace dockit::format {

inline constexpr std::uint64_t megabyte = 1 << 20;
inline constexpr std::uint64_t max_record_bytes = 64 * megabyte;
inline constexpr std::uint64_t max_gap_bytes = 4 * megabyte;  ///< From one value to the next.
inline constexpr std::size_t run_bytes = 1 << 16;             ///< Of a Source::read. Limits are tested between runs.

class Cursor {
public:
    explicit Cursor(std::unique_ptr<Source> source) : source_(std::move(source)) {}

    bool at_end() { return next_ == end_ && !refill(); }
    /// These two need a cursor that is not at the end.
    [[nodiscard]] char peek() const { return *next_; }
    char take() {
        line_ += last_ == '\n' ? 1 : 0;
        last_ = *next_++;
        return last_;
    }
    bool take_if(char wanted) { return !at_end() && peek() == wanted && take() == wanted; }

    [[nodiscard]] char last() const { return last_; }
    /// Of the last byte taken.
    [[nodiscard]] std::size_t line() const { return line_; }
    [[nodiscard]] const std::string& file() const { return source_->name(); }
    /// Whether a byte was asked for past the end.
    [[nodiscard]] bool ran_out() const { return ran_out_; }

    void mark_value() { value_offset_ = offset(); }
    void mark_record() { record_offset_ = offset(); }

    [[noreturn]] void fail(const std::string& cause) const { throw InputError({file(), line_}, cause); }

private:
    [[nodiscard]] std::uint64_t offset() const { return bytes_read_ - (end_ - next_); }

    bool refill() {
        if (ran_out_) return false;
        limit(value_offset_, max_gap_bytes, "one value, with the blank space and comments before it,");
        limit(record_offset_, max_record_bytes, "one record");
        std::string_view run;
        try {
            run = source_->read();
        } catch (const InputError& error) {
            fail(error.cause());
        }
        next_ = run.data();
        end_ = next_ + run.size();
        bytes_read_ += run.size();
        ran_out_ = run.empty();
        return !ran_out_;
    }

    void limit(std::uint64_t from, std::uint64_t most, const char* what) const {
        if (offset() - from > most) fail(what + (" is past the limit of " + std::to_string(most / megabyte) + " MB"));
    }

    std::unique_ptr<Source> source_;
    const char* next_ = nullptr;
    const char* end_ = nullptr;
    std::size_t line_ = 1;
    char last_ = 0;
    bool ran_out_ = false;
    std::uint64_t bytes_read_ = 0;
    std::uint64_t value_offset_ = 0;
    std::uint64_t record_offset_ = 0;
};

}  // namespace dockit::format
