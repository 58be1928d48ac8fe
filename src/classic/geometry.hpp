/// \file
/// Real vectors and angles for making starts. Only +, −, ×, ÷ and √ are used, which round alike on every platform;
/// the standard library's trigonometry does not.
#pragma once

#include <cmath>

#include "dockit/state.hpp"

namespace dockit::geometry {

struct Vec {
    double x = 0, y = 0, z = 0;
};

constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec operator*(double k, Vec a) { return {k * a.x, k * a.y, k * a.z}; }
constexpr Vec operator-(Vec a) { return -1.0 * a; }
constexpr double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec cross(Vec a, Vec b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
inline double length(Vec a) { return std::sqrt(dot(a, a)); }

constexpr Vec real(const Vector& v) {
    const auto [x, y, z] = values(v);
    return {x, y, z};
}
/// To the nearest whole numbers, whose zeros are +0.
Vector rounded(Vec v);

double cos_degrees(double degrees);
double sin_degrees(double degrees);
/// From 0 to 180, and 0 if either has no length.
double degrees_between(Vec a, Vec b);
/// `v` turned about the unit vector `axis`.
Vec turned(Vec v, Vec axis, double degrees);

}  // namespace dockit::geometry
