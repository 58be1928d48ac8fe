/// \file
/// A single lane's decisions, as the public reports.
#pragma once

#include "classic/measurements.hpp"
#include "classic/traffic.hpp"

namespace dockit::one {

template <class Value>
dockit::Check reported(const Check<Value>& check) {
    return {get(check.value, 0), check.limit, check.holds};
}

inline Signed reported(Number15 number) { return get(number, 0); }
inline Vector reported(const Vector15& vector) { return get(vector, 0); }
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
    const auto& [speed, acceleration, roll, pitch] = decision.wishes;
    dockit::Decision report;
    report.phase = static_cast<Phase>(decision.phase);
    report.wishes = {speed, acceleration, reported(roll), reported(pitch)};
    report.blocked = reported(decision.blocked);
    convert_measurements(decision, report, [](const auto& value) { return reported(value); });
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
