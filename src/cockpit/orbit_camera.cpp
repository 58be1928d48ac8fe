#include "cockpit/orbit_camera.hpp"

#include <algorithm>
#include <cmath>

#include "cockpit/lens.hpp"

namespace dockit::cockpit {
namespace {

constexpr double glide_seconds = 0.12;
constexpr double steepest_elevation = 1.5;  // Just short of straight down, where "up" has no meaning.
constexpr double least_radius = 120;
constexpr double slot_radius = 380;
constexpr double close_radius = 620;                   // Takes in the station and the docking point.
constexpr double system_radius = 3.7 * planet_radius;  // Takes in the orbit and most of the safe zone.
constexpr double greatest_radius = 5 * system_radius;
constexpr double margin = 1.05;
constexpr std::size_t crumbs_measured = 256;

}  // namespace

void OrbitCamera::frame(Framing framing) {
    framing_ = framing;
    magnification_ = 1;
}

void OrbitCamera::orbit(double right, double up) {
    bearing_ -= right;
    elevation_ = std::clamp(elevation_ + up, -steepest_elevation, steepest_elevation);
}

void OrbitCamera::zoom(double factor) { magnification_ *= factor; }

void OrbitCamera::follow(const Scene& scene, std::span<const Crumb> path, double seconds) {
    move(scene, path, 1 - std::exp(-seconds / glide_seconds));
}

void OrbitCamera::settle(const Scene& scene, std::span<const Crumb> path) { move(scene, path, 1); }

Pose OrbitCamera::eye(Rect window) const {
    const Vec back = stage_ * Vec{std::sin(bearing_) * std::cos(elevation_), std::sin(elevation_),
                                  std::cos(bearing_) * std::cos(elevation_)};
    const double half_window = std::max(1.0, std::min(window.width, window.height) / 2);
    const double range = shown_.radius * std::hypot(1, Lens::focal_length(window) / half_window);
    return {shown_.centre + range * back, axes_along(-back, stage_.roof)};
}

OrbitCamera::Ball OrbitCamera::framed(Framing framing, const Scene& scene, std::span<const Crumb> path) {
    if (framing == Framing::planet) {
        return {mix(scene.planet.position, scene.station.value_or(scene.planet).position, 0.6), system_radius};
    }
    if (framing == Framing::slot) {
        return {scene.station ? scene.station->place({0, 0, station_half_width}) : scene.player.position, slot_radius};
    }

    Vec low = scene.player.position;
    Vec high = low;
    const auto take_in = [&](const Vec& point) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y), std::min(low.z, point.z)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y), std::max(high.z, point.z)};
    };
    take_in(scene.station ? scene.station->position : scene.planet.position);
    if (scene.station) take_in(scene.station->place({0, 0, docking_point_distance}));
    if (framing == Framing::path) {
        for (std::size_t i = 0; i < path.size(); i += 1 + path.size() / crumbs_measured) take_in(path[i].position());
    }
    return {(low + high) / 2.0,
            std::max(scene.station ? close_radius : system_radius, margin * distance(low, high) / 2)};
}

void OrbitCamera::move(const Scene& scene, std::span<const Crumb> path, double share) {
    Ball wanted = framed(framing_, scene, path);
    magnification_ =
        std::clamp(magnification_, std::min(1.0, wanted.radius / greatest_radius), wanted.radius / least_radius);
    wanted.radius /= magnification_;
    if (magnification_ > 1) {
        wanted.centre = mix(framed(Framing::slot, scene, path).centre, wanted.centre, 1 / magnification_);
    } else {
        const double planet_pull = smooth_step(planet_radius, system_radius, wanted.radius);
        wanted.centre = mix(wanted.centre, scene.planet.position, planet_pull * (1 - magnification_));
    }

    // The centre moves in step with the radius, or a dive from the planet to the slot would lose sight of the slot.
    const double radius = shown_.radius * std::pow(wanted.radius / shown_.radius, share);
    const double gap = wanted.radius - shown_.radius;
    const double centre_share = std::abs(gap) > 1 ? (radius - shown_.radius) / gap : share;
    shown_ = {mix(shown_.centre, wanted.centre, centre_share), radius};
    stage_ = mix(stage_, scene.stage, share);
}

}  // namespace dockit::cockpit
