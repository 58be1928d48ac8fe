/// \file
/// One JSON object from a file, whose values know their line and field.
///
/// A JSON library's own tree forgets lines and duplicate fields, and allocates for every value. A Record is a flat list
/// that is reused from line to line.
#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "dockit/format.hpp"

namespace dockit::format {

enum class Kind : std::uint8_t { null, boolean, number, string, list, object };

struct Record {
    struct Text {
        std::uint32_t offset = 0;
        std::uint32_t size = 0;
    };
    struct Node {
        Kind kind = Kind::null;
        std::uint32_t parent = 0;
        std::uint32_t end = 0;  ///< The index just past its descendants.
        Text key, string;
        double number = 0;
        std::size_t line = 0;
    };

    std::string file;
    /// If this is set the record is read tolerantly: its states may be rough, and unknown fields are only listed here.
    std::set<std::string>* unknown_fields = nullptr;
    std::vector<Node> nodes;  ///< In the order of the text. The first is the object itself.
    std::string characters;   ///< Of every key and string.

    [[nodiscard]] std::string_view text(Text text) const { return {characters.data() + text.offset, text.size}; }
};

/// The names of the fields that an object may have.
template <class... Names>
constexpr std::array<std::string_view, sizeof...(Names)> known(Names... names) {
    return {names...};
}

/// A value in a record, or a field that an object lacks. Asking for the wrong kind throws InputError.
class Value {
public:
    Value() = default;
    explicit Value(const Record& record, std::uint32_t index = 0) : record_(&record), index_(index) {}

    /// Neither left out nor null.
    [[nodiscard]] bool given() const { return !is_missing() && node().kind != Kind::null; }
    [[nodiscard]] bool is(Kind kind) const { return !is_missing() && node().kind == kind; }
    [[nodiscard]] bool is_tolerant() const { return record_->unknown_fields != nullptr; }
    [[nodiscard]] std::size_t line() const { return node().line; }
    [[nodiscard]] std::string field() const;

    [[nodiscard]] bool boolean() const { return expect(Kind::boolean).number != 0; }
    [[nodiscard]] double number() const { return expect(Kind::number).number; }
    [[nodiscard]] int whole() const;
    [[nodiscard]] std::string_view string() const { return record_->text(expect(Kind::string).string); }

    template <class E>
    [[nodiscard]] E choice(std::string_view kind) const {
        const std::string_view text = string();
        return blaming([&] { return choose<E>(text, kind); });
    }

    /// A list's items.
    [[nodiscard]] std::size_t size() const;
    template <class Visit>
    void each_item(Visit visit) const {
        expect(Kind::list);
        each_child(visit);
    }

    /// An object's fields, in the order of `known`. Any other field, or one given twice, is an error.
    template <std::size_t N>
    [[nodiscard]] std::array<Value, N> fields(const std::array<std::string_view, N>& known) const {
        std::array<Value, N> values;
        match(known, values);
        return values;
    }
    /// The same, for a list of names whose length is not fixed.
    void match(std::span<const std::string_view> known, std::span<Value> values) const;
    /// One field of an object, whatever its others are.
    [[nodiscard]] Value operator[](std::string_view name) const;

    [[noreturn]] void fail(const std::string& cause) const;

    /// Returns `act()`. An InputError from it is blamed on this value, or on the field within that it names.
    template <class Act>
    auto blaming(Act act) const -> decltype(act()) {
        try {
            return act();
        } catch (const InputError& error) {
            descendant(error.where().field).fail(error.cause());
        }
    }

private:
    [[nodiscard]] const Record::Node& node() const { return record_->nodes[index_]; }
    [[nodiscard]] std::string_view key() const { return record_->text(node().key); }
    [[nodiscard]] bool is_missing() const { return !missing_.empty(); }
    [[nodiscard]] Value lacking(std::string_view name) const;
    [[nodiscard]] Value descendant(std::string_view field) const;
    [[noreturn]] void fail_as_not(Kind kind) const;

    const Record::Node& expect(Kind kind) const {
        if (!is(kind)) fail_as_not(kind);
        return node();
    }

    template <class Visit>
    void each_child(Visit visit) const {
        for (std::uint32_t i = index_ + 1; i < node().end; i = record_->nodes[i].end) visit(Value(*record_, i));
    }

    const Record* record_ = nullptr;
    std::uint32_t index_ = 0;   ///< Of the value, or of the object that lacks it.
    std::string_view missing_;  ///< The name of the field that it lacks.
};

}  // namespace dockit::format
