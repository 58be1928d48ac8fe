#include "dockit/population.hpp"

#include <algorithm>
#include <string>

#include "classic/refusal.hpp"
#include "scenario/starts.hpp"

namespace dockit {
namespace {

using geometry::Vec;

constexpr Range any_angle = {0, 180};
constexpr Range any_speed = {1, max_player_speed};
constexpr Range any_depth = {3, 6};
constexpr double clear_of_planet = 30'000;  ///< From its centre. A start that is nearer is drawn again.

/// SplitMix64. The standard library's distributions differ between platforms.
class Dice {
public:
    Dice(std::uint64_t seed, std::uint64_t index) : state_(mixed(mixed(seed + golden) + index)) {}

    double uniform(Range range) {
        return range.low + (range.high - range.low) * static_cast<double>(next() >> 11U) * 0x1p-53;
    }
    int whole(Range range) {
        return static_cast<int>(range.low) + static_cast<int>(uniform({0, range.high - range.low + 1}));
    }

    /// A unit vector square to the unit vector `axis`.
    Vec around(Vec axis) {
        for (;;) {
            const Vec across = cross(axis, in_ball());
            if (dot(across, across) > 1e-6) return (1 / length(across)) * across;
        }
    }
    /// A unit vector whose angle from the unit vector `axis` has this cosine.
    Vec off(Vec axis, double cosine) { return cosine * axis + std::sqrt(1 - cosine * cosine) * around(axis); }
    Vec direction() { return off({0, 0, 1}, uniform({-1, 1})); }

private:
    static constexpr std::uint64_t golden = 0x9E3779B97F4A7C15;

    static std::uint64_t mixed(std::uint64_t z) {
        z = (z ^ (z >> 30U)) * 0xBF58476D1CE4E5B9;
        z = (z ^ (z >> 27U)) * 0x94D049BB133111EB;
        return z ^ (z >> 31U);
    }
    std::uint64_t next() { return mixed(state_ += golden); }

    Vec in_ball() {
        for (;;) {
            const Vec point = {uniform({-1, 1}), uniform({-1, 1}), uniform({-1, 1})};
            if (dot(point, point) <= 1) return point;
        }
    }

