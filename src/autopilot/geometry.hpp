// Vectors and angles from the four operations and the square root, which round alike on every platform.
#pragma once

#include <dockit/ace.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ace {

using Vec = ace_vec3;

constexpr double pi = std::numbers::pi;
constexpr double right_angle = pi / 2;

/// Keeps a divisor off zero. It is far below any length, speed or angle that matters.
constexpr double tiny = 1e-80;
/// A time or a limit that is never reached.
constexpr double never = 1e100;

constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
constexpr Vec operator-(Vec a) { return {-a.x, -a.y, -a.z}; }
constexpr Vec operator*(double k, Vec a) { return {k * a.x, k * a.y, k * a.z}; }
constexpr double dot(Vec a, Vec b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
constexpr Vec cross(Vec a, Vec b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
constexpr double square(double x) { return x * x; }
constexpr double sign(double x) { return x < 0 ? -1 : 1; }
constexpr double clamp_size(double x, double limit) { return std::min(std::max(x, -limit), limit); }

/// The square root, or zero for a negative number.
inline double root(double x) { return std::sqrt(std::max(x, 0.0)); }
inline double length(Vec a) { return std::sqrt(dot(a, a)); }
inline Vec unit(Vec a) { return (1 / (length(a) + tiny)) * a; }

/// The part of `a` that is square to the unit vector `axis`.
constexpr Vec across(Vec a, Vec axis) { return a - dot(a, axis) * axis; }

/// The direction of `across(a, axis)`. If `a` lies along the axis, any direction square to it will do.
inline Vec unit_across(Vec a, Vec axis) {
    const Vec part = across(a, axis);
    if (dot(part, part) > 1e-18 * dot(a, a)) return unit(part);
    return unit(across(std::abs(axis.y) < 0.9 ? Vec{0, 1, 0} : Vec{0, 0, 1}, axis));
}

/// The angle from 0 to pi whose sine and cosine are as `opposite` (not negative) to `adjacent`, within 0.001 radian.
inline double angle_of(double opposite, double adjacent) {
    const double run = std::abs(adjacent);
    const double t = std::min(opposite, run) / (std::max(opposite, run) + tiny);
    const double octant = t * (0.995354 + t * t * (-0.288679 + t * t * 0.079331));  // a minimax fit to the arctangent
    const double quadrant = opposite > run ? right_angle - octant : octant;
    return adjacent < 0 ? pi - quadrant : quadrant;
}

/// The arctangent of `rise / run`, from -pi / 2 to pi / 2.
inline double slope_angle(double rise, double run) {
    return sign(rise * run) * angle_of(std::abs(rise), std::abs(run));
}

/// The angle between two vectors, from 0 to pi.
inline double angle_between(Vec a, Vec b) { return angle_of(length(cross(a, b)), dot(a, b)); }

/// The angle nearest to `near` that differs from `angle` by whole half turns.
inline double nearest_half_turn(double angle, double near) {
    return angle + pi * std::floor((near - angle) / pi + 0.5);
}

/// Turns the unit vector `from` toward `to`, and `to` with it. The angle is right to 1% up to a radian.
inline void rotate(Vec& from, Vec& to, double angle) {
    if (angle == 0) return;
    const double half = angle / 2 * (1 + square(angle) / 12);  // The tangent of half the angle, nearly enough.
    const double sine = 2 * half / (1 + square(half));
    const double cosine = 1 - half * sine;
    const Vec turned = cosine * from + sine * to;
    to = cosine * to - sine * from;
    from = turned;
}

/// In a ship's frame x is right, y is up and z is forward, whatever the host's handedness.
constexpr Vec ahead = {0, 0, 1};

/// A ship's frame. The axes are squared up about `forward`.
class Frame {
public:
    Frame(Vec origin, Vec forward, Vec up, Vec right) : origin_(origin), forward_(unit(forward)) {
        const Vec side = unit(cross(up, forward));
        up_ = cross(forward_, side);
        right_ = dot(side, right) > 0 ? side : -side;
    }

    Vec direction(Vec host) const { return {dot(host, right_), dot(host, up_), dot(host, forward_)}; }
    Vec point(Vec host) const { return direction(host - origin_); }
    Vec host_direction(Vec own) const { return own.x * right_ + own.y * up_ + own.z * forward_; }
    Vec host_point(Vec own) const { return origin_ + own.x * right_ + own.y * up_ + own.z * forward_; }

private:
    Vec origin_, forward_, up_, right_;
};

/// The highest speed from which `braking` brings a ship down to `final_speed` within `distance`, if it begins only
/// after `dead_time`. It serves for angles and rates of turn too.
inline double braking_speed(double distance, double braking, double dead_time, double final_speed = 0) {
    const double late = braking * dead_time;
    const double gain = std::max(square(final_speed) + 2 * braking * distance, 0.0);
    // This is sqrt(gain + late^2) - late, in a form that keeps its precision when the brakes are very strong.
    return std::max(final_speed, gain / (std::sqrt(gain + square(late)) + late + tiny));
}

}  // namespace ace
