#include "scene/hull.hpp"

#include <gmock/gmock.h>

namespace dockit::scene {
namespace {

TEST(Hull, TheStationIsACuboctahedron) {
    const Hull& hull = station_hull();
    EXPECT_EQ(hull.vertices.size(), 12U);
    ASSERT_EQ(hull.edges.size(), 24U);
    for (const Hull::Edge& edge : hull.edges) {
        EXPECT_NEAR(distance(hull.vertices[edge.ends[0]], hull.vertices[edge.ends[1]]), 160 * std::sqrt(2), 1e-9);
        const auto& [left, right] = edge.faces;
        EXPECT_EQ(hull.faces[left].corners.size() + hull.faces[right].corners.size(), 3U + 4U);
        EXPECT_THAT(hull.faces[left].corners, testing::IsSupersetOf(edge.ends));
        EXPECT_THAT(hull.faces[right].corners, testing::IsSupersetOf(edge.ends));
    }
    EXPECT_EQ(hull.faces.size(), 6U + 8U);
}

TEST(Hull, NormalsPointOutward) {
    const Hull wedge = convex_hull({{0, 0, 9}, {-5, 1, -3}, {5, 1, -3}, {5, -1, -3}, {-5, -1, -3}});
    EXPECT_EQ(wedge.faces.size(), 5U);
    for (const Hull* hull : {&wedge, &station_hull()}) {
        for (const Hull::Face& face : hull->faces) EXPECT_GT(dot(face.normal, hull->vertices[face.corners[0]]), 0);
    }
}

}  // namespace
}  // namespace dockit::scene
