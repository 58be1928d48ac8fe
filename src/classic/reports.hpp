/// \file
/// A single lane's decisions, as the public reports.
#pragma once

#include "classic/traffic.hpp"

namespace dockit::one {

template <class Value>
dockit::Check reported(const Check<Value>& check) {
    return {get(check.value, 0), check.limit, check.holds};
}

inline dockit::Rates reported(const Rates& rates) { return {get(rates.roll, 0), get(rates.pitch, 0)}; }

inline Keys reported(const Steering& pressed) {
    Keys keys;
    keys.set(Key::faster, pressed.faster);
    keys.set(Key::slower, pressed.slower);
    keys.set(Key::roll_left, pressed.roll_left);
    keys.set(Key::roll_right, pressed.roll_right);
    keys.set(Key::climb, pressed.climb);
    keys.set(Key::dive, pressed.dive);
    return keys;
}

inline dockit::Decision reported(const Decision& decision) {
    const auto& [phase, wishes, now, aim, on_final] = decision;
    dockit::Decision report = {
        .phase = static_cast<Phase>(phase),
        .wishes = {wishes.speed, wishes.acceleration, get(wishes.roll, 0), get(wishes.pitch, 0)},
        .far_away = reported(now.offset.far_away),
        .in_cone = reported(now.in_cone),
        .facing = reported(now.facing),
        .long_range = reported(now.long_range),
        .off_x = reported(now.off_x),
        .off_y = reported(now.off_y),
        .level = reported(now.level),
        .out = get(now.out, 0),
        .target = get(aim.target, 0),
        .ahead = get(aim.ahead, 0),
        .above = get(aim.above, 0),
        .beside = get(aim.beside, 0),
    };
    report.far_away.holds = report.phase == Phase::to_planet;
    return report;
}

inline dockit::DockingTest reported(const DockingTest& test) {
    return {test.passes,
            test.hostile,
            test.waived,
            reported(test.slot_faced),
            reported(test.bearing),
            reported(test.slot_level)};
}

inline dockit::ZoneTest reported(const ZoneTest& test, const Rules& rules) {
    const bool balls = rules.zone_shape == ZoneShape::rough_balls;
    const auto orbit_point = [balls](const OrbitPoint& point) {
        return dockit::OrbitPoint{{get(point.station, 0)},
                                  {reported(point.within.x), reported(point.within.y), reported(point.within.z)},
                                  balls ? std::optional(reported(point.rough_distance)) : std::nullopt,
                                  point.in_reach};
    };
    dockit::ZoneTest report;
    if (rules.zone_needs_planet_near) report.planet_near = reported(test.planet_near);
    report.orbit_points.push_back(orbit_point(test.first));
    if (balls) report.orbit_points.push_back(orbit_point(test.second));
    if (test.inside) report.station = Station{get(test.station, 0)};
    return report;
}

}  // namespace dockit::one
