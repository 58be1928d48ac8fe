#include "scene/hull.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

namespace dockit::scene {
namespace {

/// A vertex nearer than this to a face's plane is one of its corners.
constexpr double flatness = 1e-6;

/// The face through three vertices, if they run anticlockwise from outside and are the three lowest-numbered of one.
std::optional<Hull::Face> face_through(const std::vector<Vec>& vertices, int a, int b, int c) {
    Hull::Face face{unit(cross(vertices[b] - vertices[a], vertices[c] - vertices[a])), {}};
    for (int i = 0; i < static_cast<int>(vertices.size()); ++i) {
        const double height = dot(vertices[i] - vertices[a], face.normal);
        if (height > flatness) return std::nullopt;
        if (height > -flatness) face.corners.push_back(i);
    }
    if (face.corners[0] != a || face.corners[2] != std::max(b, c)) return std::nullopt;
    std::sort(face.corners.begin() + 1, face.corners.end(), [&](int i, int j) {
        return dot(cross(vertices[i] - vertices[a], vertices[j] - vertices[a]), face.normal) > 0;
    });
    return face;
}

std::vector<Hull::Edge> edges_of(const std::vector<Hull::Face>& faces) {
    std::map<std::pair<int, int>, int> face_left_of;
    for (int face = 0; face < static_cast<int>(faces.size()); ++face) {
        const auto& corners = faces[face].corners;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            face_left_of[{corners[i], corners[(i + 1) % corners.size()]}] = face;
        }
    }
    std::vector<Hull::Edge> edges;
    for (const auto& [ends, face] : face_left_of) {
        const auto [from, to] = ends;
        if (from < to) edges.push_back({{from, to}, {face, face_left_of.at({to, from})}});
    }
    return edges;
}

}  // namespace

Hull convex_hull(std::vector<Vec> vertices) {
    Hull hull{std::move(vertices), {}, {}};
    const int count = static_cast<int>(hull.vertices.size());
    for (int a = 0; a < count; ++a) {
        for (int b = a + 1; b < count; ++b) {
            for (int c = a + 1; c < count; ++c) {
                if (b == c) continue;
                if (auto face = face_through(hull.vertices, a, b, c)) hull.faces.push_back(std::move(*face));
            }
        }
    }
    hull.edges = edges_of(hull.faces);
    return hull;
}

const Hull& station_hull() {
    static const Hull hull = [] {
        constexpr double half = station_half_width;
        std::vector<Vec> vertices;
        for (const double a : {-half, half}) {
            for (const double b : {-half, half}) vertices.insert(vertices.end(), {{a, b, 0}, {a, 0, b}, {0, a, b}});
        }
        return convex_hull(std::move(vertices));
    }();
    return hull;
}

}  // namespace dockit::scene
