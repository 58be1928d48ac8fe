/// \file
/// Splits a source into records, whether they follow one another or are the items of a list.
#pragma once

#include "format/cursor.hpp"
#include "format/record.hpp"

namespace dockit::format {

inline constexpr std::size_t max_depth = 32;
inline constexpr std::size_t max_record_values = 2'000'000;

class RecordReader {
public:
    explicit RecordReader(std::unique_ptr<Source> source) : cursor_(std::move(source)) {}

    /// Fills `record` with the next one, and says whether there was one.
    bool read(Record& record);
    [[noreturn]] void fail(const std::string& cause) const { cursor_.fail(cause); }

private:
    enum class Position : std::uint8_t { outside_list, list_opened, after_item, after_comma };

    bool find_record();
    void take_punctuation();
    void skip_blank_space();
    void skip_comment();

    Cursor cursor_;
    Position position_ = Position::outside_list;
};

}  // namespace dockit::format
