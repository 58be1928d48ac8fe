#include "cockpit/readings.hpp"

#include <fmt/core.h>

#include <cmath>

#include "text/words.hpp"

namespace dockit::cockpit {
namespace {

/// "Yes" is a magnitude under the limit.
Reading under(std::string_view question, const Check& check, double full_scale) {
    const int size = check.value.magnitude();
    const bool yes = size < check.limit;
    return {.question = std::string(question),
            .comparison = fmt::format("{} {} {}", text::grouped(size), yes ? "<" : "≥", text::grouped(check.limit)),
            .yes = yes,
            .value = size / full_scale,
            .threshold = check.limit / full_scale};
}

/// "Yes" is the check's holding: `value`, signed so that more is better, reaches the limit.
Reading reaches(std::string_view question, const Check& check, int value, double full_scale) {
    return {.question = std::string(question),
            .comparison = fmt::format("{} {} {}", text::grouped(value), check.holds ? "≥" : "<", check.limit),
            .yes = check.holds,
            .value = value / full_scale,
            .threshold = check.limit / full_scale};
}

std::string margin_words(double spare, bool yes, std::string_view units = {}) {
    return fmt::format("{}{} {}", text::grouped(std::abs(spare)), units, yes ? "to spare" : "over");
}

Reading within_angle(const text::Alignment& alignment) {
    constexpr double full_scale_degrees = 90;
    const auto& [thing, ideal, degrees, limit, holds] = alignment;
    const std::string question = text::capitals(thing.substr(0, 1)) + fmt::format("{} {}", thing.substr(1), ideal);
    // Most games test the planet's bearing, and let every planet that is behind pass.
    if (holds && degrees >= 90) return {.question = question, .comparison = "or behind", .yes = true};
    return {
        .question = question,
        .comparison = fmt::format("{0:.{3}f}° {1} {2:.{3}f}°", degrees, holds ? "≤" : ">", limit, alignment.decimals()),
        .yes = holds,
        .value = degrees / full_scale_degrees,
        .threshold = limit / full_scale_degrees,
        .margin = margin_words(std::round(limit) - std::round(degrees), holds, "°")};
}

Reading within_distance(std::string_view question, const Check& check) {
    Reading reading = under(question, check, 2.0 * check.limit);
    reading.margin = margin_words(check.limit - check.value.magnitude(), reading.yes);
    return reading;
}

}  // namespace

std::vector<Reading> decision_tree(const Decision& decision, bool has_station, const Rules& rules) {
    const auto branch = [](Reading reading, Phase otherwise) {
        reading.otherwise = otherwise;
        return reading;
    };
    const Decision& d = decision;
    std::vector<Reading> tree{
        branch(under("Station near?", d.far_away, 1.2 * rules.far_from_station), Phase::to_planet),
        branch(reaches("In the cone?", d.in_cone, d.in_cone.value.value(), dot_unit), Phase::to_docking_point),
        reaches("Facing it?", d.facing, -d.facing.value.value(), dot_unit),
        branch(reaches("Or still far?", d.long_range, d.long_range.value.value(), 1.2 * rules.min_refine_range),
               rules.turns_away ? Phase::turn_away : Phase::face_station),
        branch(under("Centred in x?", d.off_x, short_unit / 4.0), Phase::centre_roll),
        branch(under("Centred in y?", d.off_y, short_unit / 4.0), Phase::centre_pitch),
        branch(reaches("Slot level?", d.level, d.level.value.magnitude(), dot_unit), Phase::wait_for_slot)};

    bool asked = true;
    for (std::size_t i = 0; i < tree.size(); ++i) {
        Reading& reading = tree[i];
        if (!has_station) reading = {.question = reading.question, .otherwise = reading.otherwise};
        const bool settled_by_last = i > 0 && !tree[i - 1].otherwise && tree[i - 1].yes;
        reading.asked = asked && !settled_by_last;
        if (reading.otherwise == decision.phase) asked = false;
    }
    if (!has_station) tree.front().comparison = "no station";
    return tree;
}

std::vector<Reading> docking_conditions(const DockingTest& test, const Rules& rules) {
    std::vector<Reading> conditions;
    for (const text::Alignment& alignment : text::alignments(test, rules)) {
        conditions.push_back(within_angle(alignment));
        conditions.back().asked = !test.waived;
    }
    conditions.push_back(
        {.question = "Station", .comparison = test.hostile ? "hostile" : "friendly", .yes = !test.hostile});
    return conditions;
}

std::vector<Reading> zone_conditions(const ZoneTest& test) {
    std::vector<Reading> conditions;
    if (test.planet_near) conditions.push_back(within_distance("Planet", *test.planet_near));
    for (const OrbitPoint& point : test.orbit_points) {
        if (point.rough_distance) {
            conditions.push_back(within_distance("Orbit point, 512s", *point.rough_distance));
            conditions.back().yes = point.in_reach;
            continue;
        }
        constexpr auto axes = std::to_array<std::string_view>({"Orbit pt x", "Orbit pt y", "Orbit pt z"});
        for (std::size_t i = 0; i < axes.size(); ++i) conditions.push_back(within_distance(axes[i], point.within[i]));
    }
    return conditions;
}

}  // namespace dockit::cockpit
