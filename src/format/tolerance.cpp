#include "format/tolerance.hpp"

#include <fmt/format.h>

#include "classic/geometry.hpp"
#include "format/differences.hpp"
#include "format/read.hpp"

namespace dockit::format {
namespace {

/// The game turns by shearing, which in a hard roll moves a body up to 2% of its distance from where a true turn would.
constexpr double position_share = 0.03;
constexpr double position_units = 4;  ///< For rounding, and the game's drift of 1 unit a tick toward y = 0.

bool gives(const Value& state, std::string_view body, std::string_view field) {
    return state.given() && state[body].given() && state[body][field].given();
}

// The decision

/// Whether a measurement could fall on either side of its limit: the game's own is rounded down several times, and may
/// be bent by the lost bit, where a remake's is the `true_value`.
bool sits_on_limit(const Check& check, int games_value, double true_value) {
    return std::min(games_value - 1.0, true_value - 0.5) < check.limit &&
           check.limit <= std::max(games_value + 1.0, true_value + 0.5);
}

/// Whether the computer reaches `phase` if some of the checks that sit on their limits go the other way.
bool is_excused(Phase phase, const Decision& decision, const State& state, const Rules& rules) {
    if (!state.station) return false;
    const geometry::Vec station = geometry::real(state.station->position);
    const geometry::Vec toward = unit(station);
    std::vector<Check Decision::*> unsure;
    const auto consider = [&](Check Decision::*check, int games_value, double true_value) {
        if (sits_on_limit(decision.*check, games_value, true_value)) unsure.push_back(check);
    };
    consider(&Decision::in_cone, decision.in_cone.value.value(),
             -dot_unit * dot(toward, unit(geometry::real(state.station->nose))));
    consider(&Decision::facing, -decision.facing.value.value(), dot_unit * toward.z);
    consider(&Decision::long_range, decision.long_range.value.magnitude(), length(station) / 512);
    consider(&Decision::off_x, decision.off_x.value.magnitude(), short_unit * std::abs(toward.x));
    consider(&Decision::off_y, decision.off_y.value.magnitude(), short_unit * std::abs(toward.y));
    consider(&Decision::level, decision.level.value.magnitude(),
             dot_unit * std::abs(unit(geometry::real(state.station->roof)).x));

    for (unsigned flipped = 1; flipped < 1U << unsure.size(); ++flipped) {
        Decision other = decision;
        for (std::size_t i = 0; i < unsure.size(); ++i) (other.*unsure[i]).holds ^= (flipped >> i & 1U) != 0;
        if (phase_of(other, rules) == phase) return true;
    }
    return false;
}

/// Remakes have controls of their own, so only these are faults: the computer pushes the stick away from a target that
/// is well off the nose, or it flies faster than its cap.
void check_controls(const GameTick& game, const Decision& decision, const Player& expected, const Player& found,
                    std::vector<Difference>& wrong) {
    const int well_off = game.rules.dead_zone + 5;
    const auto check_stick = [&](const char* field, int Player::*stick, bool is_clear) {
        const int wanted = expected.*stick - stick_centre;
        const int held = found.*stick - stick_centre;
        const int pushed = found.*stick - game.before.player.*stick;
        if (is_clear && wanted * held < 0 && wanted * pushed < 0)
            wrong.push_back({field, fmt::format("{}, toward the target", expected.*stick),
                             fmt::format("{}, away from it", found.*stick)});
    };
    const bool pitches = decision.phase <= Phase::turn_away && decision.above.magnitude() >= well_off;
    check_stick("player.pitch", &Player::pitch, pitches);
    check_stick("player.roll", &Player::roll, pitches && decision.beside.magnitude() >= well_off);

    const int fastest = std::max(expected.speed, game.rules.speed_cap + game.rules.speed_step);
    if (found.speed > fastest)
        wrong.push_back({"player.speed", fmt::format("at most {}", fastest), std::to_string(found.speed)});
}

// The zone and the outcome

Vector moved(const Vector& position, double scale, double forward, int most) {
    const auto part = [&](Signed value, double more) {
        return std::clamp<double>(scale * value.value() + more, -most, most);
    };
    return geometry::rounded({part(position.x, 0), part(position.y, 0), part(position.z, forward)});
}

/// Whether `wanted(report, state)` holds for the tick from some state that is as near to the remake's as rounding is.
template <class Wanted>
bool holds_nearby(const GameTick& game, const TraceLine& line, Wanted wanted) {
    // A decision that went the other way can make a tick's flight anything from a crawl to full speed, and
    // its turn anything up to a hard roll.
    constexpr double hard_roll = 0.13;
    const double spread = game.report.decision ? hard_roll : position_share;
    const double flight = game.report.decision ? game.before.player.speed + 1 : 1;
    // With no counter, the tests that come once in 32 ticks may come on any tick.
    const bool has_counter = line.state.given() && line.state["counter"].given();
    const int counter = game.before.counter;
    for (const int shifted : has_counter ? std::vector{counter} : std::vector{0, 1, 10}) {
        for (const double scale : {1 - spread, 1.0, 1 + spread}) {
            for (const double forward : {-flight, 0.0, flight}) {
                State state = game.before;
                state.counter = shifted;
                state.planet.position = moved(state.planet.position, scale, forward, max_planet_magnitude);
                if (state.station)
                    state.station->position = moved(state.station->position, scale, forward, removal_distance - 1);
                const Step report = step(state, line.keys, game.rules);
                if (wanted(report, state)) return true;
            }
        }
    }
    return false;
}

bool is_marginal(const DockingTest& test) {
    const auto near = [](const Check& check) {
        return std::abs(check.value.magnitude() - check.limit) <= position_share * check.limit;
    };
    return !test.hostile && (near(test.slot_faced) || near(test.slot_level) || near(test.bearing));
}

bool is_excused(Outcome outcome, const GameTick& game, const TraceLine& line) {
    return holds_nearby(game, line, [&](const Step& report, const State& /*state*/) {
        return report.outcome == outcome ||
               (report.contact && outcome != Outcome::hit_planet && is_marginal(report.contact->test));
    });
}

// Motion

bool is_control(std::string_view field) {
    return field == "player.speed" || field == "player.roll" || field == "player.pitch";
}

/// A turn swings a far body a long way, so its place is only roughly comparable. But a turn hardly changes its
/// distance, which therefore shows whether the ship flew as far as it should.
void check_position(const std::string& field, const Body& expected, const Body& found, const GameTick& game,
                    std::vector<Difference>& wrong) {
    const geometry::Vec right = geometry::real(expected.position);
    const geometry::Vec given = geometry::real(found.position);
    const int rates = game.report.rates.roll.magnitude() + game.report.rates.pitch.magnitude();
    const double turn = rates * radians_per_rate;
    const double most_off = position_units + position_share * length(right);
    const double most_nearer = position_units + rates + turn * turn * length(right);
    if (distance(right, given) > most_off) {
        wrong.push_back({field, fmt::format("within {:.0f} of [{}, {}, {}]", most_off, right.x, right.y, right.z),
                         fmt::format("[{}, {}, {}]", given.x, given.y, given.z)});
    } else if (std::abs(length(right) - length(given)) > most_nearer) {
        wrong.push_back({field, fmt::format("a distance within {:.0f} of {:.0f}", most_nearer, length(right)),
                         fmt::format("{:.0f}", length(given))});
    }
}

/// Notes each field's error, and gives the positions that are too far out.
std::vector<Difference> measure(const Changes& changes, const State& expected, const State& found, const GameTick& game,
                                const TraceLine& line, Leeway& leeway) {
    int controls_given = 0;
    bool controls_agree = true;
    for (const auto& [field, error] : changes) {
        controls_given += is_control(field) ? 1 : 0;
        controls_agree = controls_agree && (!is_control(field) || error <= 1);
    }
    if (!controls_agree) ++leeway.other_controls;
    const bool knows_motion = controls_agree && (controls_given == 3 || (!game.report.decision && line.has_keys));

    std::vector<Difference> wrong;
    for (const auto& [field, error] : changes) {
        if (!controls_agree && !field.starts_with("player.")) continue;
        FieldError& worst = leeway.errors[field];
        if (error > worst.size) worst = {error, line.tick.whole()};

        if (!knows_motion) continue;
        if (field == "planet.position") check_position(field, expected.planet, found.planet, game, wrong);
        if (field == "station.position")
            check_position(field, expected.station.value(), found.station.value(), game, wrong);
    }
    return wrong;
}

}  // namespace

std::vector<Difference> check_tolerantly(const GameTick& game, const TraceLine& line, State& state, Leeway& leeway) {
    std::vector<Difference> wrong;
    bool excused = false;
    const auto judge = [&](bool is_excused, Difference difference) {
        is_excused ? void(excused = true) : wrong.push_back(std::move(difference));
    };

    if (line.phase.given() && !line.is_aces()) {
        ++leeway.decisions;
        const std::optional<Decision>& decision = game.report.decision;
        const Phase expected = decision ? decision->phase : Phase::manual;
        const auto found = line.phase.choice<Phase>("phase");
        if (found != expected) {
            judge(decision && is_excused(found, *decision, game.before, game.rules),
                  {"phase", std::string(name(expected)), std::string(name(found))});
        }
    }
    if (line.outcome != game.report.outcome)
        judge(is_excused(line.outcome, game, line), difference_in_outcome(game.report.outcome, line.outcome));

    if (line.outcome == Outcome::flying) {
        const State expected = state;
        const Changes changes = overlay(line.state, state);
        if (!line.phase.given() && !gives(line.state, "station", "position") &&
            !gives(line.state, "planet", "position"))
            line.state.fail(
                "there is nothing to check: a line needs a `phase`, or the `position` of the `station` or the "
                "`planet`");
        line.state.blaming([&] { validate(state, game.rules); });

        const bool has_station = state.station.has_value();
        if (has_station != expected.station.has_value()) {
            const bool can_place_station = game.before.station || gives(line.state, "planet", "nose");
            judge(!can_place_station || holds_nearby(game, line,
                                                     [&](const Step&, const State& after) {
                                                         return after.station.has_value() == has_station;
                                                     }),
                  {"station", has_station ? "null" : "a station", has_station ? "a station" : "null"});
        } else if (game.report.outcome == Outcome::flying) {
            const std::vector<Difference> far_out = measure(changes, expected, state, game, line, leeway);
            wrong.insert(wrong.end(), far_out.begin(), far_out.end());
            const bool agrees_on_phase = game.report.decision && line.phase.given() && !excused && wrong.empty();
            if (agrees_on_phase) check_controls(game, *game.report.decision, expected.player, state.player, wrong);
        }
    }
    if (excused) ++leeway.excused;
    return wrong;
}

}  // namespace dockit::format
