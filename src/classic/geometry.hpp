/// \file
/// Real vectors and angles, for starts, words and pictures. Only +, −, ×, ÷ and √ are used, which round alike on every
/// platform; the standard library's trigonometry does not.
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
constexpr Vec operator-(Vec a, Vec b) { return a + -b; }
constexpr Vec operator/(Vec a, double k) { return 1 / k * a; }
constexpr double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec cross(Vec a, Vec b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
inline double length(Vec a) { return std::sqrt(dot(a, a)); }
inline double distance(Vec a, Vec b) { return length(a - b); }
/// `share` of the way from `a` to `b`.
constexpr Vec mix(Vec a, Vec b, double share) { return a + share * (b - a); }
/// `v` at length one, or `otherwise` if it is too short to have a direction.
inline Vec unit(Vec v, Vec otherwise = {}) { return length(v) > 1e-6 ? v / length(v) : otherwise; }

constexpr Vec real(const Vector& v) {
    const auto [x, y, z] = values(v);
    return {x, y, z};
}
/// To the nearest whole numbers, whose zeros are +0.
Vector rounded(Vec v);

double cos_degrees(double degrees);
double sin_degrees(double degrees);
/// From 0 to 180. A cosine past ±1 counts as ±1.
double acos_degrees(double cosine);
/// From 0 to 180, and 0 if either has no length.
double degrees_between(Vec a, Vec b);
/// `v` turned about the unit vector `axis`.
Vec turned(Vec v, Vec axis, double degrees);

/// A planet pitches and rolls by the same angle on each tick, which comes to one turn about this axis. It has length
/// one, or none if the planet does not spin.
Vec spin_axis(const Body& planet);

}  // namespace dockit::geometry
