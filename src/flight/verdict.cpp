#include "flight/verdict.hpp"

#include "classic/geometry.hpp"

namespace dockit {
namespace {

Cause cause_of(const Contact& contact) {
    if (contact.scraped) return Cause::scraped_to_death;
    if (contact.test.hostile) return Cause::hostile_station;
    if (contact.test.slot_faced.holds) return contact.test.slot_level.holds ? Cause::bearing : Cause::slot_not_level;

    const double off_axis =
        geometry::degrees_between(-geometry::real(contact.station.position), geometry::real(contact.station.nose));
    if (off_axis > 135) return Cause::back_of_station;
    return off_axis >= 45 ? Cause::side_of_station : Cause::slot_not_faced;
}

Cause cause_of(const Step& ending, const Rules& rules) {
    if (ending.outcome == Outcome::docked) return Cause::none;
    if (ending.outcome == Outcome::hit_planet) return Cause::planet;
    // The reports stop at the body that ended the flight.
    const bool station_was_last = ending.contact && (ending.ships.empty() || rules.station_moves_last);
    return station_was_last ? cause_of(*ending.contact) : Cause::rammed_ship;
}

}  // namespace

bool is_in_hull(const Station& station) {
    using namespace geometry;
    const Vec ship = -real(station.position);
    if (dot(ship, ship) > station_radius * station_radius) return false;
    const auto along = [&](const Vector& axis) { return dot(ship, unit(real(axis))); };
    const double out = along(station.nose);
    const double lengthwise = std::abs(along(station.roof));
    const double crosswise = std::abs(along(station.side));
    const bool in_slot = lengthwise <= slot_half_length && crosswise <= slot_half_width;
    const bool in_corridor = lengthwise * lengthwise + crosswise * crosswise <= corridor_radius * corridor_radius;
    if (out > 0 && (in_slot || in_corridor)) return false;
    // The hull is a cube with its corners cut off.
    return std::max({std::abs(out), lengthwise, crosswise}) < station_half_width &&
           std::abs(out) + lengthwise + crosswise < 2 * station_half_width;
}

void close(Result& result, const Step& ending, bool strayed, const Rules& rules) {
    result.outcome = ending.outcome;
    result.cause = cause_of(ending, rules);
    result.through_slot = ending.outcome == Outcome::docked && ending.contact && result.scrapes == 0 && !strayed;
}

void time_out(Result& result) {
    result.outcome = Outcome::timeout;
    result.cause = Cause::stall;
    result.through_slot = false;
}

}  // namespace dockit
