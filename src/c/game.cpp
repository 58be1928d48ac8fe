/// \file
/// The games, states and ticks of dockit.h.

#include "c/boundary.hpp"
#include "c/values.hpp"
#include "dockit/format.hpp"

using namespace dockit;
using namespace dockit::c;

namespace {

State state_of(const dockit_state* state, const dockit_rules* rules) {
    return checked_state(given(state, "state"), rules_of(rules));
}

}  // namespace

dockit_status dockit_find_game(const char* name, const dockit_rules** rules, dockit_error* error) {
    return guarded(error, [&] { given(rules, "rules") = handle_of(name ? choose_game(name) : default_game()); });
}

dockit_status dockit_state_read(const char* json, size_t size, const dockit_rules* rules, dockit_state* state,
                                dockit_error* error) {
    return guarded(error, [&] {
        store(read_state({&given(json, "json"), size}, rules_of(rules), "json"), given(state, "state"));
    });
}

dockit_status dockit_state_write(const dockit_state* state, const dockit_rules* rules, char* json, size_t capacity,
                                 dockit_error* error) {
    return guarded(error, [&] {
        const std::string text = to_json(state_of(state, rules));
        const std::size_t needed = text.size() + 1;
        if (capacity < needed)
            throw Failure(DOCKIT_BUFFER_TOO_SMALL, "this state needs " + std::to_string(needed) + " bytes");
        std::copy_n(text.c_str(), needed, &given(json, "json"));
    });
}

dockit_status dockit_step(dockit_state* state, int32_t keys, const dockit_rules* rules, dockit_tick* tick,
                          dockit_error* error) {
    return guarded(error, [&] {
        State stepped = state_of(state, rules);
        const Keys held = checked_keys(keys);
        given(tick, "tick") = to_c(step(stepped, held, rules_of(rules)), held);
        store(stepped, *state);
    });
}

dockit_status dockit_safe_zone(const dockit_body* planet, const dockit_rules* rules, dockit_zone* zone,
                               dockit_error* error) {
    return guarded(error, [&] {
        const Rules& game = rules_of(rules);
        given(zone, "zone") = to_c(safe_zone(checked_planet(given(planet, "planet"), game), game));
    });
}

dockit_status dockit_decide(const dockit_state* state, const dockit_rules* rules, dockit_decision* decision,
                            dockit_error* error) {
    return guarded(error, [&] { given(decision, "decision") = to_c(decide(state_of(state, rules), rules_of(rules))); });
}

dockit_status dockit_decide_for_ship(const dockit_state* state, int32_t ship, const dockit_rules* rules,
                                     dockit_decision* decision, dockit_error* error) {
    return guarded(error, [&] {
        const State checked = state_of(state, rules);
        if (ship < 0 || ship >= state->ship_count)
            throw InputError({.field = "ship"}, "the state has no ship " + std::to_string(ship));
        given(decision, "decision") = to_c(decide(checked, checked.ships[ship], rules_of(rules)));
    });
}

dockit_status dockit_docking_test(const dockit_state* state, const dockit_rules* rules, dockit_docking* docking,
                                  dockit_error* error) {
    return guarded(error, [&] {
        const State checked = state_of(state, rules);
        if (!checked.station) throw InputError({.field = "has_station"}, "the docking test needs a station");
        given(docking, "docking") = to_c(docking_test(checked, rules_of(rules)));
    });
}

dockit_status dockit_decide_from(const dockit_surroundings* around, const dockit_rules* rules,
                                 dockit_decision* decision, dockit_error* error) {
    return guarded(error, [&] {
        given(decision, "decision") = to_c(decide(checked_surroundings(given(around, "around")), rules_of(rules)));
    });
}

dockit_status dockit_docking_test_from(const dockit_surroundings* around, const dockit_rules* rules,
                                       dockit_docking* docking, dockit_error* error) {
    return guarded(error, [&] {
        given(docking, "docking") = to_c(docking_test(checked_surroundings(given(around, "around")), rules_of(rules)));
    });
}
