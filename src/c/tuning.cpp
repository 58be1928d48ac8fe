/// \file
/// Rules of a caller's own, in dockit.h.

#include "dockit/tuning.hpp"

#include "c/boundary.hpp"

using namespace dockit;
using namespace dockit::c;

dockit_status dockit_rules_copy(const dockit_rules* rules, dockit_rules** copy, dockit_error* error) {
    return guarded(error, [&] {
        given(copy, "copy") = nullptr;
        *copy = reinterpret_cast<dockit_rules*>(new Rules(rules_of(rules)));
    });
}

void dockit_rules_free(dockit_rules* copy) { delete reinterpret_cast<Rules*>(copy); }

dockit_status dockit_rules_set(dockit_rules* copy, const char* constant, int32_t value, dockit_error* error) {
    return guarded(error, [&] {
        Rules& rules = given(reinterpret_cast<Rules*>(copy), "copy");
        // Other languages have no const to keep them from the games' own rules, which every caller shares.
        if (&rules == find_game(rules.name)) throw InputError({.field = "copy"}, "it must come from dockit_rules_copy");
        rules = Tuning{{&given(constant, "constant"), value}}.applied_to(rules);
    });
}

dockit_status dockit_rules_get(const dockit_rules* rules, const char* constant, int32_t* value, dockit_error* error) {
    return guarded(
        error, [&] { given(value, "value") = rules_of(rules).*choose_constant(&given(constant, "constant")).field; });
}
