#include <fmt/format.h>

#include <cmath>

#include "classic/fields.hpp"
#include "format/read.hpp"
#include "format/record_reader.hpp"
#include "scenario/starts.hpp"

namespace dockit {
namespace format {
namespace {

template <HasFields T>
void read(const Value& value, T& object);

void read(const Value& value, int& number) { number = value.whole(); }

void read(const Value& value, bool& flag) { flag = value.boolean(); }

void read(const Value& value, Signed& number) {
    number = Signed::from_parts(std::signbit(value.number()), std::abs(value.whole()));
}

void read(const Value& value, Vector& vector) {
    if (value.size() != 3) value.fail(fmt::format("expected 3 numbers, [x, y, z], but found {}", value.size()));
    const std::array targets{&vector.x, &vector.y, &vector.z};
    std::size_t next = 0;
    value.each_item([&](const Value& item) { read(item, *targets[next++]); });
}

void read(const Value& value, std::optional<Station>& station) {
    if (value.given()) read(value, station.emplace());
}

void read(const Value& value, Ships& ships) {
    if (!value.given()) return;
    if (value.size() > max_ships) {
        value.fail(fmt::format("there are {} ships, and no game has room for more than {}", value.size(), max_ships));
    }
    value.each_item([&](const Value& item) {
        Ship ship;
        read(item, ship);
        ships.push_back(ship);
    });
}

template <HasFields T>
void read(const Value& value, T& object) {
    const auto values = value.fields(field_names<T>);
    std::size_t next = 0;
    each_field<T>([&](const auto& field) { read(values[next++], object.*field.member); });
}

}  // namespace

State unchecked_state(const Value& value) {
    if (value.is_tolerant()) return rough_start(value);
    State state;
    read(value, state);
    return state;
}

State start_state(const Value& value, const Rules& rules) {
    State state = unchecked_state(value);
    value.blaming([&] { validate(state, rules); });
    return as_read_by(state, rules);
}

}  // namespace format

State read_state(std::string_view text, const Rules& rules, std::string file) {
    format::RecordReader reader(Source::from_text(text, std::move(file)));
    format::Record record;
    if (!reader.read(record)) reader.fail("there is no state here");
    const State state = format::start_state(format::Value(record), rules);
    if (reader.read(record)) format::Value(record).fail("a second record, where one state was expected");
    return state;
}

}  // namespace dockit
