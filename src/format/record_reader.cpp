#include "format/record_reader.hpp"

#include <fmt/format.h>

#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "classic/refusal.hpp"
#include "dockit/utf8.hpp"

namespace dockit {
namespace format {
namespace {

using Json = nlohmann::json;

/// The cursor, as the JSON parser takes its input.
struct Bytes {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    Cursor* cursor;

    char operator*() const { return cursor->peek(); }
    Bytes& operator++() {
        cursor->take();
        return *this;
    }
    bool operator==(const Bytes& /*end*/) const { return cursor->at_end(); }
};

/// The parser's complaint, without its own idea of the position, or the text that it had read.
std::string complaint(std::string_view message, std::string_view token) {
    constexpr std::size_t shown = 20;
    const std::size_t dash = message.find(" - ");
    message.remove_prefix(dash == std::string_view::npos ? message.find("] ") + 2 : dash + 3);
    const std::size_t quote = message.find("; last read:");
    if (message.starts_with("unexpected '}'") || message.starts_with("unexpected ']'")) {
        return fmt::format("{}; is there a comma too many, or a value missing?", message.substr(0, message.find(';')));
    }
    if (quote == std::string_view::npos) return abridged(message);
    // The parser spells a line break as <U+000A>. What follows the last is enough.
    constexpr std::string_view line_break = "<U+000A>";
    token.remove_prefix(token.size() - std::min(token.size(), shown));
    if (const std::size_t at = token.rfind(line_break); at != std::string_view::npos && !token.ends_with(line_break)) {
        token.remove_prefix(at + line_break.size());
    }
    return fmt::format("{}, at: {}", message.substr(0, quote), token);
}

constexpr const char* not_utf8 = "this is not UTF-8 text; save the file as UTF-8";

/// Says what is wrong with the character whose first byte was taken last, if it is one that JSON never has there.
/// Editors and shells put these in without being asked.
std::optional<std::string> stray_character(Cursor& cursor) {
    const auto first = static_cast<unsigned char>(cursor.last());
    if (first == 0 || first >= 0xFE)
        return "this is not UTF-8 text. If it is UTF-16, which PowerShell's > writes, save it as UTF-8. If it is a "
               "memory dump, import it";
    if (first < 0x80) return std::nullopt;

    std::string bytes(1, cursor.last());
    while (bytes.size() < 4 && !cursor.at_end() && utf8::continues_character(cursor.peek())) bytes += cursor.take();
    std::string_view rest = bytes;
    const char32_t code = utf8::take_character(rest);
    if (code == utf8::replacement_character) return not_utf8;
    if (code >= U'‘' && code <= U'‟') return fmt::format("{} is a curly quote; JSON needs the straight one, \"", bytes);
    if (code == 0xA0 || code == 0x202F) return "this is a non-breaking space; JSON needs an ordinary one";
    return fmt::format("the character {} (U+{:04X}) may only be inside quotes", bytes, static_cast<unsigned>(code));
}

/// The same for a fault that lies earlier in the text that the parser has just read.
std::optional<std::string> stray_within(std::string_view token) {
    for (const std::string_view quote : {"”", "“"}) {
        if (token.find(quote) != std::string_view::npos)
            return fmt::format("{} is a curly quote, and does not end text; JSON needs the straight one, \"", quote);
    }
    return std::nullopt;
}

/// Receives the parser's events.
class Builder {
public:
    Builder(Record& record, Cursor& cursor) : record_(record), cursor_(cursor) {}

