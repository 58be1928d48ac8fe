/// \file
/// Where something is and which way it faces, for drawing. Nothing here feeds back into a flight.
#pragma once

#include <algorithm>

#include "classic/geometry.hpp"

namespace dockit::scene {

using geometry::Vec;

/// On each axis.
constexpr Vec least(Vec a, Vec b) { return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)}; }
constexpr Vec greatest(Vec a, Vec b) { return -least(-a, -b); }

/// Three square axes of length one: right, up and forward.
struct Axes {
    Vec side{1, 0, 0};
    Vec roof{0, 1, 0};
    Vec nose{0, 0, 1};
};

/// A vector, or other axes, given along `axes`.
constexpr Vec operator*(const Axes& axes, Vec v) { return v.x * axes.side + v.y * axes.roof + v.z * axes.nose; }
constexpr Axes operator*(const Axes& axes, const Axes& local) {
    return {axes * local.side, axes * local.roof, axes * local.nose};
}

/// Axes that look along `forward`, with their roof as near to `up` as it can be.
inline Axes axes_along(Vec forward, Vec up) {
    const Vec nose = unit(forward, {0, 0, 1});
    const Vec any_side = unit(cross({0, 1, 0}, nose), {1, 0, 0});
    const Vec side = unit(cross(unit(up), nose), any_side);
    return {side, cross(nose, side), nose};
}

/// `share` of the way from one attitude to another.
inline Axes mix(const Axes& from, const Axes& to, double share) {
    return axes_along(mix(from.nose, to.nose, share), mix(from.roof, to.roof, share));
}

struct Pose {
    Vec position = {};
    Axes axes = {};

    /// A point, or another pose, given along this pose's own axes.
    [[nodiscard]] Vec place(Vec local) const { return position + axes * local; }
    [[nodiscard]] Pose operator*(const Pose& local) const { return {place(local.position), axes * local.axes}; }
    /// The reverse of `place`.
    [[nodiscard]] Vec local(Vec point) const {
        const Vec offset = point - position;
        return {dot(offset, axes.side), dot(offset, axes.roof), dot(offset, axes.nose)};
    }
};

}  // namespace dockit::scene
