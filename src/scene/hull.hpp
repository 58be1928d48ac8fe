/// \file
/// The station's shape: a cuboctahedron with a slot. Coordinates are along its (side, roof, nose).
#pragma once

#include <array>
#include <vector>

#include "scene/pose.hpp"

namespace dockit::scene {

/// A convex solid.
struct Hull {
    struct Face {
        Vec normal;                ///< Outward, of length 1.
        std::vector<int> corners;  ///< Indices of vertices, in order round the face.
    };
    struct Edge {
        std::array<int, 2> ends;   ///< Indices of vertices.
        std::array<int, 2> faces;  ///< Indices of the faces that meet there. It shows if either does.
    };
    std::vector<Vec> vertices;
    std::vector<Face> faces;
    std::vector<Edge> edges;
};

/// The convex hull of a few points, each of which must be one of its corners.
Hull convex_hull(std::vector<Vec> vertices);

/// 12 vertices, 24 edges, 6 squares and 8 triangles.
const Hull& station_hull();

/// The slot's corners in order. It lies on the square that faces along the nose.
inline constexpr std::array<Vec, 4> slot_corners{{{-slot_half_width, -slot_half_length, station_half_width},
                                                  {slot_half_width, -slot_half_length, station_half_width},
                                                  {slot_half_width, slot_half_length, station_half_width},
                                                  {-slot_half_width, slot_half_length, station_half_width}}};

}  // namespace dockit::scene
