/// \file
/// The one writer of JSON.
#pragma once

#include <fmt/format.h>

#include <concepts>

#include "classic/fields.hpp"
#include "dockit/population.hpp"

namespace dockit::format {

enum class Layout : std::uint8_t { one_line, indented };

/// Appends JSON to a string. A JSON library's tree would allocate for every value of every tick.
class Writer {
public:
    explicit Writer(std::string& text, Layout layout = Layout::one_line)
        : text_(text), indented_(layout == Layout::indented) {}

    template <class Fill>
    void object(Fill fill) {
        nest('{', fill, '}');
    }

    template <class Items, class WriteItem>
    void list(const Items& items, WriteItem write_item) {
        const auto fill = [&] {
            for (const auto& item : items) {
                begin_entry();
                write_item(item);
            }
        };
        nest('[', fill, ']');
    }

    /// A list with an object for each item, whose fields `fill(item)` writes.
    template <class Items, class Fill>
    void objects(const Items& items, Fill fill) {
        list(items, [&](const auto& item) { object([&] { fill(item); }); });
    }

    Writer& key(std::string_view name) {
        begin_entry();
        word(name);
        text_ += ':';
        if (indented_) text_ += ' ';
        return *this;
    }

    /// One of our own names, which needs no escapes.
    void word(std::string_view name) {
        text_ += '"';
        text_ += name;
        text_ += '"';
    }

    /// The escapes of `printable` are also JSON's.
    void string(std::string_view text) {
        std::string escaped;
        for (const char c : text) {
            if (c == '"' || c == '\\') escaped += '\\';
            escaped += c;
        }
        word(printable(escaped));
    }

    void null() { text_ += "null"; }
    void value(bool flag) { text_ += flag ? "true" : "false"; }
    void value(double number) { text_ += fmt::format("{}", number); }

    template <std::integral Whole>
    void value(Whole number) {
        const fmt::format_int digits(number);
        text_.append(digits.data(), digits.size());
    }

    void value(Signed number) {
        if (number == -Signed(0)) {
            text_ += "-0.0";
        } else {
            value(number.value());
        }
    }

    void value(const Vector& vector) {
        char before = '[';
        for (const Signed component : components(vector)) {
            text_ += before;
            if (indented_ && before == ',') text_ += ' ';
            value(component);
            before = ',';
        }
        text_ += ']';
    }

    void value(const Tuning& tuning) {
        object([&] {
            for (const Setting& setting : tuning) key(setting.constant->name).value(setting.value);
        });
    }

    void value(const Range& range) {
        list(std::array{range.low, range.high}, [&](double end) { value(end); });
    }

    template <class T>
    void value(const std::optional<T>& maybe) {
        maybe ? value(*maybe) : null();
    }

    void value(const Ships& ships) {
        list(ships, [&](const Ship& ship) { value(ship); });
    }

    template <HasFields T>
    void value(const T& owner) {
        object([&] { each_field<T>([&](const auto& field) { member(field.name, owner.*field.member); }); });
    }

private:
    template <class Member>
    void member(std::string_view name, const Member& member) {
        if constexpr (std::is_same_v<Member, Ships>) {
            if (member.empty()) return;
        }
        key(name).value(member);
    }

    template <class Fill>
    void nest(char open, Fill fill, char close) {
        text_ += open;
        ++depth_;
        is_first_ = true;
        fill();
        --depth_;
        new_line();
        text_ += close;
        is_first_ = false;
    }

    void begin_entry() {
        if (!is_first_) text_ += ',';
        is_first_ = false;
        new_line();
    }

    void new_line() {
        if (indented_) text_.append(1, '\n').append(2 * depth_, ' ');
    }

    std::string& text_;
    bool indented_;
    bool is_first_ = true;
    std::size_t depth_ = 0;
};

/// The text of an object, whose fields `fill(writer)` writes.
template <class Fill>
std::string json_object(Fill fill, Layout layout = Layout::one_line) {
    std::string text;
    Writer out(text, layout);
    out.object([&] { fill(out); });
    return text;
}

}  // namespace dockit::format
