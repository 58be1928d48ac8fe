#include "classic/geometry.hpp"

namespace dockit::geometry {
namespace {

constexpr double radians_per_degree = 3.14159265358979323846 / 180;

int nearest(double value) { return static_cast<int>(value + std::copysign(0.5, value)); }

/// The arc tangent, in radians, of y / x for x ≥ 0 and y ≥ 0, not both 0.
double first_quadrant_angle(double y, double x) {
    // Each round bisects the angle, which brings it under 6°, where the series is good to the last bit.
    constexpr int bisections = 4;
    for (int i = 0; i < bisections; ++i) x += std::sqrt(x * x + y * y);
    const double t = y / x;
    double series = 0;
    for (int power = 15; power >= 1; power -= 2) series = 1.0 / power - t * t * series;
    return (1 << bisections) * t * series;
}

}  // namespace

Vector rounded(Vec v) { return {nearest(v.x), nearest(v.y), nearest(v.z)}; }

double cos_degrees(double degrees) {
    const double angle = std::abs(std::remainder(degrees, 360));
    // cos a = sin(90° − a), by Taylor's series.
    const double x = (90 - angle) * radians_per_degree;
    double series = 1;
    for (int power = 23; power >= 3; power -= 2) series = 1 - x * x * series / (power * (power - 1));
    return std::fmax(-1, std::fmin(x * series, 1));
}

double sin_degrees(double degrees) { return cos_degrees(90 - degrees); }

double degrees_between(Vec a, Vec b) {
    const double along = dot(a, b);
    const double across = length(cross(a, b));
    if (along == 0 && across == 0) return 0;
    const double acute = first_quadrant_angle(across, std::abs(along)) / radians_per_degree;
    return along < 0 ? 180 - acute : acute;
}

double acos_degrees(double cosine) {
    return degrees_between({1, 0, 0}, {cosine, std::sqrt(std::fmax(0, 1 - cosine * cosine)), 0});
}

Vec turned(Vec v, Vec axis, double degrees) {
    const double cos = cos_degrees(degrees);
    return cos * v + sin_degrees(degrees) * cross(axis, v) + (1 - cos) * dot(axis, v) * axis;
}

Vec spin_axis(const Body& planet) {
    const auto sense = [](Signed counter) { return (counter.value() > 0) - (counter.value() < 0); };
    return unit(sense(planet.roll) * unit(real(planet.nose)) - sense(planet.pitch) * unit(real(planet.side)));
}

}  // namespace dockit::geometry
