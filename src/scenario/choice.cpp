#include "dockit/choice.hpp"

#include <cmath>

#include "classic/refusal.hpp"

namespace dockit {
namespace {

using Given = std::initializer_list<std::pair<std::string_view, bool>>;

template <class Value>
std::pair<std::string_view, bool> given(std::string_view field, const std::optional<Value>& value) {
    return {field, value.has_value()};
}

void refuse_any(Given fields, std::string_view cause) {
    for (const auto& [field, is_given] : fields) {
        if (is_given) refuse(field, cause);
    }
}

void refuse_place_fields(const Choice& choice, std::string_view cause) {
    refuse_any(
        {given("around", choice.around), given("slot_roll", choice.slot_roll), given("altitude", choice.altitude),
         given("heading", choice.heading), given("planet_nose", choice.planet_nose)},
        cause);
}

void refuse_population_fields(const Choice& choice, std::string_view cause) {
    refuse_any({given("population", choice.population), given("seed", choice.seed), given("flight", choice.flight),
                given("depth", choice.depth)},
               cause);
}

double single(std::string_view field, const std::optional<Range>& range, double otherwise) {
    if (range && std::islessgreater(range->low, range->high)) refuse(field, "a range needs `population`");
    return range ? range->low : otherwise;
}

}  // namespace

void Choice::refuse_other_starts() const {
    constexpr std::string_view cause = "give a scenario, a place or a population, but only one";
    refuse_population_fields(*this, cause);
    refuse_place_fields(*this, cause);
    refuse_any({given("distance", distance), given("off_axis", off_axis), given("speed", speed)}, cause);
}

Place Choice::place() const {
    refuse_population_fields(*this, "this needs `population`");
    if (altitude) {
        refuse_any({given("distance", distance), given("off_axis", off_axis), given("around", around),
                    given("slot_roll", slot_roll)},
                   "this places the ship by the station, but with `altitude` there is none");
    } else {
        refuse_any({given("planet_nose", planet_nose)}, "this needs `altitude`");
    }
    const Place usual;
    const double real_speed = single("speed", speed, usual.speed);
    require_within("speed", real_speed, 1, max_player_speed);
    if (real_speed != static_cast<int>(real_speed)) refuse("speed", real_speed, " is not a whole number");
    return {.distance = single("distance", distance, usual.distance),
            .off_axis = single("off_axis", off_axis, usual.off_axis),
            .around = around.value_or(usual.around),
            .slot_roll = slot_roll.value_or(usual.slot_roll),
            .altitude = altitude,
            .heading = heading.value_or(usual.heading),
            .speed = static_cast<int>(real_speed),
            .planet_nose = planet_nose.value_or(usual.planet_nose)};
}

Plan Choice::plan(const Overrides& overrides) const {
    refuse_place_fields(*this, "this is for a place, not a population");
    Plan plan{.distance = distance, .angle = off_axis, .speed = speed, .depth = depth};
    if (population) plan.population = *population;
    if (seed) plan.seed = *seed;
    overrides.apply(plan);
    validate(plan);
    return plan;
}

Scenario Choice::scenario(const Overrides& overrides) const {
    if (built_in || *this == Choice()) {
        refuse_other_starts();
        return built_in_scenario(built_in ? *built_in : built_in_names().front(), overrides);
    }
    return population ? draw(plan(overrides), flight.value_or(0)) : scenario_at(place(), overrides);
}

Scenario built_in_scenario(std::string_view name, const Overrides& overrides) {
    const std::string_view chosen = built_in_names()[choose(name, built_in_names(), "scenario")];
    Scenario scenario = built_in(chosen, overrides.game, overrides.pilot.value_or(Pilot::classic)).value();
    overrides.apply(scenario);
    validate(scenario);
    return scenario;
}

Scenario scenario_at(const Place& place, const Overrides& overrides) {
    Scenario scenario;
    overrides.apply(scenario);
    start_at(scenario, place);
    validate(scenario);
    return scenario;
}

std::span<const std::string_view> built_in_names() {
    static const auto list = names_of(built_ins());
    return list;
}

double choose_heading(std::string_view text) {
    constexpr std::array<std::string_view, 6> words{"station", "planet", "ship", "toward", "across", "away"};
    constexpr std::array<double, words.size()> degrees{0, 0, 0, 0, 90, 180};
    return degrees[choose(text, words, "heading")];
}

}  // namespace dockit
