#include "format/trace_line.hpp"

namespace dockit::format {

bool is_trace_line(const Value& record) {
    const bool has_its_fields = record["tick"].given() || record["state"].given() || record["outcome"].given();
    const bool is_result = record["last"].given();
    return has_its_fields && !is_result && !record["start"].given() && !record["place"].given();
}

TraceLine::TraceLine(const Value& record) {
    const auto [number, doing, held, after, ships, ending] =
        record.fields(known("tick", "phase", "keys", "state", "traffic", "outcome"));
    if (!number.given()) number.fail("each line of a trace needs its tick's number");
    tick = number;
    phase = doing;
    state = after;
    traffic = ships;
    has_keys = held.given();
    if (has_keys || !record.is_tolerant()) held.each_item([&](const Value& key) { keys.set(key.choice<Key>("key")); });
    if (ending.given()) outcome = ending.choice<Outcome>("outcome");
    const bool ends = outcome != Outcome::flying;
    if (ends && record.is_tolerant()) return;
    if (state.given() == ends) {
        state.fail(
            "a tick's line needs the `state` that it left or, if it ended the flight, its `outcome` and no `state`");
    }
}

bool TraceLine::is_aces() const {
    for (std::size_t i = FlightPhase::classic_count; phase.given() && i < FlightPhase::count; ++i) {
        if (spells(phase.string(), FlightPhase::from_index(i).name())) return true;
    }
    return false;
}

}  // namespace dockit::format
