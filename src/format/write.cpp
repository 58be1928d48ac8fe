#include "dockit/format.hpp"
#include "format/writer.hpp"

namespace dockit {
namespace format {
namespace {

void write_press(Writer& out, const KeyPress& press) {
    out.key("key").word(name(press.key));
    if (press.when_in_zone) return out.key("when").word("in_zone");
    out.key("from").value(press.from);
    out.key("to").value(press.to);
}

void write_report(Writer& out, const ShipReport& report) {
    out.key("phase");
    report.phase == Phase::manual ? out.null() : out.word(name(report.phase));
    out.key("fate").word(name(report.fate));
}

void write_scenario(Writer& out, const Scenario& scenario) {
    out.key("format_version").value(format_version);
    out.key("name").string(scenario.name);
    out.key("game").word(scenario.game->name);
    out.key("max_ticks").value(scenario.max_ticks);
    out.key("pilot").word(name(scenario.pilot));
    if (scenario.npc_docking) out.key("npc_docking").word(name(*scenario.npc_docking));
    if (scenario.approach_cone) out.key("approach_cone").value(*scenario.approach_cone);
    if (!scenario.tuning.empty()) out.key("tuning").value(scenario.tuning);
    if (scenario.recorded_ticks > 0) out.key("recorded_ticks").value(scenario.recorded_ticks);
    out.key("start").value(scenario.start);
    if (!scenario.keys.empty())
        out.key("keys").objects(scenario.keys, [&](const KeyPress& press) { write_press(out, press); });
    if (scenario.handovers.empty()) return;
    out.key("handovers").objects(scenario.handovers, [&](const Handover& handover) {
        out.key("tick").value(handover.tick);
        out.key("pilot").word(name(handover.pilot));
    });
}

}  // namespace
}  // namespace format

std::string to_json(const State& state) {
    std::string text;
    format::Writer(text).value(state);
    return text;
}

std::string to_json(const Scenario& scenario) {
    return format::json_object([&](auto& out) { format::write_scenario(out, scenario); });
}

std::string to_pretty_json(const Scenario& scenario) {
    return format::json_object([&](auto& out) { format::write_scenario(out, scenario); }, format::Layout::indented);
}

std::string to_json(const Result& result, std::string_view scenario_name) {
    return format::json_object([&](format::Writer& out) {
        out.key("format_version").value(format_version);
        out.key("name").string(scenario_name);
        out.key("outcome").word(name(result.outcome));
        out.key("ticks").value(result.ticks);
        out.key("scrapes").value(result.scrapes);
        out.key("cause").word(name(result.cause));
        out.key("through_slot").value(result.through_slot);
        out.key("last").value(result.last);
    });
}

void append_trace_line(std::string& trace, const Tick& tick, const State& state) {
    FixedList<Key, names<Key>.size()> held;
    for (std::size_t i = 0; i < names<Key>.size(); ++i) {
        if (tick.keys.has(static_cast<Key>(i))) held.push_back(static_cast<Key>(i));
    }
    format::Writer out(trace);
    out.object([&] {
        out.key("tick").value(tick.number);
        const bool ended = tick.step.outcome != Outcome::flying;
        if (!ended) out.key("phase").word(tick.phase.name());
        out.key("keys").list(held, [&](Key key) { out.word(name(key)); });
        if (ended) return out.key("outcome").word(name(tick.step.outcome));
        out.key("state").value(state);
        if (!tick.step.ships.empty()) {
            out.key("traffic").objects(tick.step.ships,
                                       [&](const ShipReport& ship) { format::write_report(out, ship); });
        }
    });
    trace += '\n';
}

void write_trace(const Scenario& scenario, const std::function<void(std::string_view)>& write) {
    constexpr std::size_t bytes_per_write = 1 << 16;
    std::string text = to_json(scenario) + '\n';
    Flight flight(scenario);
    while (!flight.over()) {
        const Tick tick = flight.advance();
        append_trace_line(text, tick, flight.state());
        if (text.size() >= bytes_per_write) {
            write(text);
            text.clear();
        }
    }
    if (flight.result().outcome == Outcome::timeout) {
        Tick unflown;
        unflown.number = flight.result().ticks;
        unflown.step.outcome = Outcome::timeout;
        append_trace_line(text, unflown, flight.state());
    }
    write(text);
}

}  // namespace dockit
