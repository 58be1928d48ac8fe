#include "cockpit/coach.hpp"

#include <fmt/format.h>

#include <cmath>

#include "cockpit/ending.hpp"

namespace dockit::cockpit {
namespace {

using geometry::degrees_between;
using geometry::real;

constexpr int opening_ticks = 130;  // About ten seconds.
constexpr int reading_ticks = 80;   // Time to read a short sentence.
constexpr double in_sights_degrees = 10;
constexpr double in_front_degrees = 26;   // Further than this from the slot's axis, the docking test fails.
constexpr double final_approach = 1'500;  // Units from the station.

Note opening(const Session& session) {
    constexpr std::string_view goal = "into the slot of a spinning space station";
    if (session.pilot() == Pilot::manual)
        return {fmt::format("This is Elite (1984). Fly your ship {}.", goal), {Action::help}};
    return {
        fmt::format("This is Elite (1984). {} is flying your ship {}.",
                    session.pilot() == Pilot::ace ? "ace, our own autopilot," : "The game's docking computer", goal),
        {Action::tour_next, Action::cancel}};
}

/// What a player who was flying by hand could do differently.
std::string_view lesson(Cause cause) {
    switch (cause) {
        case Cause::none:
            return "You docked by hand. See how ace does it, or try to beat your time.";
        case Cause::back_of_station:
        case Cause::side_of_station:
            return "The slot is on the side that faces the planet. Fly past the station, turn, and come in from there.";
        case Cause::slot_not_faced:
        case Cause::bearing:
            return "Come in straight: get in front of the slot while you are still far out, then point at it.";
        case Cause::slot_not_level:
            return "Roll with the station, so that the slot stays level. Under speed 5, a miss only scrapes.";
        case Cause::scraped_to_death:
            return "Every tick of scraping costs energy. Face the slot and roll it level, or turn away and try again.";
        case Cause::rammed_ship:
            return "Watch the scanner, and let the ships ahead of you dock first.";
        case Cause::planet:
            return "Watch ALT, your height. When the S lights, turn toward the dot on the compass: that is the "
                   "station.";
        default:
            return "Time ran out. Steer toward the dot on the compass, and speed up.";
    }
}

Note next_step(const Session& session) {
    const Cause cause = session.flight().result().cause;
    if (cause == Cause::hostile_station) {
        return {"No pilot can dock at a hostile station. Try another scenario, or take the tour.", {Action::tour_next}};
    }
    const bool docked_by_key = cause == Cause::none && !session.timeline().last_tick().value_or(Tick{}).step.contact;
    if (session.pilot() == Pilot::manual && !docked_by_key) {
        return {std::string(lesson(cause)),
                {Action::retry, cause == Cause::none ? Action::ace : Action::rewind, Action::save}};
    }
    if (cause == Cause::none) {
        return {"The ship is inside the station. Now try docking by hand, or take the tour.",
                {Action::cancel, Action::tour_next, Action::save}};
    }
    if (session.pilot() == Pilot::ace) {
        return {"ace did not reach the station's slot. See whether you can.",
                {Action::cancel, Action::retry, Action::save}};
    }
    const bool in_the_way = (cause == Cause::back_of_station || cause == Cause::side_of_station) &&
                            session.flight().rules().avoid_station == 0;
    return {fmt::format("The {}computer {}. See whether ace, our own autopilot, does better, or try it by hand.",
                        session.tuned() ? "tuned " : "",
                        in_the_way ? "never checks whether the station is in the way" : "did not get in"),
            {Action::ace, Action::cancel, Action::save}};
}

/// Such as "The station is above you, to the left. Roll until it is straight above, then climb."
std::string way_to(std::string_view thing, Vec position) {
    const bool above = position.y >= 0;
    const std::string_view side = position.x < 0 ? "left" : "right";
    const std::string_view height = above ? "above" : "below";
    const std::string_view pitch = above ? "climb" : "dive";
    if (position.z < 0) {
        return fmt::format("The {} is behind you. Slow down, and {} until the compass dot turns yellow.", thing, pitch);
    }
    if (std::abs(position.x) < std::abs(position.y) / 2) {
        return fmt::format("The {} is {} you: {} until it is in the sights.", thing, height, pitch);
    }
    return fmt::format("The {} is to your {}. Roll until it is straight {} you, then {}.", thing, side, height, pitch);
}

bool in_sights(const Body& body) { return degrees_between(real(body.position), {0, 0, 1}) < in_sights_degrees; }

Note toward_planet(const Session& session) {
    const Body& planet = session.flight().state().planet;
    if (!in_sights(planet)) return {way_to("planet", real(planet.position))};
    Note note{"Fly toward the planet until the S lights: the station appears then.", {Action::more_warp}};
    if (refusal(session, Key::jump).empty()) note.offers.push_back(Action::jump);
    return note;
}

Note toward_station(const Session& session, const Station& station) {
    const Flight& flight = session.flight();
    const Vec position = real(station.position);
    const DockingTest test = docking_test(flight.state(), flight.rules());
    if (flight.result().scrapes > 0 && length(position) < 2 * station_radius && position.z > 0) {
        return {fmt::format("You scraped the station. {}",
                            lesson(test.slot_faced.holds ? Cause::slot_not_level : Cause::slot_not_faced)),
                {Action::rewind, Action::retry}};
    }
    if (position.z < 0) return {way_to("station", position), {Action::retry}};
    if (!session.chose_to_fly()) return {"The S is lit, and the docking computer is off.", {Action::dock}};
    if (degrees_between(-position, real(station.nose)) > in_front_degrees && length(position) < 4 * final_approach) {
        return {"You are not in front of the slot, which faces the planet. Fly to that side, then turn to the station.",
                {Action::retry}};
    }
    if (!in_sights(station)) return {way_to("station", position)};
    if (length(position) > final_approach) return {"Keep the station in the sights. Its slot faces the planet."};
    return {"Roll with the station, to keep the slot level. Under speed 5, a miss only scrapes."};
}

Note under_a_pilot(const Session& session) {
    const Moment& now = session.timeline().now();
    const State& state = now.flight.state();
    if (session.crawls()) {
        return {
            "The computer is crawling because of a bug in the game, the lost bit, which bends its aim. This can "
            "last many minutes: warp time, or let ace fly.",
            {Action::more_warp, Action::ace}};
    }
    if (session.timeline().dock_is_pending()) {
        return {"This version's computer works only in the safe zone. It will be switched on when the S lights.",
                {Action::more_warp}};
    }
    if (!state.station) return {"The station appears near the planet, and the S lights then.", {Action::more_warp}};
    if (now.station_came && now.position < *now.station_came + reading_ticks) {
        return {"The S is lit: the ship is in the safe zone, and the station has appeared."};
    }
    return {};
}

}  // namespace

Note advice(const Session& session, bool first_flight) {
    const Flight& flight = session.flight();
    if (flight.over()) return ending_is_told(session) ? next_step(session) : Note{};
    const bool by_hand = session.pilot() == Pilot::manual;
    const int position = session.timeline().now().position;
    const bool eventless = session.timeline().moves_end() == 0 && flight.result().scrapes == 0;
    if (first_flight && eventless && position < (by_hand ? reading_ticks : opening_ticks)) {
        return opening(session);
    }
    if (session.paused()) return {"Paused. A flying key takes over from here."};
    if (!by_hand) return under_a_pilot(session);
    const std::optional<Station>& station = flight.state().station;
    return station ? toward_station(session, *station) : toward_planet(session);
}

std::string_view refusal(const Session& session, Key key) {
    const Flight& flight = session.flight();
    if ((key != Key::dock && key != Key::jump) || flight.over()) return {};
    const State& state = flight.state();
    State after = state;
    const Step tried = step(after, {key}, flight.rules());
    if (tried.outcome != Outcome::flying || (key == Key::jump ? tried.jumped : after.player.autopilot)) return {};

    if (key == Key::dock && session.timeline().dock_is_pending() && !state.station) {
        return "Not yet: this version's computer works only in the safe zone. It will be switched on for you there.";
    }
    if (key == Key::dock && !state.station) {
        return "This version's computer works only in the safe zone. Wait until the S lights.";
    }
    if (state.station && state.station->hostile) return "The station is hostile, so the game refuses that.";
    if (key == Key::dock) return {};
    if (flight.rules().jump == Jump::leap && state.station) return "No jump: the game allows none in the safe zone.";
    if (flight.rules().jump == Jump::leap && !state.ships.empty()) return "No jump: another ship is near.";
    return "No jump: the planet is too close ahead.";
}

}  // namespace dockit::cockpit
