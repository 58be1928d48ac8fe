#include "format/record.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "classic/refusal.hpp"

namespace dockit::format {
namespace {

std::string_view in_words(Kind kind) {
    constexpr std::array<std::string_view, 6> words{"null", "true or false", "a number", "text", "a list", "an object"};
    return words[static_cast<std::size_t>(kind)];
}

std::string joined(const std::string& parent, std::string_view name) {
    return parent + (parent.empty() ? "" : ".") + abridged(name);
}

}  // namespace

std::string Value::field() const {
    if (is_missing()) return joined(Value(*record_, index_).field(), missing_);
    if (index_ == 0) return {};
    const Value parent(*record_, node().parent);
    if (parent.is(Kind::object)) return joined(parent.field(), key());
    std::size_t position = 0;
    for (std::uint32_t i = parent.index_ + 1; i < index_; i = record_->nodes[i].end) ++position;
    return fmt::format("{}[{}]", parent.field(), position);
}

int Value::whole() const {
    const double value = number();
    if (std::abs(value) > std::numeric_limits<int>::max()) fail(fmt::format("{} is out of range", value));
    const auto truncated = static_cast<int>(value);
    if (truncated != value) fail(fmt::format("{} is not a whole number", value));
    return truncated;
}

std::size_t Value::size() const {
    std::size_t count = 0;
    each_item([&](const Value&) { ++count; });
    return count;
}

Value Value::operator[](std::string_view name) const {
    expect(Kind::object);
    Value found = lacking(name);
    each_child([&](const Value& child) {
        if (spells(child.key(), name)) found = child;
    });
    return found;
}

Value Value::lacking(std::string_view name) const {
    Value value = *this;
    value.missing_ = name;
    return value;
}

/// The value at a path such as "ships[2].speed", or the nearest to it that the record has.
Value Value::descendant(std::string_view field) const {
    if (field.starts_with('.')) field.remove_prefix(1);
    if (field.empty() || is_missing()) return *this;
    const std::string_view part = field.substr(0, field.find_first_of(".[", 1));
    Value found = *this;
    std::size_t position = 0;
    each_child([&](const Value& child) {
        if (is(Kind::list) ? part == fmt::format("[{}]", position++) : spells(child.key(), part)) {
            found = child.descendant(field.substr(part.size()));
        }
    });
    return found;
}

void Value::match(std::span<const std::string_view> known, std::span<Value> values) const {
    expect(Kind::object);
    for (std::size_t i = 0; i < known.size(); ++i) values[i] = lacking(known[i]);
    std::size_t usual = 0;  // Most files give their fields in our order.
    each_child([&](const Value& child) {
        const auto index = usual < known.size() && child.key() == known[usual] ? usual : index_of(child.key(), known);
        if (!index && is_tolerant()) {
            constexpr std::size_t most_listed = 20;
            if (record_->unknown_fields->size() < most_listed)
                record_->unknown_fields->insert(printable(child.field()));
            return;
        }
        if (!index) child.fail(unknown_name(child.key(), known, "field"));
        if (!values[*index].is_missing()) {
            child.fail(fmt::format("duplicate field; it is also on line {}", values[*index].line()));
        }
        values[*index] = child;
        usual = *index + 1;
    });
}

void Value::fail(const std::string& cause) const { throw InputError({record_->file, line(), field()}, cause); }

void Value::fail_as_not(Kind kind) const {
    if (is_missing()) fail(fmt::format("this field is missing; it must be {}", in_words(kind)));
    fail(fmt::format("expected {}, but found {}", in_words(kind),
                     is(Kind::string) ? fmt::format("the text \"{}\"", abridged(record_->text(node().string)))
                                      : std::string(in_words(node().kind))));
}

}  // namespace dockit::format
