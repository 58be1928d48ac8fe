/// \file
/// The game's bodies in floating point, for drawing. Nothing here feeds back into a flight.
#pragma once

#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "canvas/draw_list.hpp"
#include "dockit/state.hpp"
#include "scene/vectors.hpp"

namespace dockit::scene {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Axes = glm::dmat3;  ///< Its columns are right, up and forward.
using Turn = glm::dquat;

inline constexpr Turn no_turn{1, 0, 0, 0};

using canvas::full_turn;

/// Square axes that look along `forward`, with their up as near to `up` as it can be.
inline Axes axes_along(const Vec3& forward, const Vec3& up) {
    const Vec3 nose = unit(forward);
    const Vec3 any_side = unit(glm::cross({0, 1, 0}, nose), {1, 0, 0});
    const Vec3 side = unit(glm::cross(unit(up), nose), any_side);
    return {side, glm::cross(nose, side), nose};
}

/// Where something is, and which way it faces.
struct Pose {
    Vec3 position{};
    Axes axes{1};

    [[nodiscard]] const Vec3& nose() const { return axes[2]; }
    /// A point given along this pose's own axes.
    [[nodiscard]] Vec3 place(const Vec3& local) const { return position + axes * local; }
    [[nodiscard]] Pose place(const Pose& local) const { return {place(local.position), axes * local.axes}; }
    /// The reverse of `place`.
    [[nodiscard]] Vec3 local(const Vec3& point) const { return (point - position) * axes; }
};

}  // namespace dockit::scene
