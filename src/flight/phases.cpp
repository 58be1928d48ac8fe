/// \file
/// The words for both pilots' phases.

#include "dockit/flight.hpp"

namespace dockit {
namespace {

constexpr std::array<std::string_view, FlightPhase::classic_count> classic_descriptions = {
    "flying by hand",
    "heading for the planet",
    "heading for the docking point",
    "turning to face the station",
    "turning away from the station",
    "rolling to centre the station",
    "pitching to centre the station",
    "running in to the slot",
    "waiting for the slot to come level",
};

ace_phase of_ace(std::size_t index) { return static_cast<ace_phase>(index - FlightPhase::classic_count); }

}  // namespace

std::string_view FlightPhase::name() const {
    return index_ < classic_count ? names<Phase>[index_] : ace_phase_name(of_ace(index_));
}

std::string_view FlightPhase::description() const {
    return index_ < classic_count ? classic_descriptions[index_] : ace_phase_description(of_ace(index_));
}

}  // namespace dockit
