#include "cockpit/readings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "text/tuning.hpp"
#include "text/words.hpp"

namespace dockit::cockpit {
namespace {

using geometry::acos_degrees;
using text::grouped;

constexpr double range_unit = 512;  // The game measures long distances in these.

/// `under` says whether the distance is under its limit.
Reading in_units(std::string name, double distance, double limit, bool under) {
    return {.name = std::move(name),
            .comparison = fmt::format("{} {} {}", grouped(distance), under ? "<" : "≥", grouped(limit)),
            .yes = under,
            .value = distance / std::max(1.0, 1.5 * limit),
            .threshold = 1 / 1.5,
            .margin = grouped(std::abs(limit - distance)) + (under ? " to spare" : " over")};
}

Reading is_under(std::string name, const Check& check, double unit = 1) {
    const int size = check.value.magnitude();
    return in_units(std::move(name), unit * size, unit * check.limit, size < check.limit);
}

Reading in_degrees(std::string name, double degrees, double limit, bool within, int decimals = 1) {
    const double full_scale = limit < 10 ? 20 : limit < 60 ? 90 : 180;
    return {.name = std::move(name),
            .comparison = fmt::format("{0:.{3}f}° {1} {2:.{3}f}°", degrees, within ? "≤" : ">", limit, decimals),
            .yes = within,
            .value = degrees / full_scale,
            .threshold = limit / full_scale,
            .margin = grouped(std::abs(std::round(limit) - std::round(degrees))) + (within ? "° to spare" : "° over")};
}

/// `cosine` is the check's value, signed so that more is better.
Reading by_cosine(std::string name, const Check& check, int cosine) {
    Reading reading = in_degrees(std::move(name), acos_degrees(1.0 * cosine / dot_unit),
                                 acos_degrees(1.0 * check.limit / dot_unit), check.holds);
    reading.footnote = fmt::format("cosine {} {} {}, in 36ths", cosine, check.holds ? "≥" : "<", check.limit);
    return reading;
}

/// The check holds when the station is out of the sights.
Reading centred(std::string name, const Check& off) {
    const auto degrees = [](int sine) { return std::abs(90 - acos_degrees(1.0 * sine / short_unit)); };
    const int sine = off.value.magnitude();
    Reading reading = in_degrees(std::move(name), degrees(sine), degrees(off.limit), !off.holds);
    const char* sign = off.holds ? "≥" : "<";
    reading.comparison = fmt::format("{:.1f}° {} {:.1f}°", degrees(sine), sign, degrees(off.limit));
    reading.footnote = fmt::format("sine {} {} {}, in 96ths", sine, sign, off.limit);
    return reading;
}

Reading way_is_clear(const Check& blocked) {
    const double degrees = acos_degrees(1.0 * blocked.value.value() / dot_unit);
    return {.name = "Way clear?",
            .comparison = blocked.holds ? fmt::format("{:.0f}° off, close", degrees) : "yes",
            .yes = !blocked.holds,
            .footnote = "avoid_station, our own rule"};
}

/// The game rounds each axis down to 512s, so just past the limit only its own figure agrees with its answer.
Reading still_far(const Check& far, double distance) {
    const double limit = range_unit * far.limit;
    const double shown = (distance >= limit) == far.holds ? distance : range_unit * far.value.magnitude();
    Reading reading = in_units("or still far?", shown, limit, !far.holds);
    reading.yes = far.holds;
    reading.footnote = fmt::format("{} {} {}, in 512s", far.value.magnitude(), far.holds ? "≥" : "<", far.limit);
    return reading;
}

std::vector<Question> decision_tree(const Decision& now, const std::optional<Station>& station, bool is_player,
                                    const Rules& rules) {
    std::vector<Question> tree;
    const auto ask = [&](Reading reading, Phase otherwise, std::string_view leaf = {}) {
        tree.push_back({{std::move(reading)}, true, otherwise, leaf});
    };
    ask(is_under("Station near?", now.far_away), Phase::to_planet);
    if (rules.avoid_station != 0) ask(way_is_clear(now.blocked), Phase::to_docking_point, "go round");
    ask(by_cosine("In the cone?", now.in_cone, now.in_cone.value.value()), Phase::to_docking_point);
    ask(by_cosine(is_player ? "Facing it," : "Facing it?", now.facing, -now.facing.value.value()),
        rules.turns_away ? Phase::turn_away : Phase::face_station);
    if (is_player) {
        const double distance = station ? length(geometry::real(station->position)) : 0;
        tree.back().readings.push_back(still_far(now.long_range, distance));
        ask(centred("Centred across?", now.off_x), Phase::centre_roll);
        ask(centred("Centred in pitch?", now.off_y), Phase::centre_pitch);
    }
    ask(by_cosine("Slot level?", now.level, now.level.value.magnitude()), Phase::wait_for_slot);

    for (bool asked = true; Question & question : tree) {
        for (Reading& reading : question.readings) {
            if (!station) reading = {reading.name, asked ? "no station" : ""};
        }
        question.asked = asked;
        asked = asked && question.yes();
    }
    return tree;
}

Reading aligned(const text::Alignment& alignment) {
    const auto& [thing, ideal, degrees, limit, holds] = alignment;
    const std::string name = text::capitals(thing.substr(0, 1)) + std::string(thing.substr(1));
    // Most games test the planet's bearing, and let every planet that is behind pass.
    if (holds && degrees >= 90) return {name + " ahead or behind", "it is behind", true};
    return in_degrees(fmt::format("{} {}", name, ideal), degrees, limit, holds, alignment.decimals());
}

Section docking_section(const Timeline& timeline) {
    const Flight& flight = timeline.now().flight;
    const std::optional<Contact> contact = timeline.last_tick().value_or(Tick{}).step.contact;
    const DockingTest test = contact ? contact->test : docking_test(flight.state(), flight.rules());
    const bool docks_at_once = flight.rules().computer == Computer::docks_at_once && timeline.dock_is_pending();
    const bool skipped = !contact && (docks_at_once || flight.result().outcome == Outcome::docked);

    Section section{"DOCKING TEST", test.passes ? "would pass now" : "would fail now", test.passes};
    if (contact) section.verdict = test.passes ? "passed" : "failed";
    if (test.waived && test.passes) section.verdict = "waived under autopilot";
    if (skipped && !test.hostile) section = {section.title, "skipped: it docks at once", true};
    for (const text::Alignment& alignment : text::alignments(test, flight.rules())) {
        section.questions.push_back({{aligned(alignment)}, !test.waived && !skipped});
    }
    section.questions.push_back({{{"Station", test.hostile ? "hostile" : "friendly", !test.hostile}}});
    return section;
}

Section zone_section(const Flight& flight) {
    const ZoneTest test = safe_zone(flight.state().planet, flight.rules());
    Section section{"SAFE ZONE TEST", test.station ? "passes, but runs 1 tick in 32" : "runs 1 tick in 32"};
    std::vector<Question>& questions = section.questions;
    if (test.planet_near) questions.push_back({{is_under("Planet's centre", *test.planet_near)}});
    if (flight.rules().zone_shape == ZoneShape::cube) {
        constexpr auto names = std::to_array({"Orbit point, aside", "Orbit point, up", "Orbit point, ahead"});
        for (std::size_t i = 0; i < names.size(); ++i) {
            questions.push_back({{is_under(names[i], test.orbit_points[0].within[i])}});
        }
        return section;
    }
    std::vector<Reading>& either = questions.emplace_back().readings;
    for (const OrbitPoint& point : test.orbit_points) {
        const char* name = either.empty() ? "Orbit point 1," : "or orbit point 2";
        either.push_back(is_under(name, point.rough_distance.value_or(Check{}), range_unit));
        // The estimate is held in one byte, so it means nothing for a point that is far off on one axis.
        if (either.back().yes != point.in_reach) either.back() = {name, "far off", point.in_reach};
    }
    return section;
}

Panel players_pilot(const Timeline& timeline) {
    const Flight& flight = timeline.now().flight;
    if (flight.pilot() == Pilot::ace) {
        const ace_status status = flight.ace().status();
        return {.pilot = {"ACE", status == ACE_STATUS_OK ? "" : ace_status_description(status), false},
                .ace_phase = flight.ace().phase()};
    }
    if (flight.rules().computer == Computer::docks_at_once) {
        return {{"DOCKING COMPUTER", "it does not fly"}, "In this version it docks at once, inside the safe zone."};
    }
    const std::optional<Tick>& tick = timeline.last_tick();
    const bool decided = tick && tick->step.decision;
    const State& state = (decided ? timeline.before() : timeline.now()).flight.state();
    const Decision decision = decided ? *tick->step.decision : decide(state, flight.rules());
    return {{.title = "DOCKING COMPUTER",
             .verdict = state.player.autopilot ? "yes ↓   no →" : "off: what it would do",
             .questions = decision_tree(decision, state.station, true, flight.rules())}};
}

Panel ships_pilot(const Moment& now, int number) {
    const std::string title = fmt::format("SHIP {}", number);
    const Ship* ship = now.ship(number);
    if (ship == nullptr) {
        const scene::ShipLog& log = now.logs[number - 1];
        return {{title, fmt::format("{} on tick {}", text::fate_words(log.fate), grouped(log.fate_tick))}};
    }
    const State& state = now.flight.state();
    const Rules& rules = now.flight.rules();
    return {.pilot = {.title = title,
                      .verdict = "what it would decide now",
                      .questions = decision_tree(decide(state, *ship, rules), state.station, false, rules)},
            .remark = "Other ships follow the player's rules but for the centring, and decide on one tick in eight."};
}

}  // namespace

bool Question::yes() const { return std::any_of(readings.begin(), readings.end(), std::mem_fn(&Reading::yes)); }

Panel panel_of(const Timeline& timeline, int ship) {
    if (ship != 0) return ships_pilot(timeline.now(), ship);
    Panel panel = players_pilot(timeline);
    const Flight& flight = timeline.now().flight;
    const Tuning tuning = Tuning::between(*find_game(flight.rules().name), flight.rules());
    if (!tuning.empty() && !panel.pilot.questions.empty()) panel.remark = "Tuned: " + text::listed(tuning) + ".";
    panel.test = flight.state().station ? docking_section(timeline) : zone_section(flight);
    return panel;
}

}  // namespace dockit::cockpit
