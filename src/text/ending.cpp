#include <fmt/format.h>

#include "classic/geometry.hpp"
#include "dockit/story.hpp"
#include "text/lost_bit.hpp"
#include "text/words.hpp"

namespace dockit {
namespace {

using namespace text;

/// The first condition of the docking test that failed.
std::string fault(const DockingTest& test, const Rules& rules) {
    for (const Alignment& alignment : alignments(test, rules)) {
        if (!alignment.holds && !test.hostile) return in_words(alignment);
    }
    return "the station hostile";
}

std::string doing(const Tick& tick) {
    return tick.phase == Phase::manual ? "" : fmt::format(", while {}", activity_words(activity_of(tick)));
}

/// Where a ship that passed the docking test missed the slot, if it did. That test never asks where the ship is.
std::optional<std::string> miss(const Flight& flight, const Contact& contact) {
    using namespace geometry;
    const Station& station = flight.hull_entered() ? *flight.hull_entered() : contact.station;
    const Vec ship = -real(station.position);
    const Vec slot = unit(real(station.nose));
    const double off_axis = length(cross(ship, slot));
    if (!flight.hull_entered() && dot(ship, slot) > 0 && off_axis <= slot_half_length) return std::nullopt;
    return fmt::format("{}, {:.0f} from the slot's axis{},",
                       flight.hull_entered() ? "passed through the hull" : "met the station", off_axis,
                       dot(ship, slot) > 0 ? "" : " and behind the slot");
}

std::string docking(const Flight& flight, const Tick& last) {
    if (!last.step.contact) {
        return flight.rules().computer == Computer::docks_at_once
                   ? "in this game the docking computer docks at once, from anywhere in the safe zone"
                   : "in this game a jump under autopilot docks at once";
    }
    const Contact& contact = *last.step.contact;
    const int scrapes = flight.result().scrapes;
    const std::string after = scrapes == 0 ? "" : ", after " + counted(scrapes, "scrape");
    if (contact.test.waived) {
        return fmt::format("touched the station at speed {}{}; in this game any contact under autopilot docks",
                           contact.speed, after);
    }
    const auto missed = miss(flight, contact);
    return fmt::format("{} at speed {}, {:.0f}° from level{}{}",
                       missed.value_or(flight.strayed() ? "reached the slot from off its axis" : "entered the slot"),
                       contact.speed, alignments(contact.test, flight.rules())[1].degrees, after,
                       missed ? "; the game allows that, since it never tests where the ship is" : "");
}

std::string collision(const Flight& flight, const Tick& last, const Contact& contact) {
    switch (flight.result().cause) {
        case Cause::back_of_station:
            return fmt::format(
                "hit the back of the station at speed {}{}{}", contact.speed, doing(last),
                activity_of(last) == FlightPhase(Phase::to_docking_point).index() ? " on its far side" : "");
        case Cause::side_of_station:
            return fmt::format("hit the side of the station at speed {}{}", contact.speed, doing(last));
        case Cause::hostile_station:
            return fmt::format("hit the station at speed {}; it is hostile, and lets nobody in", contact.speed);
        case Cause::scraped_to_death:
            return fmt::format("ran out of energy after {}, the last with {}",
                               counted(flight.result().scrapes, "scrape"), fault(contact.test, flight.rules()));
        default:
            return fmt::format("hit the station at speed {}, with {}", contact.speed,
                               fault(contact.test, flight.rules()));
    }
}

std::string still_flying(const Flight& flight, const Tick& last) {
    const State& state = flight.state();
    std::string why;
    if (last.pilot == Pilot::ace && flight.ace().status() != ACE_STATUS_OK) {
        why = fmt::format(", because {}", ace_status_description(flight.ace().status()));
    } else if (last.step.decision && crawls_by_lost_bit(state, flight.rules())) {
        why = fmt::format("; it crawls because {}", lost_bit_words);
    }
    return fmt::format("still {} at speed {}{}{}", in_words(whereabouts(state)), state.player.speed, doing(last), why);
}

}  // namespace

std::string ending(const Flight& flight, const Tick& last) {
    const Result& result = flight.result();
    if (result.outcome == Outcome::docked) return docking(flight, last);
    if (result.outcome == Outcome::hit_planet) {
        if (const auto wrapped = flight.planet_wrapped_on(); wrapped && result.ticks - *wrapped <= ticks_between_tests)
            return fmt::format("{}, which put the ship inside it", planet_wrap_words);
        return fmt::format("flew into the planet at speed {}{}", result.last.player.speed, doing(last));
    }
    if (result.cause == Cause::rammed_ship) {
        return fmt::format("collided with another ship, with too little energy to survive it{}", doing(last));
    }
    if (result.outcome == Outcome::crashed && last.step.contact) return collision(flight, last, *last.step.contact);
    return still_flying(flight, last);
}

}  // namespace dockit
