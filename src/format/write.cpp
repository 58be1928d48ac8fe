#include <fmt/format.h>

#include <type_traits>

#include "dockit/format.hpp"
#include "format/fields.hpp"

namespace dockit {
namespace format {
namespace {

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

    void value(int number) {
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

    void value(const std::optional<Station>& station) { station ? value(*station) : null(); }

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

void write_press(Writer& out, const KeyPress& press) {
    out.object([&] {
        out.key("key").word(name(press.key));
        if (press.when_in_zone) {
            out.key("when").word("in_zone");
        } else {
            out.key("from").value(press.from);
            out.key("to").value(press.to);
        }
    });
}

void write_handover(Writer& out, const Handover& handover) {
    out.object([&] {
        out.key("tick").value(handover.tick);
        out.key("pilot").word(name(handover.pilot));
    });
}

void write_report(Writer& out, const ShipReport& report) {
    out.object([&] {
        out.key("phase");
        report.phase == Phase::manual ? out.null() : out.word(name(report.phase));
        out.key("fate").word(name(report.fate));
    });
}

std::string scenario_text(const Scenario& scenario, Layout layout) {
    std::string text;
    Writer out(text, layout);
    out.object([&] {
        out.key("format_version").value(format_version);
        out.key("name").string(scenario.name);
        out.key("game").word(scenario.game->name);
        out.key("max_ticks").value(scenario.max_ticks);
        out.key("pilot").word(name(scenario.pilot));
        if (scenario.npc_docking != NpcDocking::at_slot) out.key("npc_docking").word(name(scenario.npc_docking));
        if (scenario.approach_cone) out.key("approach_cone").value(*scenario.approach_cone);
        out.key("start").value(scenario.start);
        if (!scenario.keys.empty()) {
            out.key("keys").list(scenario.keys, [&](const KeyPress& press) { write_press(out, press); });
        }
        if (!scenario.handovers.empty()) {
            out.key("handovers").list(scenario.handovers, [&](const Handover& entry) { write_handover(out, entry); });
        }
    });
    return text;
}

}  // namespace
}  // namespace format

std::string to_json(const State& state) {
    std::string text;
    format::Writer(text).value(state);
    return text;
}

std::string to_json(const Scenario& scenario) { return format::scenario_text(scenario, format::Layout::one_line); }

std::string to_pretty_json(const Scenario& scenario) {
    return format::scenario_text(scenario, format::Layout::indented);
}

std::string to_json(const Result& result, std::string_view scenario_name) {
    std::string text;
    format::Writer out(text);
    out.object([&] {
        out.key("format_version").value(format_version);
        out.key("name").string(scenario_name);
        out.key("outcome").word(name(result.outcome));
        out.key("ticks").value(result.ticks);
        out.key("scrapes").value(result.scrapes);
        out.key("last").value(result.last);
    });
    return text;
}

void append_trace_line(std::string& trace, const Tick& tick, const State& state) {
    FixedList<Key, names<Key>.size()> held;
    for (std::size_t i = 0; i < names<Key>.size(); ++i) {
        if (tick.keys.has(static_cast<Key>(i))) held.push_back(static_cast<Key>(i));
    }
    format::Writer out(trace);
    out.object([&] {
        out.key("tick").value(tick.number);
        out.key("phase").word(tick.phase.name());
        out.key("keys").list(held, [&](Key key) { out.word(name(key)); });
        out.key("state").value(state);
        if (!tick.step.ships.empty()) {
            out.key("traffic").list(tick.step.ships, [&](const ShipReport& ship) { format::write_report(out, ship); });
        }
    });
    trace += '\n';
}

}  // namespace dockit