    std::uint64_t state_;
};

Origin arrival_origin(double depth) { return origin_of(arrival_state(static_cast<int>(depth))); }

/// The distances of a population that has not been narrowed.
Range all_distances(Population population) {
    switch (population) {
        case Population::near:
            return {2'000, 45'000};
        case Population::close:
            return {400, 2'000};
        case Population::far:
            return {4 * planet_radius, 6 * planet_radius};
        default:
            return {arrival_origin(any_depth.low).distance, arrival_origin(any_depth.high).distance};
    }
}

/// Directions are even over the sphere when their cosines are even.
Range cosines(const Plan& plan) {
    return plan.angle ? Range{geometry::cos_degrees(plan.angle->high), geometry::cos_degrees(plan.angle->low)}
                      : Range{-1, 1};
}

struct Approach {
    double distance, cosine;
};

/// A distance from the station and the cosine of an angle off the slot's axis, unless they are too near the planet.
std::optional<Approach> try_approach(Dice& dice, const Plan& plan) {
    const auto [d, cosine] = Approach{dice.uniform(distances(plan)), dice.uniform(cosines(plan))};
    const double to_planet_squared = d * d + orbit_radius * (orbit_radius - 2 * d * cosine);
    if (to_planet_squared < clear_of_planet * clear_of_planet) return std::nullopt;
    return Approach{d, cosine};
}

Body random_planet(Dice& dice, Vec position) {
    const Vec nose = dice.direction();
    return planet_at(position, nose, dice.around(nose));
}

void place_by_station(State& state, Dice& dice, const Plan& plan) {
    std::optional<Approach> approach;
    while (!approach) approach = try_approach(dice, plan);
    const Vec out = dice.direction();
    const Vec station = -approach->distance * out;
    const Vec slot = dice.off(out, approach->cosine);
    state.station = station_at(station, slot, dice.around(slot));
    state.planet = random_planet(dice, station + orbit_radius * slot);
}

void place_far(State& state, Dice& dice, const Plan& plan) {
    const double distance = dice.uniform(distances(plan));
    state.planet = random_planet(dice, distance * dice.off({0, 0, 1}, dice.uniform(cosines(plan))));
}

void validate_range(const std::string& field, const std::optional<Range>& range, Range whole, const Plan& plan) {
    if (!range) return;
    const std::string where = " in the population " + std::string(name(plan.population));
    require_within(field, range->low, whole.low, whole.high, where);
    require_within(field, range->high, range->low, whole.high, where);
}

void require(bool condition, const char* otherwise) {
    if (!condition) refuse("", otherwise);
}

bool whole_numbers(const std::optional<Range>& range) {
    return !range || (range->low == std::floor(range->low) && range->high == std::floor(range->high));
}

}  // namespace

Origin origin_of(const State& state) {
    using geometry::real;
    const Vec to_body = real(state.station ? state.station->position : state.planet.position);
    const Vec inward = state.station ? -real(state.station->nose) : Vec{0, 0, 1};
    return {length(to_body), degrees_between(to_body, inward), state.player.speed};
}

Rules Plan::rules() const { return Scenario{.game = game, .approach_cone = approach_cone, .tuning = tuning}.rules(); }

void validate(const Plan& plan) {
    validate_limits(plan.max_ticks, plan.approach_cone, plan.tuning);

    const bool arrival = plan.population == Population::arrival;
    require(arrival || !plan.depth, "only the population arrival has a depth");
    require(!arrival || !(plan.distance || plan.angle || plan.speed),
            "hyperspace fixes arrival's distance, angle and speed: narrow it by depth");
    require(starts_by_station(plan) || !coasts_to_zone(plan) || !(plan.angle || plan.speed),
            "this game's computer cannot fly to the safe zone, so every start heads for the planet at top speed: it "
            "has no range of angle or speed");
    validate_range("distance", plan.distance, all_distances(plan.population), plan);
    validate_range("angle", plan.angle, any_angle, plan);
    validate_range("speed", plan.speed, any_speed, plan);
    validate_range("depth", plan.depth, any_depth, plan);
    require(whole_numbers(plan.speed) && whole_numbers(plan.depth), "speeds and depths are whole numbers");

    if (!starts_by_station(plan)) return;
    constexpr int tries = 1000;  // Any rarer than this, and drawing starts would take longer than flying them.
    Dice dice(0, 0);
    for (int i = 0; i < tries; ++i) {
        if (try_approach(dice, plan)) return;
    }
    require(false, "those distances and angles are within 30000 of the planet's centre, where no flight starts");
}

Range distances(const Plan& plan) {
    if (plan.depth) return {arrival_origin(plan.depth->low).distance, arrival_origin(plan.depth->high).distance};
    return plan.distance.value_or(all_distances(plan.population));
}

Range angles(const Plan& plan) { return plan.angle.value_or(any_angle); }

bool starts_by_station(const Plan& plan) {
    return plan.population == Population::near || plan.population == Population::close;
}

bool coasts_to_zone(const Plan& plan) { return docks_by_key(*plan.game, plan.pilot, starts_by_station(plan)); }

Scenario draw(const Plan& plan, std::uint64_t index) {
    Scenario scenario = {.name = std::string(name(plan.population)) + "-" + std::to_string(index),
                         .game = plan.game,
                         .max_ticks = plan.max_ticks,
                         .pilot = plan.pilot,
                         .approach_cone = plan.approach_cone,
                         .tuning = plan.tuning};
    State& start = scenario.start;
    Dice dice(plan.seed, index);
    if (plan.population == Population::arrival) {
        start = arrival_state(dice.whole(plan.depth.value_or(any_depth)));
    } else {
        (starts_by_station(plan) ? place_by_station : place_far)(start, dice, plan);
        start.player.speed = dice.whole(plan.speed.value_or(any_speed));
    }
    start.counter = dice.whole({0, 255});
    if (!start.station && coasts_to_zone(plan)) head_for_planet(start);
    engage(scenario);
    return scenario;
}

}  // namespace dockit