    bool null() { return add(Kind::null); }
    bool boolean(bool value) { return add(Kind::boolean, value ? 1 : 0); }
    /// The parser calls this only for numbers with a minus sign, so its zero is -0.
    bool number_integer(std::int64_t value) {
        return add(Kind::number, value == 0 ? -0.0 : static_cast<double>(value));
    }
    bool number_unsigned(std::uint64_t value) { return add(Kind::number, static_cast<double>(value)); }
    bool number_float(double value, const std::string& /*text*/) { return add(Kind::number, value); }
    bool string(const std::string& text) { return add(Kind::string, 0, keep(text)); }
    static bool binary(const Json::binary_t& /*bytes*/) { return false; }
    bool key(const std::string& text) {
        key_ = keep(text);
        return true;
    }
    bool start_object(std::size_t /*size*/) { return open(Kind::object); }
    bool start_array(std::size_t /*size*/) { return open(Kind::list); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool parse_error(std::size_t /*position*/, const std::string& token, const Json::exception& error) {
        // The fault is in the value of a key that has just been read, or else in the list or object that is open.
        const bool in_value = key_.size != 0 && add(Kind::null);
        const auto culprit = in_value ? static_cast<std::uint32_t>(record_.nodes.size() - 1) : open_;
        std::optional<std::string> stray = cursor_.ran_out() ? std::nullopt : stray_character(cursor_);
        if (std::string_view(error.what()).find("UTF-8") != std::string_view::npos) stray = not_utf8;
        if (!stray) stray = stray_within(token);
        std::string cause =
            stray.value_or(cursor_.ran_out() ? "the file is cut off" : "not JSON: " + complaint(error.what(), token));
        const std::size_t first_line = record_.nodes.front().line;
        if (first_line != cursor_.line()) cause += fmt::format(" (in the record that begins on line {})", first_line);
        throw InputError({record_.file, cursor_.line(), Value(record_, culprit).field()}, cause);
    }

private:
    Record::Text keep(const std::string& text) {
        const auto offset = static_cast<std::uint32_t>(record_.characters.size());
        record_.characters += text;
        return {offset, static_cast<std::uint32_t>(text.size())};
    }

    bool add(Kind kind, double number = 0, Record::Text string = {}) {
        const auto count = static_cast<std::uint32_t>(record_.nodes.size());
        if (count == max_record_values) {
            cursor_.fail(fmt::format("one record is past the limit of {} values", max_record_values));
        }
        record_.nodes.push_back({kind, open_, count + 1, std::exchange(key_, {}), string, number, cursor_.line()});
        cursor_.mark_value();
        return true;
    }

    bool open(Kind kind) {
        if (++depth_ > max_depth) cursor_.fail(fmt::format("the nesting is past the limit of {} levels", max_depth));
        add(kind);
        open_ = static_cast<std::uint32_t>(record_.nodes.size() - 1);
        return true;
    }

    bool close() {
        --depth_;
        record_.nodes[open_].end = static_cast<std::uint32_t>(record_.nodes.size());
        open_ = record_.nodes[open_].parent;
        return true;
    }

    Record& record_;
    Cursor& cursor_;
    Record::Text key_;
    std::uint32_t open_ = 0;
    std::size_t depth_ = 0;
};

class TextSource final : public Source {
public:
    TextSource(std::string_view text, std::string name) : Source(std::move(name)), rest_(text) {}

    std::string_view read() override {
        const std::string_view run = rest_.substr(0, run_bytes);
        rest_.remove_prefix(run.size());
        return run;
    }

private:
    std::string_view rest_;
};

}  // namespace

bool RecordReader::read(Record& record) {
    cursor_.mark_record();
    if (!find_record()) return false;
    record.file = cursor_.file();
    record.nodes.clear();
    record.characters.clear();
    Builder builder(record, cursor_);
    Json::sax_parse(Bytes{&cursor_}, Bytes{&cursor_}, &builder, Json::input_format_t::json, /*strict=*/false,
                    /*ignore_comments=*/true);
    if (position_ != Position::outside_list) position_ = Position::after_item;
    return true;
}

bool RecordReader::find_record() {
    for (skip_blank_space(); !cursor_.at_end(); skip_blank_space()) {
        if (cursor_.peek() == '{' && position_ != Position::after_item) return true;
        take_punctuation();
    }
    if (position_ != Position::outside_list) fail("the file is cut off: its list has no closing ]");
    return false;
}

void RecordReader::take_punctuation() {
    const char mark = cursor_.take();
    if (mark == '[' && position_ == Position::outside_list) {
        position_ = Position::list_opened;
    } else if (mark == ',' && position_ == Position::after_item) {
        position_ = Position::after_comma;
    } else if (mark == ']' && (position_ == Position::after_item || position_ == Position::list_opened)) {
        position_ = Position::outside_list;
    } else if (const auto stray = stray_character(cursor_)) {
        fail(*stray);
    } else {
        fail(fmt::format("expected {}, but found '{}'",
                         position_ == Position::after_item ? "a comma or ]" : "a JSON object", mark));
    }
}

/// A byte-order mark counts as blank between any two records, since files get joined end to end.
void RecordReader::skip_blank_space() {
    while (!cursor_.at_end()) {
        const char next = cursor_.peek();
        if (next == ' ' || next == '\t' || next == '\r' || next == '\n') {
            cursor_.take();
        } else if (next == '/' || next == '#') {
            skip_comment();
        } else if (cursor_.take_if('\xEF')) {
            if (!cursor_.take_if('\xBB') || !cursor_.take_if('\xBF')) fail("expected a JSON object, in UTF-8");
        } else {
            return;
        }
    }
}

void RecordReader::skip_comment() {
    if (cursor_.take() == '#' || cursor_.take_if('/')) {
        while (!cursor_.at_end() && cursor_.peek() != '\n' && cursor_.peek() != '\r') cursor_.take();
        return;
    }
    if (!cursor_.take_if('*')) fail("a comment begins with //, /* or #");
    while (!cursor_.at_end()) {
        if (cursor_.take() == '*' && cursor_.take_if('/')) return;
    }
    fail("the file is cut off: a comment has no closing */");
}

}  // namespace format

std::unique_ptr<Source> Source::from_text(std::string_view text, std::string name) {
    return std::make_unique<format::TextSource>(text, std::move(name));
}

}  // namespace dockit
