/// \file
/// The names of dockit.h. The library's names are string literals, so each ends in a zero.

#include "dockit/dockit.h"
#include "dockit/format.hpp"
#include "dockit/tuning.hpp"

using namespace dockit;

namespace {

bool is_index(std::int32_t index, std::size_t size) { return index >= 0 && static_cast<std::size_t>(index) < size; }

const char* name_at(std::int32_t index, std::span<const std::string_view> known) {
    return is_index(index, known.size()) ? known[index].data() : nullptr;
}

}  // namespace

const char* dockit_version() { return DOCKIT_VERSION; }

const char* dockit_game_name(int32_t index) { return name_at(index, game_names()); }

const char* dockit_outcome_name(int32_t outcome) { return name_at(outcome, names<Outcome>); }

const char* dockit_phase_name(int32_t phase) {
    return is_index(phase, FlightPhase::count) ? FlightPhase::from_index(phase).name().data() : nullptr;
}

const char* dockit_cause_name(int32_t cause) { return name_at(cause, names<Cause>); }

const char* dockit_constant_name(int32_t index) { return name_at(index, constant_names()); }
